use crate::{FIVE, duel, play, server};

#[test]
fn a_table_starts_when_it_is_full_and_says_whose_move_it_is() {
    let mut scene = duel("duel");
    assert!(scene.client("Ann").bar_text().starts_with("Your move"));
    assert!(scene.client("Bo").bar_text().starts_with("Ann to move"));
    scene.clear_chat();
    play(&mut scene, "h8");
    assert!(
        scene
            .client("Bo")
            .sounds
            .contains(&"minecraft:block.note_block.chime")
    );
    assert!(
        !scene
            .client("Ann")
            .sounds
            .contains(&"minecraft:block.note_block.chime")
    );
}

#[test]
fn the_host_changes_the_mode_with_a_button_while_waiting() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.command("Ann", "한줄 초읽기=5");
    scene.assert_told("Ann", "Row (duel, 5 s a turn)");
    scene.command("Ann", "row options");
    scene.assert_told("Ann", "Options: bots= seat= clock= turn= increment=");
    scene.press("Ann", "row party");
    scene.command("Ann", "row turn=9");
    scene.press("Bo", "row join");
    scene.assert_told("Ann", "The room is now for Row (party, 9 s a turn).");
    scene.command("Ann", "row start");
    assert_eq!(scene.client("Bo").bar_text(), "Ann to move · 9 s");
}

#[test]
fn choices_are_said_in_words() {
    let mut scene = server(&[]);
    scene.join_as("Sora", "ko_kr", madang_engine::Permissions::PLAYER);
    scene.command("Sora", "한줄 여럿 봇=1 시간=10 초읽기=0 추가시간=5");
    scene.assert_told("Sora", "Row(여럿, 봇 1명, 10분, 둘 때마다 +5초) 방을");
    scene.command("Sora", "한줄 시간=0 봇=기본 추가시간=0");
    scene.assert_told("Sora", "Row(여럿, 시간 무제한) 방");
}

#[test]
fn a_wrong_choice_says_what_is_right_and_opens_nothing() {
    let mut scene = server(&["Ann"]);
    for (typed, why) in [
        ("row blitz", "“blitz” is not one of: duel, party, teams."),
        (
            "row speed=2",
            "“speed” is not one of: bots, seat, clock, turn, increment.",
        ),
        ("row turn=soon", "turn takes a number from 0 to 3600."),
        ("row 봇", "Write bots= and then its value"),
        ("row bots=2", "This mode has at most 2 seats."),
    ] {
        scene.command("Ann", typed);
        scene.assert_told("Ann", why);
    }
    assert_eq!(scene.client("Ann").bar, None);
}

#[test]
fn choices_are_completed_in_the_language_of_the_command() {
    let mut scene = server(&["Ann"]);
    assert_eq!(scene.complete("Ann", "row par"), ["party"]);
    assert_eq!(scene.complete("Ann", "row party c"), ["clock="]);
    assert_eq!(scene.complete("Ann", "한줄 차례"), ["차례시간="]);
}

#[test]
fn a_typed_move_that_is_wrong_says_why_and_keeps_the_turn() {
    let mut scene = duel("");
    play(&mut scene, "h8");
    for (name, typed, why) in [
        ("Ann", "move i9", "It is not your turn."),
        ("Bo", "row move h8", "already a stone"),
        ("Bo", "수 여기", "“여기” is not a point"),
        ("Bo", "move", "Type the move too"),
    ] {
        scene.command(name, typed);
        scene.assert_told(name, why);
    }
    assert!(scene.client("Bo").bar_text().starts_with("Your move"));
}

#[test]
fn a_finished_table_keeps_its_result_and_gives_way_to_the_next_game() {
    let mut scene = duel("");
    play(&mut scene, FIVE);
    scene.assert_told("Bo", "Ann won! Five on a row.");
    let standings: Vec<_> = scene.results[0]
        .standings
        .iter()
        .map(|it| (&*it.name, it.place, it.won))
        .collect();
    assert_eq!(standings, [("Ann", 1, true), ("Bo", 2, false)]);
    assert!(
        scene
            .client("Bo")
            .wire
            .iter()
            .any(|line| line.contains(FIVE)),
        "the moves can be copied"
    );
    assert!(scene.reading("Bo").contains("Ann won!"));

    scene.command("Ann", "bell");
    scene.assert_told("Ann", "You opened a room");
    assert!(scene.client("Ann").maps.is_none());
    scene.seconds(180);
    assert!(scene.client("Bo").maps.is_none());
    assert_eq!(scene.results.len(), 1);
}

#[test]
fn leaving_in_mid_game_loses_it() {
    let mut scene = duel("");
    scene.command("Ann", "row leave");
    scene.assert_told("Bo", "Bo won! Ann left the table");
    assert!(scene.saved_rooms.is_empty());
}

#[test]
fn a_table_that_nobody_joins_closes_and_one_waits_for_its_host() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.command("Ann", "row");
    scene.seconds(60);
    scene.assert_told("Ann", "The room has closed.");

    scene.command("Ann", "row");
    scene.quit("Ann");
    scene.command("Bo", "row join");
    scene.join("Ann");
    assert!(scene.client("Bo").bar_text().starts_with("Ann to move"));
}
