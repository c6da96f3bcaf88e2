//! When Discord cannot deafen the target, they take their headset off instead.

use madang_engine::{Color, Obstacle, PlayerId, Room, Text, text};

/// Tells the room what now keeps the target from being deafened, or that nothing does any more.
pub(super) fn announce(room: &mut Room<'_>, target: PlayerId, obstacle: Option<Obstacle>) {
    let name = room.name(target);
    let Some(obstacle) = obstacle else {
        room.announce_without(target, text!("ysc-deaf-after-all", target = name));
        return room.tell(target, text!("ysc-deaf-after-all-yours"));
    };
    let request = |why| text!("ysc-headset", target = name.clone(), why = why).color(Color::Yellow);
    let [to_others, to_target] = reasons(obstacle, &name);
    room.announce_without(target, request(to_others));
    room.tell(target, request(to_target));
}

/// For the others, and for the target.
fn reasons(obstacle: Obstacle, target: &Text) -> [Text; 2] {
    let personal = |id| {
        [
            text!(id, target = target.clone()),
            text!(format!("{id}-yours")),
        ]
    };
    let general = |id| [text!(id), text!(id)];
    match obstacle {
        Obstacle::NoDiscord => general("ysc-why-no-discord"),
        Obstacle::NotLinked => personal("ysc-why-not-linked"),
        Obstacle::NotMember => personal("ysc-why-not-member"),
        Obstacle::NotInVoice => personal("ysc-why-not-in-voice"),
        Obstacle::NoPermission => general("ysc-why-no-permission"),
        Obstacle::Unreachable => general("ysc-why-unreachable"),
        Obstacle::NoRecord => general("ysc-why-no-record"),
        Obstacle::Lifted => personal("ysc-why-lifted"),
    }
}
