use std::sync::Arc;

use madang_engine::{
    Game, GameInfo, Messages, Name, Play, PlayerId, Request, Room, RoomEvent, Screen, Text, Tick,
    View,
};
use madang_testkit::Scene;

use crate::{play, populate, sit};

/// A game whose drawing or whose thinking panics, off the tick.
#[derive(Clone, Copy, PartialEq)]
enum Broken {
    Drawing,
    Thinking,
}

const MESSAGES: &str = "broken-name = Broken\nhelp-broken = Panics.\n";

impl Game for Broken {
    fn info(&self) -> &'static GameInfo {
        const {
            &GameInfo {
                id: "broken",
                label: Name::new("broken", "고장"),
                players: 1..=1,
                deafens: false,
                objective: None,
                commands: &[],
                settings: &[],
                messages: Messages {
                    ko: MESSAGES,
                    en: MESSAGES,
                },
            }
        }
    }

    fn start(&self, room: &mut Room<'_>) -> Box<dyn Play> {
        let this = *self;
        room.work(move |_| assert!(this != Self::Thinking));
        Box::new(this)
    }
}

impl Play for Broken {
    fn step(&mut self, _: &mut Room<'_>, _: RoomEvent<'_>) -> Result<(), Text> {
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        None
    }

    fn view(&self, _: PlayerId) -> View {
        View {
            screen: (*self == Self::Drawing).then(|| Screen::new(1, 1, |_| panic!("a bug"))),
            ..View::default()
        }
    }
}

#[test]
fn a_panic_off_the_tick_ends_its_room_and_no_other() {
    for broken in [Broken::Drawing, Broken::Thinking] {
        let games = crate::toys::all()
            .into_iter()
            .chain([Arc::new(broken) as Arc<dyn Game>]);
        let mut scene = populate(Scene::new(games.collect()), &["Ann", "Bo", "Cy"]);
        sit(&mut scene, "");
        scene.command("Cy", "broken");
        scene.settle();
        scene.assert_told("Cy", "A bug in Madang ended this game.");
        assert_eq!(
            scene.requests,
            [Request::ReportCrash {
                game: "broken",
                room: 2
            }]
        );
        play(&mut scene, "h8");
        assert!(scene.client("Bo").bar_text().starts_with("Your move"));
    }
}
