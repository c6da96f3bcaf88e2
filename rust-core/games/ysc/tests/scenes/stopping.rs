use madang_engine::{Hearing, Obstacle, Permissions};
use madang_testkit::Scene;

use crate::{agree, assert_turn, choosing, gather, gathered, playing, server, start, succeed};

#[test]
fn a_players_stop_is_a_ballot_that_a_majority_passes() {
    let mut scene = playing();
    scene.command("Cy", "ysc stop");
    scene.assert_told("Ann", "Cy wants to stop the game.");
    scene.command("Bo", "ysc stop");
    scene.seconds(6);
    assert!(scene.client("Ann").bar_text().contains("✔ 2"));
    scene.nod(&["Ann"]);
    scene.seconds(5);
    scene.assert_told("Di", "The game was stopped.");
    assert!(!scene.client("Di").was_told("Ann passed"));
    assert!(scene.results.is_empty());
}

#[test]
fn a_shake_or_silence_keeps_the_game_going() {
    let answers: [fn(&mut Scene); 2] = [|scene| scene.shake(&["Di"]), |scene| scene.seconds(30)];
    for answer in answers {
        let mut scene = playing();
        scene.command("Ann", "ysc stop");
        answer(&mut scene);
        scene.assert_told("Ann", "The game goes on.");
        assert_turn(&mut scene, "Ann");
    }
}

#[test]
fn an_admin_who_is_playing_needs_the_ballot_and_one_who_is_not_does_not() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.join_as("Op", "en_us", Permissions::ADMIN);
    gather(&mut scene, &["Op", "Ann", "Bo"]);
    scene.command("Op", "ysc start");
    scene.command("Op", "ysc stop");
    scene.seconds(30);
    scene.assert_told("Ann", "The game goes on.");
    scene.command("Op", "ysc leave");
    scene.command("Op", "ysc stop");
    scene.assert_told("Ann", "The game was stopped.");
}

#[test]
fn the_games_own_ballot_waits_and_takes_no_nod_that_was_meant_for_stopping() {
    for lines in [["suggest", "stop"], ["stop", "suggest"]] {
        let mut scene = choosing();
        for line in lines {
            match line {
                "suggest" => scene.say("Bo", "[suggest] Einstein"),
                _ => scene.command("Cy", "ysc stop"),
            }
        }
        scene.command("Di", "yes");
        scene.clear_chat();
        scene.command("Ann", "no");
        scene.assert_told("Di", "Go with “Einstein”?");
        assert!(scene.client("Di").bar_text().contains("✔ 0"));
        agree(&mut scene, &["Bo", "Cy"]);
        assert_eq!(scene.deaf(), ["Bo"]);
        scene.assert_never_sent("Ann", "Einstein");
    }
}

#[test]
fn a_target_with_the_headset_off_is_told_to_put_it_on_however_the_talk_ends() {
    let ends: [fn(&mut Scene); 4] = [
        |scene| {
            scene.command("Cy", "ysc stop");
            agree(scene, &["Bo", "Di"]);
        },
        |scene| scene.console_command("ysc stop"),
        |scene| scene.console_command("ysc kick Ann"),
        |scene| scene.command("Ann", "ysc giveup"),
    ];
    for end in ends {
        for (hearing, is_off) in [
            (Hearing::Hears(Obstacle::NotLinked), true),
            (Hearing::Deaf, false),
        ] {
            let mut scene = gathered();
            scene.discord = Some(hearing);
            let mut scene = start(scene);
            end(&mut scene);
            assert_eq!(
                scene.client("Ann").was_told("Put your headset back on."),
                is_off
            );
        }
    }
}

#[test]
fn those_who_found_their_words_keep_their_places_however_the_game_is_cut_short() {
    let cuts: [fn(&mut Scene); 4] = [
        |scene| {
            scene.command("Cy", "ysc stop");
            agree(scene, &["Bo", "Di"]);
        },
        |scene| scene.console_command("ysc stop"),
        |scene| {
            for name in ["Ann", "Bo", "Cy"] {
                scene.command(name, "ysc leave");
            }
        },
        Scene::shut_down,
    ];
    for cut in cuts {
        let mut scene = playing();
        succeed(&mut scene, "Ann");
        succeed(&mut scene, "Bo");
        cut(&mut scene);
        scene.assert_told("Di", "2. Bo: 유재석");
        scene.assert_told("Di", "– Di: 소");
        let [result] = &scene.results[..] else {
            panic!("{:?}", scene.results);
        };
        let standings = result.standings.iter();
        let standings: Vec<_> = standings.map(|it| (&*it.name, it.place, it.won)).collect();
        assert_eq!(
            standings,
            [
                ("Ann", 1, true),
                ("Bo", 2, false),
                ("Cy", 3, false),
                ("Di", 3, false)
            ]
        );
        assert!(result.ranked);
    }
}
