//! A client reports one click as up to four packets, and a held button as a stream of them.

/// Reports this close together are one click, wherever they land.
const ECHO_MS: u64 = 100;
/// A held right button repeats every 200 ms, so on one place it takes a longer pause to make a new
/// click.
const HELD_MS: u64 = 250;
const SAME_PLACE: u32 = 8;

/// Tells a new click from more news of the last one.
#[derive(Default)]
pub(super) struct Clicks {
    last: Option<(u64, (i32, i32))>,
}

impl Clicks {
    pub(super) fn is_new(&mut self, at_ms: u64, pixel: (i32, i32)) -> bool {
        self.last
            .replace((at_ms, pixel))
            .is_none_or(|(then, (x, y))| {
                let has_moved = x.abs_diff(pixel.0).max(y.abs_diff(pixel.1)) > SAME_PLACE;
                at_ms.saturating_sub(then) >= if has_moved { ECHO_MS } else { HELD_MS }
            })
    }
}
