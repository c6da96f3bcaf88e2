//! Without a screen, everything comes in pages that fit the chat box.

use madang_engine::{Abilities, Block, Permissions};
use madang_testkit::{Client, Scene};

use super::{HOST, ask, has_screen, server, toys};

fn without_screens(locale: &str) -> Scene {
    let abilities = Abilities {
        screens: false,
        ..HOST
    };
    let mut scene = Scene::with(toys::all(), abilities, 0);
    scene.join_as("Ann", locale, Permissions::ADMIN);
    scene.clear_chat();
    scene
}

/// In Minecraft's default font, with nothing in bold.
fn width(word: &str) -> usize {
    let narrow = [("!',.:;i|", 2), ("l", 3), ("\"()I[]t", 4), ("fk", 5)];
    let advance = |letter: char| match narrow.iter().find(|(set, _)| set.contains(letter)) {
        Some(&(_, width)) => width,
        None if letter.is_ascii() => 6,
        None => 8,
    };
    word.chars().map(advance).sum()
}

#[track_caller]
fn assert_fits(client: &Client) {
    let mut lines = 0;
    for line in client.transcript().lines() {
        lines += 1;
        let mut used = 0;
        for word in line.split(' ') {
            if used + width(word) > 320 {
                lines += 1;
                used = 4;
            }
            used += width(word) + 4;
        }
    }
    assert!(
        (1..=10).contains(&lines),
        "{lines} lines:\n{}",
        client.transcript()
    );
}

/// All that Ann is told if she types `line` and then clicks on to the last page.
fn read_through(scene: &mut Scene, line: &str) -> String {
    let mut all = String::new();
    scene.command("Ann", line);
    for next in 2.. {
        assert_fits(scene.client("Ann"));
        let page = scene.client("Ann").transcript();
        all += &page;
        scene.clear_chat();
        if !page.contains("[▶]") {
            break;
        }
        scene.press("Ann", &format!("{line} {next}"));
    }
    all
}

#[test]
fn every_game_and_every_command_is_on_some_page() {
    for (locale, name, label) in [("en_us", "Toy", "toy"), ("ko_kr", "장난감", "장난감")] {
        let mut scene = without_screens(locale);
        let games = read_through(&mut scene, "games");
        let help = read_through(&mut scene, "madang help");
        for number in 0..toys::COUNT {
            assert_eq!(games.matches(&format!("[{name} {number}]")).count(), 1);
            assert_eq!(help.matches(&format!("/{label}{number} –")).count(), 1);
        }
    }
}

#[test]
fn help_for_one_game_leaves_the_others_out() {
    let mut scene = without_screens("en_us");
    let help = read_through(&mut scene, "madang help toy7");
    assert!(
        help.contains("/toy7 rules – ") && !help.contains("/toy8"),
        "{help}"
    );
}

#[test]
fn rules_come_a_page_at_a_time_and_a_long_one_in_two() {
    let english = read_through(&mut without_screens("en_us"), "toy1 rules");
    for words in [
        "The aim",
        "1/4",
        "Take turns.",
        "Everybody draws",
        "counts double.",
    ] {
        assert!(english.contains(words), "{english}");
    }
    let korean = read_through(&mut without_screens("ko_kr"), "toy1 rules");
    assert_eq!(korean.matches("물어봐요.").count(), 8);
}

#[test]
fn options_are_chosen_with_buttons() {
    let mut scene = without_screens("en_us");
    scene.command("Ann", "games");
    scene.press("Ann", "games toy1");
    scene.assert_told("Ann", "[HANDS: 10 hands] [BOTS: 0 bots]");
    scene.press("Ann", "games toy1 option 2");
    scene.press("Ann", "games toy1 option 2 2");
    scene.assert_told("Ann", "HANDS: [10 hands] ✔ 3 hands [5 hands]");
    // The buttons outlast the menu.
    scene.seconds(100);
    scene.clear_chat();
    scene.press("Ann", "games toy1 open");
    assert!(scene.client("Ann").chat[0].contains("You opened a room for 3 hands"));

    scene.clear_chat();
    scene.command("Ann", "games toy3 option 15 50");
    assert_fits(scene.client("Ann"));
}

#[test]
fn the_console_is_told_what_to_type_for_the_next_page() {
    let mut scene = server(&[]);
    scene.console_command("games");
    assert_fits(&scene.console);
    assert!(scene.console.was_told("/games 2") && !scene.console.was_told("Toy 28"));
    scene.console_command("games 99");
    assert!(scene.console.was_told("Toy 28"));
    scene.console_command("toy1 rules 2");
    assert!(scene.console.was_told("Take turns."));
}

#[test]
fn where_there_is_no_room_chat_takes_over_until_the_menu_is_asked_for_anew() {
    let mut scene = server(&["Ann"]);
    scene.world.fill([-9, -9, -9], [9, 9, 9], Block::Solid);
    ask(&mut scene, "Ann", "games");
    assert!(scene.client("Ann").action_bar.contains("no room"));
    assert_fits(scene.client("Ann"));
    scene.pose("Ann").eyes[1] += 30.0;
    scene.press("Ann", "games 2");
    scene.assert_told("Ann", "2/");
    assert!(!has_screen(&mut scene, "Ann"));
    ask(&mut scene, "Ann", "games");
    assert!(has_screen(&mut scene, "Ann"));
}

#[test]
fn whoever_asks_for_chat_gets_it() {
    let mut scene = server(&["Ann"]);
    ask(&mut scene, "Ann", "games");
    scene.command("Ann", "games chat");
    assert!(!has_screen(&mut scene, "Ann"));
    scene.press("Ann", "toy1");
    scene.assert_told("Ann", "You opened a room");
}
