//! What datapacks and `rewards.commands` get when a game ends.

use madang_engine::{Abilities, Event, Permissions, RewardCommand, SettingValue, Standing};
use madang_testkit::{Scene, id};

use crate::toys::{Puppet, WHOLE_MAPS};

const OBJECTIVES: [&str; 4] = [
    "madang.finished",
    "madang.rank",
    "madang.prize",
    "madang.wins",
];

#[derive(Clone, Copy, PartialEq)]
enum End {
    Ranked,
    Unranked,
    Drawn,
}

/// Ends a game with these players in this order.
fn finish(scene: &mut Scene, puppet: &Puppet, names: &[&str], end: End) {
    let standing = |(place, &name): (u32, &&str)| Standing {
        player: id(name),
        name: name.to_owned(),
        place: if end == End::Drawn { 1 } else { place },
        won: place == 1 && end != End::Drawn,
    };
    let standings = (1..).zip(names).map(standing).collect();
    puppet.step(scene, move |room| {
        room.keep_result(standings, end != End::Unranked);
    });
}

fn scores(scene: &Scene, name: &str) -> [Option<i32>; 4] {
    OBJECTIVES.map(|objective| scene.score(objective, name))
}

fn reward(scene: &mut Scene, entries: &[&str]) {
    let entries = entries.iter().map(|&entry| entry.to_owned()).collect();
    scene.set("rewards.commands", SettingValue::List(entries));
}

#[test]
fn an_ending_is_written_once_so_that_a_packs_reset_holds() {
    for adds_scores in [true, false] {
        let host = Abilities {
            adds_scores,
            ..WHOLE_MAPS
        };
        let (mut scene, puppet) = Puppet::start_on(host, &["Ann", "Bo"]);
        scene.create(&OBJECTIVES);
        scene.ticks(3);
        finish(&mut scene, &puppet, &["Bo", "Ann"], End::Ranked);
        assert_eq!(scores(&scene, "Bo"), [1, 1, 1, 1].map(Some));
        assert_eq!(scores(&scene, "Ann"), [1, 2, 2, 0].map(Some));

        for objective in OBJECTIVES {
            scene.set_score(objective, "Bo", 0);
        }
        scene.seconds(1);
        assert_eq!(scores(&scene, "Bo"), [0, 0, 0, 1].map(Some));

        finish(&mut scene, &puppet, &["Bo", "Ann"], End::Unranked);
        assert_eq!(scores(&scene, "Bo"), [1, 1, 0, 2].map(Some));
        finish(&mut scene, &puppet, &["Bo", "Ann"], End::Drawn);
        assert_eq!(scores(&scene, "Ann"), [3, 1, 0, 0].map(Some));
    }
}

#[test]
fn wins_come_from_storage_and_one_that_ends_while_it_is_asked_counts_once() {
    let (mut scene, puppet) = Puppet::start(&["Ann", "Bo"]);
    finish(&mut scene, &puppet, &["Ann", "Bo"], End::Ranked);
    scene.create(&["madang.wins"]);
    scene.tick();
    finish(&mut scene, &puppet, &["Ann", "Bo"], End::Ranked);
    scene.ticks(2);
    assert_eq!(scene.score("madang.wins", "Ann"), Some(2));

    scene.restart();
    scene.set_score("madang.wins", "Ann", 77);
    scene.join("Ann");
    scene.ticks(3);
    assert_eq!(scene.score("madang.wins", "Ann"), Some(2));
}

#[test]
fn a_games_number_follows_from_its_id_alone() {
    let (mut scene, puppet) = Puppet::start(&["Ann"]);
    scene.create(&["madang.game"]);
    scene.ticks(3);
    finish(&mut scene, &puppet, &["Ann"], End::Unranked);
    let numbers = ["#puppet", "Ann"].map(|holder| scene.score("madang.game", holder));
    assert_eq!(numbers, [Some(1_930_955_223); 2]);
}

