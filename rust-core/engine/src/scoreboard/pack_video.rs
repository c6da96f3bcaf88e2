//! The clip that a datapack shows to everyone by setting `#play` in `madang.video`.

use super::board::Board;
use super::objective::Objective;
use crate::context::Context;
use crate::video::VideoSync;

pub(super) const VIDEO: Objective = Objective::new("madang.video", &["#play", "#stop", "#playing"]);

#[derive(Default)]
pub(super) struct PackVideo {
    /// Every cell has been read once, so a request in one is not left over from an earlier run.
    started: bool,
}

impl PackVideo {
    pub(super) fn sync(
        &mut self,
        context: &mut Context,
        board: &mut Board,
        video: &mut VideoSync,
        is_complete: bool,
    ) {
        let mut take = |holder: &'static str| {
            let request = board
                .get(&VIDEO, holder)
                .filter(|&value| value != 0 && (is_complete || !self.started))?;
            board.set(context, &VIDEO, holder, 0);
            if !self.started {
                return None;
            }
            u32::try_from(request).ok()
        };
        let stop = take("#stop");
        let play = take("#play");
        if stop.is_some() {
            video.stop_all();
        }
        if let Some(number) = play {
            video.play_numbered(context, number);
        }
        self.started |= is_complete;
        board.set(context, &VIDEO, "#playing", video.is_busy().into());
    }
}
