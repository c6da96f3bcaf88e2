use madang_engine::{Abilities, Answer};
use madang_testkit::{Scene, id};

use crate::{server, toys};

#[test]
fn gestures_are_counted_for_a_pack_that_asks_and_its_reset_holds() {
    for adds_scores in [true, false] {
        let mut scene = Scene::with(
            toys::all(),
            Abilities {
                adds_scores,
                ..Abilities::default()
            },
            0,
        );
        scene.join("Ann");
        assert_eq!(scene.watched(), [""; 0]);
        scene.create(&["madang.nods", "madang.shakes"]);
        scene.set_score("madang.nods", "Ann", 41);
        scene.ticks(2);
        scene.nod(&["Ann"]);
        scene.shake(&["Ann"]);
        assert_eq!(
            [
                scene.score("madang.nods", "Ann"),
                scene.score("madang.shakes", "Ann")
            ],
            [Some(42), Some(1)]
        );
        scene.set_score("madang.nods", "Ann", 0);
        scene.nod(&["Ann"]);
        assert_eq!(scene.score("madang.nods", "Ann"), Some(1));
    }
}

#[test]
fn the_version_and_links_are_published() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.create(&["madang", "madang.linked"]);
    scene.answer(Answer::Linked {
        player: id("Ann"),
        linked: true,
    });
    scene.tick();
    assert_eq!(
        [
            scene.score("madang", "#server"),
            scene.score("madang", "#api")
        ],
        [Some(1), Some(1)]
    );
    assert_eq!(
        [
            scene.score("madang.linked", "Ann"),
            scene.score("madang.linked", "Bo")
        ],
        [Some(1), Some(0)]
    );
}
