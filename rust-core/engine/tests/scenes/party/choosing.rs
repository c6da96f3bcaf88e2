use super::{FIVE, finish, party};
use crate::with_bar;

#[test]
fn the_party_shakes_off_one_game_and_nods_for_the_next() {
    let mut scene = party(&FIVE);
    scene.command("Ann", "party next");
    let first = scene.client("Ed").title_text().to_owned();
    scene.seconds(2);
    scene.shake(&FIVE[..3]);
    let second = scene.client("Ed").title_text().to_owned();
    assert_ne!(first, second);

    scene.seconds(2);
    scene.nod(&FIVE[2..]);
    let runners = with_bar(&mut scene, &FIVE, "Running").len();
    assert_eq!(runners, if second == "Relay" { 5 } else { 4 });
    assert_eq!(scene.client("Ed").title, None);
}

#[test]
fn only_games_that_fit_the_head_count_are_offered() {
    let mut scene = party(&FIVE[..2]);
    scene.command("Ann", "party next");
    assert_eq!(scene.client("Bo").title_text(), "Dash");

    scene.command("Bo", "no");
    scene.assert_told("Bo", "Those were all the games");
}

#[test]
fn the_game_just_played_is_offered_last() {
    let mut scene = party(&FIVE[..3]);
    for _ in 0..4 {
        scene.command("Ann", "relay");
        finish(&mut scene, &FIVE[..2]);
        scene.command("Ann", "party next");
        assert_eq!(scene.client("Bo").title_text(), "Dash");
    }
}

#[test]
fn when_time_is_up_those_who_answered_decide() {
    let mut scene = party(&FIVE);
    scene.command("Ann", "party next");
    scene.command("Bo", "yes");
    scene.seconds(21);

    assert!(with_bar(&mut scene, &FIVE, "Running").len() >= 4);
}

#[test]
fn with_no_answer_the_choosing_ends() {
    let mut scene = party(&FIVE);
    scene.command("Bo", "party next");
    scene.assert_told("Bo", "Only the party's host");
    scene.command("Ann", "party next");
    scene.seconds(21);

    scene.assert_told("Ed", "No game was chosen");
    assert_eq!(scene.client("Ed").bar, None);
    assert_eq!(scene.watched(), [""; 0]);
}
