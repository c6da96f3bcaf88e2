//! Players do anything at all, at every kind of table. No room may crash, and nothing may be left
//! behind.

use madang_engine::Request;
use madang_table::testing::games;
use madang_testkit::Scene;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::server;

const NAMES: [&str; 3] = ["Ann", "Bo", "Cy"];
const VERBS: [&str; 18] = [
    "",
    "turn=1",
    "bots=1 seat=2",
    "join",
    "join",
    "start",
    "start",
    "leave",
    "watch",
    "away",
    "chat",
    "undo",
    "draw",
    "resign",
    "stop",
    "rematch",
    "button 1",
    "button 2",
];

#[test]
fn whatever_players_do_no_table_crashes() {
    for table in crate::toys::all() {
        for seed in 0..games(1) {
            let mut scene = server(&NAMES);
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            for _ in 0..120 {
                act(&mut scene, table.info().id, &mut rng);
                let crash = scene
                    .requests
                    .iter()
                    .find(|request| matches!(request, Request::ReportCrash { .. }));
                assert_eq!(crash, None, "seed {seed}");
            }
            scene.shut_down();
            for name in NAMES
                .into_iter()
                .filter(|name| scene.is_online(name))
                .collect::<Vec<_>>()
            {
                assert!(
                    scene.client(name).maps.is_none() && scene.client(name).bar.is_none(),
                    "seed {seed}"
                );
            }
        }
    }
}

fn act(scene: &mut Scene, game: &str, rng: &mut impl Rng) {
    let name = *NAMES.choose(rng).expect("there are some");
    if !scene.is_online(name) {
        return scene.join(name);
    }
    match rng.random_range(0..100) {
        0 => scene.restart(),
        1..4 => scene.quit(name),
        4..10 => scene.command(name, ["yes", "no"].choose(rng).expect("there are some")),
        10..18 => scene.seconds(rng.random_range(1..7)),
        18..60 if scene.client(name).maps.is_some() => {
            let picture = scene.picture(name);
            scene.look_at(
                name,
                picture
                    .spots()
                    .choose(rng)
                    .map_or((0, 0), |spot| spot.rect.centre()),
            );
            scene.press_button(name);
        }
        _ => scene.command(
            name,
            &format!("{game} {}", VERBS.choose(rng).expect("there are some")),
        ),
    }
}
