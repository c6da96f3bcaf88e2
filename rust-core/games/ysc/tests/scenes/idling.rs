use crate::{
    PLAYERS, assert_turn, choose, choosing, gather, gathered, playing, server, start, succeed,
};

#[test]
fn an_idle_friend_costs_one_time_out_and_plays_on_when_they_move() {
    let mut scene = playing();
    scene.seconds(120);
    scene.assert_told("Bo", "Ann is away");
    for _ in 0..3 {
        for name in ["Bo", "Cy", "Di"] {
            assert_turn(&mut scene, name);
            scene.command(name, "pass");
        }
    }
    scene.pose("Ann").yaw += 20.0;
    for name in ["Bo", "Cy", "Di"] {
        scene.command(name, "pass");
    }
    assert_turn(&mut scene, "Ann");
    scene.assert_never_sent("Ann", "Einstein");
}

#[test]
fn the_game_ends_when_only_the_idle_are_left_guessing() {
    let mut scene = playing();
    for name in ["Ann", "Bo", "Cy"] {
        succeed(&mut scene, name);
    }
    scene.seconds(121);
    scene.assert_told("Di", "– Di: 소 (1 turn, 0 wrong)");
    assert_eq!(scene.results[0].standings[3].place, 4);
}

#[test]
fn a_target_who_goes_away_is_undeafened_and_gets_a_word_on_return() {
    let mut scene = choosing();
    scene.command("Ann", "ysc away");
    scene.tick();
    scene.assert_told("Bo", "Stop talking about the word!");
    for (target, voters) in [
        ("Bo", ["Cy", "Di"]),
        ("Cy", ["Bo", "Di"]),
        ("Di", ["Bo", "Cy"]),
    ] {
        assert_eq!(scene.deaf(), [target]);
        scene.command(voters[0], "suggest Mozart");
        crate::agree(&mut scene, &voters);
    }
    assert_turn(&mut scene, "Bo");
    scene.say("Ann", "back");
    scene.command("Bo", "pass");
    scene.tick();
    choose(&mut scene, "Ann", "Einstein");
    scene.assert_told("Ann", "Your word is chosen.");
}

#[test]
fn one_who_is_idle_from_the_start_is_never_waited_for() {
    let mut scene = gathered();
    scene.command("Bo", "ysc away");
    let mut scene = start(scene);
    scene.say("Cy", "[suggest] Einstein");
    crate::agree(&mut scene, &["Cy", "Di"]);
    assert_eq!(scene.deaf(), ["Cy"]);
}

#[test]
fn nobody_waits_for_the_idle_to_choose_a_word() {
    let mut scene = server(&["Ann", "Bo"]);
    gather(&mut scene, &["Ann", "Bo"]);
    scene.command("Bo", "ysc away");
    let mut scene = start(scene);
    scene.assert_told("Ann", "so I picked your word");
    assert_turn(&mut scene, "Ann");
}

#[test]
fn a_break_that_everyone_takes_is_kept_for_five_minutes() {
    for (seconds, is_kept) in [(299, true), (301, false)] {
        let mut scene = playing();
        for name in PLAYERS {
            scene.command(name, "ysc away");
        }
        scene.seconds(seconds);
        scene.say("Cy", "back");
        assert_eq!(
            scene.client("Cy").bar_text().starts_with("You are asking"),
            is_kept
        );
        assert_eq!(scene.results.is_empty(), is_kept);
    }
}
