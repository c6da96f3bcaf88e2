//! A fire drill: `/drill` opens a room for one, and `/drill panic` panics in it.

use madang_engine::{
    Bar, BarColor, Command, Game, GameInfo, Messages, Name, Play, PlayerId, Room, RoomEvent, Text,
    Tick, View, Voice, text,
};

const LABEL: Name = Name::new("drill", "훈련");

static INFO: GameInfo = GameInfo {
    id: "drill",
    label: LABEL,
    players: 1..=1,
    deafens: false,
    objective: None,
    commands: &[Command::new("drill-panic", LABEL).verb("panic", "패닉")],
    settings: &[],
    messages: Messages {
        ko: "drill-name = 훈련\nhelp-drill = 훈련을 시작합니다.\nhelp-drill-panic = 패닉을 일으킵니다.\ndrill-dropped = 보이면 안 되는 줄\n",
        en: "drill-name = Drill\nhelp-drill = Starts a drill.\nhelp-drill-panic = Panics.\ndrill-dropped = Never seen\n",
    },
};

pub(crate) struct Drill;

impl Game for Drill {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn start(&self, _: &mut Room<'_>) -> Box<dyn Play> {
        Box::new(Self)
    }
}

impl Play for Drill {
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        if let RoomEvent::Command { .. } = event {
            room.announce(text!("drill-dropped"));
            panic!("this is a drill");
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        None
    }

    /// A bar and a deafen, so that there is something to release.
    fn view(&self, _: PlayerId) -> View {
        let bar = Bar {
            text: INFO.name(),
            color: BarColor::Red,
            timer: None,
        };
        View {
            bar: Some(bar),
            voice: Voice::DEAF,
            ..View::default()
        }
    }
}
