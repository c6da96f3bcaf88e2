use madang_engine::{Hearing, Obstacle, Permissions};
use madang_testkit::Scene;

use crate::{PLAYERS, WORDS, agree, choose, choosing, gather, playing, succeed};

#[test]
fn a_whole_game_reads_well_in_both_languages() {
    let mut scene = Scene::new(vec![madang_ysc::game()]);
    for (name, locale) in PLAYERS
        .into_iter()
        .zip(["ko_kr", "en_us", "ko_kr", "fr_fr"])
    {
        scene.join_as(name, locale, Permissions::PLAYER);
    }
    gather(&mut scene, &PLAYERS);
    scene.press("Ann", "ysc start");
    scene.tick();
    for (target, word) in PLAYERS.iter().zip(WORDS) {
        choose(&mut scene, target, word);
    }
    scene.command("Ann", "정답");
    scene.shake(&["Bo", "Cy"]);
    succeed(&mut scene, "Bo");
    scene.command("Cy", "양세찬게임 포기");
    scene.command("Di", "pass");
    succeed(&mut scene, "Ann");
    succeed(&mut scene, "Di");

    insta::assert_snapshot!("korean", scene.client("Ann").transcript());
    insta::assert_snapshot!("english", scene.client("Bo").transcript());
    let standings = scene.results[0]
        .standings
        .iter()
        .map(|standing| (&*standing.name, standing.place, standing.won));
    assert_eq!(
        standings.collect::<Vec<_>>(),
        [
            ("Bo", 1, true),
            ("Ann", 2, false),
            ("Di", 3, false),
            ("Cy", 4, false)
        ]
    );
    assert!(
        PLAYERS
            .iter()
            .all(|name| scene.client(name).title.is_none() && scene.client(name).bar.is_none())
    );
    assert_eq!(scene.watched(), [""; 0]);
}

#[test]
fn a_quick_game_and_one_with_headsets_read_well_in_korean() {
    let mut scene = Scene::new(vec![madang_ysc::game()]);
    for name in ["Sora", "Jun", "Mina"] {
        scene.join_as(name, "ko_kr", Permissions::PLAYER);
    }
    scene.discord = Some(Hearing::Hears(Obstacle::NotInVoice));
    scene.gather("ysc 동물", &["Sora", "Jun", "Mina"]);
    scene.command("Sora", "양세찬게임 시작");
    scene.tick();
    scene.command("Jun", "제안 수달");
    agree(&mut scene, &["Jun", "Mina"]);
    scene.command("Sora", "제안 판다");
    agree(&mut scene, &["Sora", "Mina"]);
    scene.command("Jun", "제안 팬더");
    scene.console_command("ysc stop");

    scene.gather("ysc 스피드 연예인", &["Sora", "Jun"]);
    scene.command("Sora", "양세찬게임 시작");
    scene.command("Mina", "양세찬게임 참여");
    scene.command("Sora", "정답");
    scene.seconds(31);
    for name in ["Sora", "Jun", "Mina"] {
        scene.command(name, "넘기기");
    }
    scene.seconds(120);
    scene.command("Sora", "양세찬게임 포기");
    insta::assert_snapshot!("korean_modes", scene.client("Sora").transcript());
}

#[test]
fn those_who_gave_up_or_left_share_the_last_place() {
    let mut scene = playing();
    scene.command("Di", "ysc leave");
    scene.assert_told("Di", "Your word was “소”.");
    scene.command("Bo", "ysc giveup");
    scene.command("Bo", "ysc giveup");
    scene.assert_told("Bo", "You have no word left to find.");
    succeed(&mut scene, "Ann");
    scene.command("Cy", "ysc giveup");
    for line in [
        "1. Ann: Einstein",
        "– Di (left): 소",
        "– Bo (gave up): 유재석",
        "– Cy (gave up): Iron Man",
    ] {
        scene.assert_told("Ann", line);
    }
    assert_eq!(
        scene.results[0]
            .standings
            .iter()
            .map(|standing| standing.place)
            .collect::<Vec<_>>(),
        [1, 2, 2, 2]
    );
}

#[test]
fn nobody_is_first_when_everyone_gives_up() {
    let mut scene = choosing();
    scene.create(&["madang.rank"]);
    scene.ticks(2);
    for name in PLAYERS {
        scene.command(name, "ysc giveup");
    }
    let result = &scene.results[0];
    assert!(!result.ranked);
    assert!(result.standings.iter().all(|it| it.place == 4 && !it.won));
    assert_eq!(
        PLAYERS.map(|name| scene.score("madang.rank", name)),
        [Some(4); 4]
    );
    assert_eq!(scene.deaf(), [""; 0]);
}

#[test]
fn a_game_that_is_cut_short_reveals_the_words_and_has_no_result() {
    let stop: fn(&mut Scene) = |scene| scene.console_command("ysc stop");
    let desert: fn(&mut Scene) = |scene| {
        for name in ["Bo", "Cy", "Di"] {
            scene.command(name, "ysc leave");
        }
    };
    for cut in [stop, desert, Scene::shut_down] {
        let mut scene = choosing();
        choose(&mut scene, "Ann", "Einstein");
        cut(&mut scene);
        scene.assert_told("Ann", "Ann: Einstein");
        assert_eq!(scene.deaf(), [""; 0]);
        assert_eq!(
            (scene.client("Ann").bar.clone(), scene.results.len()),
            (None, 0)
        );
    }
}

#[test]
fn everyone_who_clicks_play_again_ends_up_in_one_room() {
    let mut scene = playing();
    for name in PLAYERS {
        scene.command(name, "ysc giveup");
    }
    let buttons = PLAYERS.map(|name| scene.button(name, "ysc join room"));
    for (name, button) in PLAYERS.iter().zip(&buttons) {
        scene.click(name, button);
    }
    assert!(scene.client("Ann").bar_text().contains("4 players so far"));
}

#[test]
fn a_player_who_is_offline_at_the_end_is_told_their_word_on_return() {
    let stop: fn(&mut Scene) = |scene| scene.console_command("ysc stop");
    for end in [stop, |scene| scene.seconds(60)] {
        let mut scene = playing();
        scene.quit("Bo");
        end(&mut scene);
        scene.join("Bo");
        scene.assert_told("Bo", "Your word was “유재석”.");
    }
}
