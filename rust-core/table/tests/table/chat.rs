//! What goes to chat, which lies over the screen.

use madang_table::testing::{chat_scene, scene};

use crate::toys::ante::Ante;
use crate::toys::row::Row;
use crate::{FIVE, assert_shown, duel, play, server, sit};

#[test]
fn opening_a_table_costs_two_lines_at_most() {
    for choices in ["", "duel clock=5"] {
        let mut scene = server(&["Ann", "Bo"]);
        sit(&mut scene, choices);
        for name in ["Ann", "Bo"] {
            let client = scene.client(name);
            assert_eq!(client.chat.len(), 1, "{}", client.transcript());
            assert!(client.action_bar.contains("/move"));
        }
    }
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "ante bots=5");
    scene.settle();
    assert!(scene.reading("Ann").contains("Bot 5"));
    assert_eq!(scene.client("Ann").transcript(), "");
}

#[test]
fn a_whole_game_leaves_only_its_result_and_its_record() {
    let mut scene = duel("");
    scene.clear_chat();
    scene.pick("Bo", "h8");
    play(&mut scene, FIVE);
    assert_eq!(
        scene.client("Bo").transcript(),
        "◆ Ann won! Five on a row.\n◆ [Copy the moves]"
    );
}

#[test]
fn news_stays_on_the_panel_for_a_while_and_nobody_reads_of_themselves() {
    let mut scene = scene::<Ante>("turn=20 clock=0", 3);
    scene.clear_chat();
    scene.seconds(10);
    scene.look_at("Ann", (-200, 0));
    scene.seconds(10);
    assert_shown(&mut scene, "Ann", "You ran out of time");
    assert_shown(&mut scene, "Cy", "Ann ran out of time");
    scene.seconds(6);
    assert!(!scene.reading("Cy").contains("ran out"));
    assert_eq!(scene.client("Cy").transcript(), "");
}

#[test]
fn with_no_screens_the_game_is_told_in_chat() {
    let mut scene = chat_scene::<Row>("", 2);
    scene.assert_told("Bob", "Row (duel) begins: Ann, Bob. Type your moves");
    madang_table::testing::play(&mut scene, FIVE);
    scene.assert_told("Bob", "Ann plays c1");
    scene.press("Ann", "row rematch");
    scene.press("Bob", "row rematch");
    scene.assert_told("Ann", "begins: Bob, Ann.");
}

#[test]
fn whoever_walks_away_from_their_screen_follows_in_chat_until_they_have_it_again() {
    let mut scene = scene::<Ante>("turn=0", 2);
    scene.command("Ann", "move 1");
    scene.settle();
    scene.clear_chat();
    while scene.client("Bob").maps.is_some() {
        scene.pose("Bob").eyes[0] += 1.0;
        scene.tick();
    }
    scene.assert_told("Bob", "Ann stakes 1");
    scene.press("Bob", "ante button 2");
    scene.assert_told("Bob", "Bob stakes 2");

    scene.command("Bob", "madang screen");
    scene.clear_chat();
    scene.command("Ann", "move 1");
    assert_eq!(scene.client("Bob").transcript(), "");
    assert_eq!(scene.client("Ann").transcript(), "");
}

#[test]
fn whoever_asks_gets_chat_too_through_a_restart_and_a_rematch() {
    let mut scene = duel("");
    scene.command("Bo", "한줄 채팅");
    scene.seconds(1);
    scene.restart();
    scene.join("Ann");
    scene.join("Bo");
    play(&mut scene, FIVE);
    scene.assert_told("Bo", "Ann plays a1");
    assert!(!scene.client("Ann").was_told("plays"));
    scene.command("Ann", "row rematch");
    scene.command("Bo", "row rematch");
    scene.command("Bo", "move h8");
    scene.assert_told("Bo", "Bo plays h8");
    scene.command("Bo", "row chat");
    scene.command("Ann", "move h9");
    assert!(!scene.client("Bo").was_told("h9"));
}

#[test]
fn leaving_is_announced_once_and_the_seat_says_so() {
    let mut scene = scene::<Ante>("", 3);
    scene.clear_chat();
    scene.command("Bob", "ante leave");
    assert_eq!(scene.client("Ann").chat.len(), 1);
    assert!(scene.reading("Ann").contains("Bob Left"));
}
