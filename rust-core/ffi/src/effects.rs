//! A tick's effects as the bytes that a host reads.

use madang_engine::Effect;

/// A JSON array and, if any effect has pixels, a NUL and then the pixels of each in turn. `None`
/// for no effects.
///
/// A host that did not say that it shows `screens` is sent nothing about them, and so never
/// anything after the JSON.
pub(crate) fn encode(mut effects: Vec<Effect>, screens: bool) -> Option<Vec<u8>> {
    effects.retain(|effect| screens || !is_about_a_screen(effect));
    if effects.is_empty() {
        return None;
    }
    let mut bytes =
        serde_json::to_vec(&effects).expect("the boundary's types have only string keys");
    let patches = effects.iter().filter_map(|effect| match effect {
        Effect::Pixels { pixels, .. } => Some(pixels),
        _ => None,
    });
    let size: usize = patches.clone().map(Vec::len).sum();
    if size > 0 {
        bytes.reserve_exact(1 + size);
        bytes.push(0);
        for pixels in patches {
            bytes.extend_from_slice(pixels);
        }
    }
    Some(bytes)
}

fn is_about_a_screen(effect: &Effect) -> bool {
    matches!(
        effect,
        Effect::ShowScreen { .. }
            | Effect::HideScreen { .. }
            | Effect::Pixels { .. }
            | Effect::CatchClicks { .. }
            | Effect::Turn { .. }
            | Effect::WatchBlocks { .. }
    )
}
