//! The commands that every table has.

use madang_engine::{Arguments, Command, Name, Room, Text};

use super::TableSession;
use crate::screen::Courtesy;
use crate::{Looks, Seat, TableInfo};

const MOVE: &str = "table-move";
const BUTTON: &str = "table-button";
const CHAT: &str = "table-chat";

/// The commands that a table may have. Those that this game lacks come last, and are not counted by
/// [`command_count`].
pub(crate) const fn commands(info: &TableInfo) -> [Command; 8] {
    let label = info.label;
    let undo = Command::new(Courtesy::Undo.id(), label).verb("undo", "무르기");
    let draw = Command::new(Courtesy::Draw.id(), label).verb("draw", "무승부");
    let [seventh, eighth] = if info.policies.allows_undo {
        [undo, draw]
    } else {
        [draw, undo]
    };
    [
        move_command(),
        Command::new(MOVE, label)
            .verb("move", "수")
            .taking(Arguments::Anything),
        button_command(label),
        chat_command(label),
        Command::new(Courtesy::Resign.id(), label).verb("resign", "기권"),
        Command::new(Courtesy::Rematch.id(), label).verb("rematch", "재대결"),
        seventh,
        eighth,
    ]
}

pub(crate) const fn command_count(info: &TableInfo) -> usize {
    6 + info.policies.allows_undo as usize + info.policies.allows_draw as usize
}

pub(super) const fn move_command() -> Command {
    Command::new(MOVE, Name::new("move", "수")).taking(Arguments::Anything)
}

pub(super) const fn button_command(label: Name) -> Command {
    Command::new(BUTTON, label)
        .verb("button", "버튼")
        .taking(Arguments::Anything)
}

pub(super) const fn chat_command(label: Name) -> Command {
    Command::new(CHAT, label).verb("chat", "채팅")
}

impl<G: Looks> TableSession<G> {
    pub(super) fn run_command(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        id: &str,
        arguments: &str,
    ) -> Result<(), Text> {
        match id {
            MOVE => self.play_typed(room, seat, arguments),
            BUTTON => self.press_chat_button(room, seat, arguments),
            CHAT => {
                self.toggle_chat(room, seat);
                Ok(())
            }
            _ => {
                let courtesy = Courtesy::with_id(id).expect("the other commands are courtesies");
                self.ask(room, seat, courtesy)
            }
        }
    }
}
