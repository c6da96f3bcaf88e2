use crate::{agree, assert_turn, choose, choosing, playing};

#[test]
fn a_target_who_disconnects_is_undeafened_and_goes_last() {
    let mut scene = choosing();
    scene.say("Bo", "[suggest] Einstein");
    scene.nod(&["Bo", "Cy"]);
    scene.quit("Ann");
    assert_eq!(scene.deaf(), ["Bo"]);
    scene.assert_told("Cy", "Bo is the host now.");
    scene.assert_told("Cy", "Stop talking about the word! Ann can hear you again.");
    scene.seconds(6);
    assert!(
        !scene.client("Cy").was_told("The word for"),
        "the ballot was cancelled"
    );

    scene.join("Ann");
    scene.assert_told("Ann", "Talk it over");
    for target in ["Bo", "Cy", "Di", "Ann"] {
        assert_eq!(scene.deaf(), [target]);
        choose(&mut scene, target, "Mozart");
    }
    assert_turn(&mut scene, "Bo");
}

#[test]
fn a_player_with_no_word_holds_nobody_up_and_gets_one_on_return() {
    let mut scene = choosing();
    scene.quit("Di");
    for target in ["Ann", "Bo", "Cy"] {
        choose(&mut scene, target, "Mozart");
    }
    assert_turn(&mut scene, "Ann");
    scene.join("Di");
    scene.command("Ann", "pass");
    assert_eq!(scene.deaf(), ["Di"]);
}

#[test]
fn an_absent_voter_is_left_out_and_comes_back_unanswered() {
    let mut scene = playing();
    scene.command("Ann", "guess");
    scene.command("Bo", "no");
    scene.quit("Bo");
    assert!(scene.client("Cy").bar_text().contains("✔ 0  ✘ 0  … 2"));
    scene.join("Bo");
    scene.assert_told("Bo", "Is Ann right?");
    assert!(scene.client("Cy").bar_text().contains("✔ 0  ✘ 0  … 3"));
    assert_eq!(scene.client("Bo").title_text(), "Einstein");
}

#[test]
fn a_ballot_with_no_voters_waits() {
    let mut scene = playing();
    scene.command("Ann", "guess");
    for name in ["Bo", "Cy", "Di"] {
        scene.quit(name);
    }
    scene.seconds(50);
    scene.join("Di");
    agree(&mut scene, &["Di"]);
    scene.assert_told("Ann", "Ann got it");
}

#[test]
fn turns_skip_an_absent_player_who_has_left_after_a_minute() {
    let mut scene = playing();
    scene.quit("Ann");
    assert_turn(&mut scene, "Bo");
    for name in ["Bo", "Cy", "Di"] {
        scene.command(name, "pass");
    }
    assert_turn(&mut scene, "Bo");
    scene.ticks(1196);
    assert!(!scene.client("Bo").was_told("Ann left"));
    scene.tick();
    scene.assert_told("Bo", "Ann left the room.");
    scene.join("Ann");
    assert_eq!(scene.client("Ann").title, None);
}

#[test]
fn the_game_waits_for_its_last_guesser() {
    let mut scene = playing();
    for name in ["Bo", "Cy", "Di"] {
        scene.command(name, "ysc giveup");
    }
    scene.quit("Ann");
    assert_eq!(
        scene.client("Bo").bar_text(),
        "Waiting for a player to come back"
    );
    scene.join("Ann");
    assert_turn(&mut scene, "Ann");
    scene.quit("Ann");
    scene.seconds(60);
    scene.assert_told("Bo", "Ann (left): Einstein");
}
