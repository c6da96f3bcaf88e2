//! `/madang stats` and `/madang top`, after games that were really played.

use madang_engine::{Effect, Event, Permissions, Question, Reply, Secret, Sender};

use crate::scene::{CONSOLE, Scene, eventually, id};

/// With these, a vote passes at once.
pub(crate) const QUICK: &str = "ballot.countdown-seconds = 0\n";

/// A whole word game between two players who are online.
pub(crate) fn play(scene: &mut Scene, winner: &str, loser: &str) {
    scene.start_game(winner, loser);
    // Whoever's moment it is not is refused, so the order of targets and turns does not matter.
    for name in [winner, loser, winner] {
        scene.send(Event::Chat {
            player: id(name),
            text: Secret::new("[suggest] Einstein".into()),
            hidden: true,
        });
        scene.run(name, "yes");
    }
    scene.run(loser, "ysc giveup");
    scene.run(winner, "guess");
    scene.run(loser, "yes");
    scene.sees(winner, "The ranking");
}

/// Results are stored off the tick, so they may take a moment to show.
pub(crate) fn until_top_shows(scene: &mut Scene, line: &str) {
    eventually(line, || {
        let heading = scene.reply(CONSOLE, "madang top", "◆");
        (heading.contains("Most wins") && scene.sees(CONSOLE, "1.").contains(line)).then_some(())
    });
}

#[test]
fn results_outlive_a_restart_and_are_shown_in_each_readers_language() {
    let mut scene = Scene::running(QUICK);
    for name in ["Yuna", "Minjun"] {
        scene.join(name);
    }
    let mut said = vec![
        scene.reply("Yuna", "madang stats", "◆"),
        scene.reply("Yuna", "madang top", "◆"),
    ];
    play(&mut scene, "Yuna", "Minjun");
    play(&mut scene, "Yuna", "Minjun");
    scene.stop();
    scene.start().unwrap();
    until_top_shows(&mut scene, "Yuna: 2 won");

    scene.join("Yuna");
    scene.speak_korean("Yuna");
    said.extend([
        scene.reply("Yuna", "마당 전적", "최고"),
        scene.reply("Yuna", "마당 순위 양세찬게임", "1위 Yuna"),
        scene.reply(CONSOLE, "madang stats MINJUN", "best place"),
        scene.reply(CONSOLE, "madang top", "1. Yuna"),
        scene.reply(CONSOLE, "madang stats Nobody", "◆"),
        scene.reply(CONSOLE, "madang stats", "◆"),
    ]);
    insta::assert_snapshot!(said.join("\n"));
    for line in ["마당 순위 양세찬 게임", "madang top Y S C"] {
        scene.reply("Yuna", line, "우승 순위");
    }
    scene.reply(
        "Yuna",
        "마당 순위 땅콩",
        "‘땅콩’이라는 게임은 없어요. 이 중에서 골라 주세요: 양세찬게임",
    );
}

#[test]
fn today_and_this_week_are_those_of_the_owners_time_zone() {
    // These two zones are 26 hours apart, so it is never the same day in both.
    let mut scene = Scene::running(&format!("{QUICK}general.time-zone = '-12:00'"));
    for name in ["Yuna", "Minjun"] {
        scene.join(name);
    }
    play(&mut scene, "Yuna", "Minjun");
    until_top_shows(&mut scene, "Yuna: 1 won");
    for (asked, heading) in [
        (
            "today",
            "Most wins in all games, today [This week] [All time]",
        ),
        ("ysc this week", ", this week [Today] [All time]"),
        ("이번 주 양세찬 게임", ", this week"),
        ("Week", "all games, this week"),
    ] {
        let said = scene.reply(CONSOLE, &format!("madang top {asked}"), "1. Yuna");
        assert!(said.contains(heading), "{said}");
    }
    let completed = scene.ask(Question::Complete {
        sender: Sender::Console,
        line: "마당 순위 오목 ".into(),
        permissions: Permissions::ADMIN,
    });
    let suggestions = vec!["오늘".into(), "이번주".into()];
    assert_eq!(completed, Reply::Complete { suggestions });
    scene.reply(CONSOLE, "madang top chess today", "Nobody has won today");

    scene.write("Madang/config.toml", "general.time-zone = '+14:00'");
    scene.reply(CONSOLE, "madang reload", "reloaded");
    scene.reply(CONSOLE, "madang top 오늘", "Nobody has won today");
}

#[test]
fn the_board_has_the_wins_of_before_a_restart() {
    let mut scene = Scene::running(&format!("{QUICK}rewards.commands = ['1: pay {{player}}']"));
    for name in ["Yuna", "Minjun"] {
        scene.join(name);
    }
    play(&mut scene, "Yuna", "Minjun");
    play(&mut scene, "Yuna", "Minjun");
    let pay = Effect::RunCommand {
        line: "pay Yuna".into(),
    };
    assert_eq!(scene.effects.iter().filter(|&it| *it == pay).count(), 2);
    scene.stop();
    scene.start().unwrap();

    scene.objectives.push("madang.wins");
    scene.join("Yuna");
    let wins = Effect::SetScore {
        objective: "madang.wins".into(),
        holder: "Yuna".into(),
        value: 2,
    };
    eventually("the wins", || {
        scene.tick(Vec::new());
        scene.effects.contains(&wins).then_some(())
    });
}
