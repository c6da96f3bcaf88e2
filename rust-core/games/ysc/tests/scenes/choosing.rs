use madang_engine::{Answer, BarColor, Gesture, Hearing, Obstacle, SettingValue};
use madang_testkit::id;

use crate::{choose, choosing, gathered, start};

#[test]
fn a_word_passes_by_nods_and_the_deafen_moves_on() {
    let mut scene = choosing();
    assert_eq!(scene.deaf(), ["Ann"]);
    scene.say("Bo", "[제안] 유재석");
    scene.nod(&["Bo", "Cy"]);
    assert_eq!(scene.client("Bo").action_bar, "✔ You said yes");
    assert!(
        scene
            .client("Bo")
            .sounds
            .contains(&"minecraft:block.note_block.pling")
    );
    assert!(scene.client("Di").bar_text().contains("✔ 2  ✘ 0  … 1"));
    assert_eq!(scene.deaf(), ["Ann"]);

    scene.seconds(5);
    scene.assert_told("Di", "The word for Ann is “유재석”.");
    scene.assert_told("Ann", "Your word is chosen.");
    assert_eq!(scene.deaf(), ["Bo"]);
}

#[test]
fn the_countdown_is_a_hundred_ticks_and_a_shake_stops_it() {
    let mut scene = choosing();
    scene.say("Bo", "[suggest] Einstein");
    scene.nod(&["Bo", "Cy"]);
    assert_eq!(
        scene.client("Di").bar.as_ref().unwrap().color,
        BarColor::Green
    );
    scene.shake(&["Di"]);
    assert_eq!(
        scene.client("Di").bar.as_ref().unwrap().color,
        BarColor::Red
    );
    scene.seconds(10);

    scene.command("Di", "yes");
    assert!(scene.client("Di").bar_text().ends_with("passing · 5 s"));
    scene.ticks(99);
    assert!(scene.client("Di").bar_text().ends_with("passing · 1 s"));
    assert_eq!(scene.deaf(), ["Ann"]);
    scene.tick();
    assert_eq!(scene.deaf(), ["Bo"]);
}

#[test]
fn after_a_rejected_or_undecided_word_the_talk_goes_on() {
    let mut scene = choosing();
    scene.say("Bo", "[suggest] Einstein");
    scene.shake(&["Cy", "Di"]);
    scene.assert_told("Bo", "“Einstein” was turned down.");
    scene.say("Cy", "[suggest] Newton");
    scene.seconds(30);
    scene.assert_told("Bo", "No decision on “Newton”.");
    assert_eq!(scene.deaf(), ["Ann"]);
    choose(&mut scene, "Ann", "Mozart");
    scene.assert_told("Bo", "The word for Ann is “Mozart”.");
}

#[test]
fn a_gesture_begun_before_the_ballot_does_not_count() {
    let mut scene = choosing();
    scene.swing(&["Cy"], Gesture::Nod, 0..2);
    scene.say("Bo", "[suggest] Einstein");
    scene.swing(&["Cy"], Gesture::Nod, 2..4);
    scene.seconds(1);
    assert!(
        scene
            .client("Cy")
            .action_bar
            .contains("before the question")
    );
    assert!(scene.client("Bo").bar_text().contains("✔ 0"));
    scene.nod(&["Cy", "Ann", "Zed"]);
    assert!(
        scene.client("Bo").bar_text().contains("✔ 1  ✘ 0  … 2"),
        "only a voter's nod counts"
    );
}

#[test]
fn a_proposal_is_read_however_it_is_typed() {
    let decomposed = "[\u{110C}\u{1166}\u{110B}\u{1161}\u{11AB}] \u{1109}\u{1161}\u{1100}\u{116A}";
    for line in [
        "[제안] 사과",
        "[제안]사과",
        "[제안]: “사과”",
        "［제안］　사과",
        " [ Suggest ]  사과 ",
        "【제안】사과",
        decomposed,
    ] {
        let mut scene = choosing();
        scene.say("Bo", line);
        scene.assert_told("Cy", "Bo suggests “사과”.");
    }
}

#[test]
fn a_proposal_may_be_a_command() {
    for line in ["제안 사과", "suggest  “사과” "] {
        let mut scene = choosing();
        scene.command("Ann", line);
        scene.assert_told("Ann", "You cannot suggest your own word.");
        scene.command("Bo", line);
        scene.assert_told("Bo", "You suggest “사과”.");
        scene.assert_told("Cy", "Bo suggests “사과”.");
        scene.assert_never_sent("Ann", "사과");
    }
}

