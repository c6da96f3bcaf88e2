//! The players are deafened in turn, each until the others agree on a word for them.

use madang_engine::{
    Ballot, Bar, BarColor, Command, Game, GameInfo, Messages, Name, Play, PlayerId, Room,
    RoomEvent, Text, Tick, Verdict, View, Voice, text,
};

const LABEL: Name = Name::new("riddle", "수수께끼");

static INFO: GameInfo = GameInfo {
    id: "riddle",
    label: LABEL,
    players: 2..=8,
    deafens: true,
    objective: None,
    commands: &[
        Command::new("riddle-suggest", LABEL).verb("suggest", "제안"),
        Command::new("riddle-panic", LABEL).verb("panic", "패닉"),
    ],
    settings: &[],
    messages: Messages {
        ko: "riddle-name = 수수께끼\n\
             help-riddle = 수수께끼를 냅니다.\n\
             help-riddle-suggest = 낱말을 제안합니다.\n\
             help-riddle-panic = 패닉을 일으킵니다.\n",
        en: "riddle-name = Riddle\n\
             help-riddle = Sets a riddle.\n\
             help-riddle-suggest = Suggests a word.\n\
             help-riddle-panic = Panics.\n",
    },
};

pub(super) struct Riddle;

struct Round {
    players: Vec<PlayerId>,
    turn: usize,
}

impl Game for Riddle {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn start(&self, room: &mut Room<'_>) -> Box<dyn Play> {
        Box::new(Round {
            players: room.present(),
            turn: 0,
        })
    }
}

impl Round {
    fn target(&self) -> PlayerId {
        self.players[self.turn % self.players.len()]
    }
}

impl Play for Round {
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        match event {
            RoomEvent::Command {
                id: "riddle-suggest",
                arguments,
                ..
            } => {
                let question = Text::literal(format!("Go with {arguments}?"));
                room.open_ballot(Ballot::about(self.target(), question));
            }
            RoomEvent::Command { .. } => {
                room.announce(Text::literal("Never seen"));
                panic!("the riddle was told to panic");
            }
            RoomEvent::Verdict {
                verdict: Verdict::Passed,
                ..
            } => self.turn += 1,
            RoomEvent::Verdict { .. } => room.announce(Text::literal("It was turned down.")),
            _ => {}
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        None
    }

    fn view(&self, player: PlayerId) -> View {
        let bar = Bar {
            text: text!("riddle-name"),
            color: BarColor::Red,
            timer: None,
        };
        View {
            bar: Some(bar),
            voice: if player == self.target() {
                Voice::DEAF
            } else {
                Voice::FREE
            },
            ..View::default()
        }
    }
}
