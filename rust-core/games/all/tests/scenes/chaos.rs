//! Seeded random play: any command from anyone at any moment, with joins, quits and a moody
//! Discord.

use std::collections::BTreeSet;

use madang_engine::{Abilities, Answer, Hearing, Obstacle, Permissions};
use madang_testkit::{Scene, id};
use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const NAMES: [&str; 6] = ["Ann", "Bo", "Cy", "Di", "Ed", "Op"];
const COMMON: [&str; 8] = [
    "yes",
    "no",
    "guess",
    "guess",
    "ysc join",
    "ysc join",
    "ysc start",
    "pass",
];
const RARE: [&str; 9] = [
    "ysc leave",
    "ysc giveup",
    "ysc stop",
    "ysc join 1",
    "ysc stop Ann",
    "madang help",
    "madang practice",
    "madang record",
    "madang sensitivity high",
];

/// Plays at random, checking after every act. Gives the scene and the number of words that were
/// agreed on.
fn play(seed: u8, acts: usize) -> (Scene, usize) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
    // The test hooks' game deafens its player on purpose.
    let mut games = madang_games::all();
    games.retain(|game| game.info().id != "drill");
    let mut scene = Scene::with(
        games,
        Abilities {
            custom_clicks: seed.is_multiple_of(2),
            partial_maps: true,
            adds_scores: !seed.is_multiple_of(3),
            filters_chat: seed % 4 < 2,
            ..Abilities::default()
        },
        seed,
    );
    scene.create(&["madang.ysc", "madang.vote", "madang.voter", "madang.nods"]);
    for name in NAMES {
        join(&mut scene, name);
    }
    scene.join("Zed");
    let mut chosen = 0;
    for act in 0..acts {
        let name = *NAMES.choose(&mut rng).unwrap();
        let deaf_before: BTreeSet<_> = scene.deaf().into_iter().map(str::to_owned).collect();
        scene.clear_chat();
        match rng.random_range(0..100) {
            _ if !scene.is_online(name) => join(&mut scene, name),
            0..3 => scene.command(name, "ysc"),
            3..42 => scene.command(name, COMMON.choose(&mut rng).unwrap()),
            42..46 => scene.command(name, RARE.choose(&mut rng).unwrap()),
            46..62 => scene.say(name, &format!("[suggest] secret{act}x")),
            62..72 => {
                let online: Vec<_> = NAMES
                    .into_iter()
                    .filter(|name| scene.is_online(name))
                    .collect();
                for name in online {
                    scene.command(name, "yes");
                }
                scene.seconds(5);
            }
            72..75 => scene.say(
                name,
                &format!("is it secret{}x?", rng.random_range(0..=act)),
            ),
            75..78 => match scene.client(name).buttons.choose(&mut rng).cloned() {
                Some(button) => scene.click(name, &button),
                None => scene.tick(),
            },
            78..80 => scene.quit(name),
            80..83 => scene.nod(&NAMES[..rng.random_range(1..=NAMES.len())]),
            83..84 => scene.shake(&[name]),
            84..86 => {
                let moods = [
                    None,
                    Some(Hearing::Deaf),
                    Some(Hearing::Hears(Obstacle::Lifted)),
                ];
                scene.discord = *moods.choose(&mut rng).unwrap();
                scene.answer(Answer::Hearing {
                    player: id(name),
                    hearing: scene.discord.unwrap_or(Hearing::Deaf),
                });
            }
            86..87 => {
                scene.set_score("madang.voter", name, 1);
                scene.set_score("madang.vote", "#open", 1);
            }
            87..99 => scene.ticks(rng.random_range(1..60)),
            _ => scene.seconds(rng.random_range(30..130)),
        }
        for name in NAMES {
            assert!(
                !scene.client(name).was_told("A bug in Madang"),
                "seed {seed}, act {act}: a room panicked"
            );
            let is_deaf = scene.deaf().contains(&name);
            let is_target = scene
                .client(name)
                .title
                .as_ref()
                .is_some_and(|title| title.subtitle.contains("choosing"));
            assert_eq!(
                is_deaf, is_target,
                "seed {seed}, act {act}: {name} is deaf exactly while their word is chosen"
            );
            if deaf_before.contains(name) && scene.client(name).was_told("Your word is chosen") {
                assert!(
                    !is_deaf,
                    "seed {seed}, act {act}: {name} has a word and is still deaf"
                );
                assert_kept_from(&mut scene, name);
                chosen += 1;
            }
        }
    }
    (scene, chosen)
}

/// The word that was just agreed on for `owner` has reached neither them nor the bystander, while
/// the game goes on.
fn assert_kept_from(scene: &mut Scene, owner: &str) {
    let news = format!("The word for {owner} is “secret");
    let lines: Vec<_> = NAMES
        .iter()
        .flat_map(|name| scene.client(name).chat.clone())
        .collect();
    let number = lines
        .iter()
        .find_map(|line| line.split_once(&news)?.1.split('”').next());
    if let Some(number) = number
        && scene.client(owner).bar.is_some()
    {
        for name in [owner, "Zed"] {
            assert_eq!(
                leak(scene, name, &format!("secret{number}")),
                None,
                "to {name}"
            );
        }
    }
}

/// Anything sent to a player that holds `word`, other than somebody's own question in chat.
fn leak(scene: &mut Scene, name: &str, word: &str) -> Option<String> {
    scene
        .client(name)
        .wire
        .iter()
        .find(|sent| sent.contains(word) && !sent.contains("is it secret"))
        .cloned()
}

fn join(scene: &mut Scene, name: &str) {
    scene.join_as(
        name,
        "en_us",
        if name == "Op" {
            Permissions::ADMIN
        } else {
            Permissions::PLAYER
        },
    );
}

#[test]
fn random_play_never_panics_wedges_a_room_or_leaves_anyone_deaf() {
    let mut words = 0;
    let mut results = 0;
    for seed in 0..16 {
        let (mut scene, chosen) = play(seed, 500);
        // Left alone, every room runs down by its own timers: six words, and three idle turns each.
        for _ in 0..70 {
            if NAMES.iter().all(|name| scene.client(name).bar.is_none()) {
                break;
            }
            scene.seconds(60);
        }
        scene.seconds(61);
        assert_eq!(scene.deaf(), [""; 0], "seed {seed}");
        scene.console_command("ysc stop");
        assert!(
            scene.console.was_told("There is no such room"),
            "seed {seed}: a room is wedged"
        );
        words += chosen;
        results += scene.results.len();
    }
    assert!(
        words > 50 && results > 10,
        "the play must reach far enough to mean something: {words}, {results}"
    );
}

#[test]
fn a_seed_and_the_same_events_replay_exactly() {
    let wire = || std::mem::take(&mut play(7, 300).0.client("Ann").wire);
    assert_eq!(wire(), wire());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_typed_text_is_answered_without_a_panic(
        lines in prop::collection::vec(r"(\[제안\]|ysc |양세찬게임 |madang |yes at\.)?\PC{0,30}", 1..12),
    ) {
        let mut scene = crate::server(&["Ann", "Bo"]);
        scene.gather("ysc", &["Ann", "Bo"]);
        scene.command("Ann", "ysc start");
        for line in &lines {
            scene.complete("Bo", line);
            scene.say("Bo", line);
            scene.command("Bo", "yes");
            scene.seconds(5);
            scene.command("Ann", line);
        }
        prop_assert!(!scene.client("Bo").was_told("A bug in Madang"));
    }
}
