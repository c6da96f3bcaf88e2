use madang_testkit::Scene;

use crate::{
    PLAYERS, WORDS, agree, assert_turn, choose, choosing, playing, server, start, succeed,
    words_seen_by,
};

fn assert_knows_no_word(scene: &mut Scene, name: &str) {
    for word in WORDS {
        scene.assert_never_sent(name, word);
    }
}

#[test]
fn one_who_comes_while_words_are_chosen_joins_the_talk_and_gets_the_last_word() {
    let mut scene = choosing();
    scene.command("Zed", "ysc join");
    scene.assert_told("Zed", "Ann cannot hear you now.");
    for (target, word) in PLAYERS.into_iter().zip(WORDS) {
        choose(&mut scene, target, word);
    }
    assert_eq!(scene.deaf(), ["Zed"]);
    choose(&mut scene, "Zed", "Mozart");
    assert_eq!(scene.client("Zed").title_text(), "Einstein");
    scene.assert_never_sent("Zed", "Mozart");
}

#[test]
fn one_who_comes_during_a_turn_sees_no_word_until_it_is_over() {
    let mut scene = playing();
    scene.command("Zed", "ysc join");
    scene.command("Zed", "ysc words");
    scene.assert_told("Zed", "when this turn is over");
    scene.say("Bo", "Einstein is easy");
    assert_turn(&mut scene, "Ann");
    assert_knows_no_word(&mut scene, "Zed");

    scene.command("Ann", "pass");
    assert_eq!(scene.deaf(), ["Zed"]);
    scene.tick();
    choose(&mut scene, "Zed", "Mozart");
    assert_eq!(scene.client("Zed").title_text(), "유재석");
}

#[test]
fn one_who_must_judge_an_answer_is_shown_the_word() {
    let mut scene = playing();
    scene.command("Zed", "ysc join");
    scene.command("Ann", "guess");
    scene.assert_told("Zed", "Is Ann right?");
    assert_eq!(scene.client("Zed").title_text(), "Einstein");
}

#[test]
fn in_the_quick_mode_a_latecomer_is_dealt_a_word_after_the_turn() {
    let mut scene = server(&["Ann", "Bo", "Zed"]);
    scene.gather("ysc quick", &["Ann", "Bo"]);
    let mut scene = start(scene);
    scene.command("Zed", "ysc join");
    for name in ["Ann", "Bo"] {
        scene.command(name, "pass");
    }
    assert_turn(&mut scene, "Zed");
    let word = words_seen_by(&mut scene, "Ann")["Zed"].clone();
    assert_eq!(scene.client("Bo").title_text(), word);
    scene.assert_never_sent("Zed", &word);
}

#[test]
fn once_somebody_has_won_a_latecomer_watches_to_the_end() {
    let mut scene = playing();
    succeed(&mut scene, "Ann");
    scene.command("Zed", "ysc join");
    scene.assert_told("Zed", "You are watching");
    assert!(scene.client("Zed").bar_text().starts_with("Bo is asking"));
    assert_knows_no_word(&mut scene, "Zed");

    for name in ["Bo", "Cy", "Di"] {
        succeed(&mut scene, name);
    }
    scene.assert_told("Zed", "2. Bo: 유재석");
}

#[test]
fn a_spectator_sees_no_word_and_can_pass_none_on() {
    let mut scene = choosing();
    scene.command("Zed", "ysc watch");
    scene.say("Bo", "how about Einstein");
    for (target, word) in PLAYERS.into_iter().zip(WORDS) {
        choose(&mut scene, target, word);
    }
    scene.say("Bo", "Einstein is easy");
    scene.command("Ann", "guess");
    assert_eq!(scene.client("Zed").title, None);
    assert_knows_no_word(&mut scene, "Zed");

    scene.say("Zed", "I heard Einstein");
    scene.assert_never_sent("Ann", "Einstein");
}

#[test]
fn one_who_left_was_told_their_word_and_comes_back_to_a_new_one() {
    let mut scene = playing();
    scene.command("Di", "ysc leave");
    scene.assert_told("Di", "Your word was “소”.");
    scene.command("Di", "ysc join");
    scene.command("Ann", "pass");
    scene.tick();
    choose(&mut scene, "Di", "Mozart");
    scene.console_command("ysc stop");
    scene.assert_told("Ann", "Di: Mozart");
    assert!(!scene.client("Ann").was_told("Di: 소"));
}

#[test]
fn one_who_gave_up_comes_back_only_to_vote() {
    let mut scene = playing();
    for line in ["ysc giveup", "ysc leave", "ysc join"] {
        scene.command("Di", line);
    }
    scene.command("Ann", "guess");
    agree(&mut scene, &["Cy", "Di"]);
    assert_turn(&mut scene, "Bo");
}

#[test]
fn one_who_keeps_leaving_and_joining_watches() {
    let mut scene = playing();
    for _ in 0..3 {
        scene.command("Di", "ysc leave");
        scene.command("Di", "ysc join");
    }
    scene.assert_told("Di", "Wait a little to join again.");
    assert_eq!(scene.client("Di").title, None);
}