#[test]
fn a_proposal_that_cannot_be_taken_is_refused_privately() {
    let mut scene = choosing();
    scene.clear_chat();
    scene.say("Ann", "[suggest] Me");
    scene.assert_told("Ann", "You cannot suggest your own word.");
    scene.say("Bo", "[suggest]");
    scene.assert_told("Bo", "Put the word after it");
    scene.say("Bo", &format!("[suggest] {}", "가".repeat(41)));
    scene.assert_told("Bo", "at most 40 characters");
    assert_eq!(scene.client("Di").transcript(), "");

    scene.say("Bo", "[suggest] Einstein");
    scene.say("Cy", "[suggest] Newton");
    scene.assert_told("Cy", "A word is being voted on.");
    scene.assert_never_sent("Di", "Newton");
}

#[test]
fn talk_waits_five_seconds_for_discord() {
    let mut scene = gathered();
    scene.discord = None;
    let mut scene = start(scene);
    scene.say("Bo", "[suggest] Einstein");
    scene.assert_told("Bo", "Ann may still hear you");
    scene.ticks(97);
    assert!(!scene.client("Bo").was_told("headset"));
    scene.tick();
    scene.assert_told(
        "Bo",
        "Discord has not confirmed the deafen. Ann, please take your headset off!",
    );
    assert_eq!(scene.client("Ann").title_text(), "Headset off!");
    choose(&mut scene, "Ann", "Einstein");
    scene.assert_told("Ann", "Put your headset back on.");
}

#[test]
fn the_room_is_told_whenever_the_target_can_or_cannot_hear() {
    let mut scene = gathered();
    scene.discord = Some(Hearing::Hears(Obstacle::NotInVoice));
    let mut scene = start(scene);
    scene.assert_told("Bo", "Ann is not in a voice channel.");
    scene.answer(Answer::Hearing {
        player: id("Ann"),
        hearing: Hearing::Deaf,
    });
    scene.assert_told("Bo", "Ann is deafened on Discord now.");
    scene.answer(Answer::Hearing {
        player: id("Ann"),
        hearing: Hearing::Moved,
    });
    scene.assert_told("Bo", "Ann changed voice channel, and still cannot hear.");
    scene.answer(Answer::Hearing {
        player: id("Ann"),
        hearing: Hearing::Hears(Obstacle::Lifted),
    });
    scene.assert_told("Bo", "The deafen was lifted, so Ann can hear you.");

    scene.clear_chat();
    scene.answer(Answer::Hearing {
        player: id("Cy"),
        hearing: Hearing::Deaf,
    });
    assert_eq!(
        scene.client("Bo").transcript(),
        "",
        "news of someone else is late news"
    );
}

#[test]
fn after_three_minutes_and_a_warning_a_word_is_drawn() {
    let mut scene = choosing();
    scene.seconds(150);
    scene.assert_told("Bo", "30 seconds left");
    scene.ticks(599);
    assert_eq!(scene.deaf(), ["Ann"]);
    scene.tick();
    scene.assert_told("Bo", "Time is up");
    assert_eq!(scene.deaf(), ["Bo"]);
}

#[test]
fn a_ballot_that_is_open_when_time_runs_out_finishes_first() {
    for (vote, outcome) in [
        ("yes", "The word for Ann is “Einstein”"),
        ("no", "Time is up"),
    ] {
        let mut scene = choosing();
        scene.seconds(179);
        scene.say("Bo", "[suggest] Einstein");
        scene.seconds(10);
        assert_eq!(scene.deaf(), ["Ann"]);
        scene.command("Bo", vote);
        scene.command("Cy", vote);
        scene.seconds(5);
        scene.assert_told("Bo", outcome);
    }
}

#[test]
fn the_owners_words_are_drawn_too() {
    let mut scene = choosing();
    scene.set(
        "ysc.extra-words",
        SettingValue::List(vec!["our mayor".to_owned(); 50_000]),
    );
    scene.seconds(180);
    scene.assert_told("Bo", "The word for Ann is “our mayor”.");
}

#[test]
fn zero_turns_a_limit_off() {
    let mut scene = gathered();
    for key in ["ysc.talk-seconds", "ballot.limit-seconds"] {
        scene.set(key, SettingValue::Number(0));
    }
    let mut scene = start(scene);
    scene.seconds(600);
    scene.say("Bo", "[suggest] Einstein");
    scene.seconds(600);
    assert!(
        scene
            .client("Bo")
            .bar_text()
            .starts_with("Go with “Einstein”?")
    );
}