#[test]
fn commands_run_by_place_and_only_for_a_ranked_game_that_somebody_won() {
    let names = ["Ann", "Bo", "Cy", "Di"];
    let (mut scene, puppet) = Puppet::start(&names);
    reward(
        &mut scene,
        &[
            "1: /minecraft:give {player} cake[custom_data={game:\"{game}\"}]",
            "2~3위: pay {player}",
            "all: note {place}",
        ],
    );
    finish(&mut scene, &puppet, &names, End::Unranked);
    finish(&mut scene, &puppet, &names, End::Drawn);
    finish(&mut scene, &puppet, &names, End::Ranked);
    scene.seconds(1);
    let run = [
        "minecraft:give Ann cake[custom_data={game:\"puppet\"}]",
        "note 1",
        "pay Bo",
        "note 2",
        "pay Cy",
        "note 3",
        "note 4",
    ];
    assert_eq!(scene.commands_run, run);
}

#[test]
fn friends_who_farm_wins_are_paid_up_to_the_daily_limit() {
    let (mut scene, puppet) = Puppet::start(&["Ann", "Bo"]);
    reward(&mut scene, &["1: pay {player}"]);
    for _ in 0..12 {
        finish(&mut scene, &puppet, &["Bo", "Ann"], End::Ranked);
        scene.quit("Bo");
        scene.join("Bo");
    }
    assert_eq!(scene.commands_run, ["pay Bo"; 10]);
    scene.assert_never_sent("Ann", "rewards");

    scene.commands_run.clear();
    finish(&mut scene, &puppet, &["Ann", "Bo"], End::Ranked);
    scene.skip_hours(23);
    finish(&mut scene, &puppet, &["Bo", "Ann"], End::Ranked);
    scene.assert_told("Bo", "You have had all of a day's rewards");
    scene.skip_hours(1);
    finish(&mut scene, &puppet, &["Bo", "Ann"], End::Ranked);
    assert_eq!(scene.commands_run, ["pay Ann", "pay Bo"]);
}

#[test]
fn a_name_that_could_be_syntax_gives_way_to_the_uuid() {
    let plain = ["Bo_2", ".Bedrock_Bo"];
    let odd = [
        "@a",
        "*",
        "*Bo",
        "Bo Ann",
        "Bo\",",
        "{uuid}",
        "-f",
        "#start",
        "a;op",
        "민준",
        ".",
        "",
        "1-1-1-1-1",
        "SeventeenLetters_",
    ];
    for name in plain.into_iter().chain(odd) {
        let (mut scene, puppet) = Puppet::start(&["Ann", "Bo"]);
        reward(&mut scene, &["1: give {player} cake"]);
        scene.send(Event::Join {
            player: id("Bo"),
            name: name.to_owned(),
            locale: String::new(),
            permissions: Permissions::PLAYER,
            host: None,
        });
        finish(&mut scene, &puppet, &["Bo", "Ann"], End::Ranked);
        let uuid = id("Bo").to_string();
        let target = if plain.contains(&name) { name } else { &uuid };
        assert_eq!(scene.commands_run, [format!("give {target} cake")]);
    }
}

#[test]
fn an_entry_that_would_not_do_what_was_meant_is_refused() {
    for (entry, mistake) in [
        ("give {player} cake", "rewards-no-place"),
        ("minecraft:give {player} cake", "rewards-no-place"),
        ("0: pay", "rewards-no-place"),
        ("3-2: pay", "rewards-no-place"),
        ("1: /", "rewards-not-one-line"),
        ("1: pay\nstop", "rewards-not-one-line"),
        ("1: pay {Player}", "rewards-unknown-placeholder"),
        ("1: pay { player }", "rewards-unknown-placeholder"),
        ("1: pay %player%", "rewards-unknown-placeholder"),
    ] {
        let refusal = RewardCommand::parse(entry).unwrap_err();
        assert_eq!(format!("{refusal:?}"), mistake, "{entry}");
    }
}
