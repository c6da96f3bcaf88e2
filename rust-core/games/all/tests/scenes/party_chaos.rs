//! Seeded random evenings: any party or room command from anyone at any moment, with disconnects,
//! idlers and restarts.

use madang_engine::{Abilities, SettingValue};
use madang_testkit::Scene;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const NAMES: [&str; 6] = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
/// Each is a game's label and its choices.
const GAMES: [(&str, &str); 4] = [
    ("ysc", "quick"),
    ("ysc", "quick"),
    ("poker", "hands=2"),
    ("omok", ""),
];
const ROOM_VERBS: [&str; 7] = ["join", "join", "watch", "leave", "stop", "away", "start"];
const PARTY_VERBS: [&str; 9] = [
    "", "join", "join", "join", "leave", "next", "next", "stop", "score",
];
const MOVES: [&str; 9] = [
    "yes",
    "yes",
    "no",
    "guess",
    "pass",
    "ysc words",
    "move call",
    "move fold",
    "move allin",
];

#[derive(Default)]
struct Reach {
    words_checked: usize,
    podiums: usize,
    results: usize,
}

fn act(scene: &mut Scene, rng: &mut ChaCha8Rng) {
    let name = *NAMES.choose(rng).unwrap();
    let other = *NAMES.choose(rng).unwrap();
    let (game, choices) = *GAMES.choose(rng).unwrap();
    match rng.random_range(0..200) {
        _ if !scene.is_online(name) => scene.join(name),
        0..24 => scene.command(name, &format!("{game} {choices}")),
        24..56 => scene.command(name, &format!("{game} {}", ROOM_VERBS.choose(rng).unwrap())),
        56..80 => scene.command(name, &format!("party {}", PARTY_VERBS.choose(rng).unwrap())),
        80..82 => scene.command(name, &format!("party kick {other}")),
        82..86 => scene.command(name, &format!("{game} kick {other}")),
        86..88 => scene.command(name, &format!("{game} away {other}")),
        88..90 => scene.console_command(&format!("madang open {game} @a {choices}")),
        90..140 => scene.command(name, MOVES.choose(rng).unwrap()),
        140..156 => {
            scene.command(name, "guess");
            for voter in NAMES {
                if scene.is_online(voter) {
                    scene.command(voter, "yes");
                }
            }
        }
        156..166 => match scene.client(name).buttons.choose(rng).cloned() {
            Some(button) => scene.click(name, &button),
            None => scene.tick(),
        },
        166..174 => scene.quit(name),
        174..175 => {
            scene.restart();
            for name in NAMES {
                scene.join(name);
            }
        }
        175..185 => scene.pose(name).yaw += 10.0,
        185..197 => scene.ticks(rng.random_range(1..40)),
        _ => scene.seconds(rng.random_range(30..130)),
    }
}

/// While a player asks, the others see that player's word. Its owner may not.
fn check_words(scene: &mut Scene, reach: &mut Reach) {
    let online: Vec<_> = NAMES.into_iter().filter(|it| scene.is_online(it)).collect();
    for &reader in &online {
        let Some(title) = scene.client(reader).title.clone() else {
            continue;
        };
        let Some(owner) = title.subtitle.strip_suffix("'s word") else {
            continue;
        };
        assert_ne!(owner, reader);
        if title.text.chars().filter(|it| it.is_alphabetic()).count() < 6 {
            continue;
        }
        reach.words_checked += 1;
        if scene.is_online(owner) {
            let client = scene.client(owner);
            assert!(!client.was_told(&title.text), "{owner} read {title:?}");
            assert_ne!(client.title_text(), title.text);
        }
    }
}

/// Whoever watches, or is in no room, reads no word that the players have on their screens.
fn check_outsiders(scene: &mut Scene) {
    let online: Vec<_> = NAMES.into_iter().filter(|it| scene.is_online(it)).collect();
    let titles = online
        .iter()
        .filter_map(|it| scene.client(it).title.clone());
    let words: Vec<_> = titles
        .filter(|title| title.subtitle.ends_with("'s word") && title.text.len() > 6)
        .collect();
    for name in online {
        let client = scene.client(name);
        if client.bar.is_none() || client.was_told("You are watching") {
            for word in &words {
                assert!(!client.was_told(&word.text), "{name} read {word:?}");
                assert_ne!(client.title_text(), word.text);
            }
        }
    }
}

/// Whatever has happened, a party's own members can end it, and then play a game as a new one.
fn assert_not_wedged(scene: &mut Scene, reach: &mut Reach) {
    for name in NAMES {
        if !scene.is_online(name) {
            scene.join(name);
        }
        scene.command(name, "party score");
    }
    for game in madang_games::all() {
        for name in NAMES {
            scene.command(name, &format!("{} leave", game.info().label.en));
        }
    }
    scene.seconds(2);
    for name in NAMES {
        scene.command(name, "party stop");
        scene.command(name, "party end");
    }
    for name in NAMES {
        scene.command(name, "party score");
        scene.assert_told(name, "You are not in a party");
    }
    reach.podiums += usize::from(NAMES.iter().any(|it| scene.client(it).title.is_some()));
    scene.seconds(61);

    scene.command("Ann", "party");
    for name in &NAMES[1..] {
        scene.command(name, "party join Ann");
    }
    scene.command("Ann", "omok");
    for name in NAMES {
        let bar = scene.client(name).bar_text().to_owned();
        assert!(bar.contains("move"), "{name} has the bar {bar:?}");
    }
}

#[test]
fn random_evenings_never_panic_wedge_a_party_or_leak_a_word() {
    let mut reach = Reach::default();
    for seed in 0..12 {
        println!("seed {seed}");
        let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
        let abilities = Abilities {
            filters_chat: true,
            ..Abilities::default()
        };
        let mut scene = Scene::with(madang_games::all(), abilities, seed).with_players(&NAMES);
        scene.set("ballot.countdown-seconds", SettingValue::Number(0));
        scene.gather("party", &NAMES);
        for _ in 0..500 {
            scene.clear_chat();
            act(&mut scene, &mut rng);
            check_words(&mut scene, &mut reach);
            check_outsiders(&mut scene);
            for name in NAMES {
                assert!(!scene.client(name).was_told("A bug in Madang"));
            }
        }
        scene.clear_chat();
        assert_not_wedged(&mut scene, &mut reach);
        reach.results += scene.results.len();
    }
    let Reach {
        words_checked,
        podiums,
        results,
    } = reach;
    assert!(
        words_checked > 200 && podiums > 3 && results > 40,
        "the play must reach far enough to mean something: {words_checked}, {podiums}, {results}"
    );
}

#[test]
fn a_host_who_sits_down_against_a_bot_does_so_alone() {
    let mut scene = crate::server(&NAMES);
    scene.gather("party", &NAMES);
    scene.command("Ann", "omok bots=1");

    assert!(scene.client("Ann").bar.is_some());
    assert_eq!(scene.client("Bo").bar, None);
}
