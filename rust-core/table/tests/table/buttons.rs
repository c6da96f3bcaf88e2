//! A game's buttons: when they can be used, and how that looks.

use madang_table::testing::{chat_scene, scene};
use madang_testkit::Scene;

use crate::toys::ante::Ante;
use crate::{assert_refused, duel, pixels, play};

fn lights_up(scene: &mut Scene, name: &str, spot: &str) -> bool {
    scene.look_at(name, (-200, 0));
    let plain = pixels(scene, name);
    scene.point(name, spot);
    pixels(scene, name) != plain
}

/// The colour just inside a button's edge.
fn ground(scene: &mut Scene, name: &str, spot: &str) -> u8 {
    scene.look_at(name, (-200, 0));
    let picture = scene.picture(name);
    let button = picture.spots().iter().find(|it| it.name == spot).unwrap();
    pixels(scene, name)[(button.rect.y as usize + 1) * 512 + button.rect.x as usize + 1]
}

#[test]
fn only_a_button_that_can_be_used_lights_up() {
    let mut scene = scene::<Ante>("turn=0", 2);
    let lit = |scene: &mut Scene, name| ["1", "2", "0"].map(|it| lights_up(scene, name, it));
    assert_eq!(lit(&mut scene, "Ann"), [true, false, true]);
    assert_eq!(lit(&mut scene, "Bob"), [false, false, true]);
    assert_ne!(
        ground(&mut scene, "Ann", "1"),
        ground(&mut scene, "Bob", "1")
    );
    scene.pick("Ann", "2");
    assert_refused(&mut scene, "Ann", "You cannot use that button just now.");
    scene.pick("Bob", "2");
    assert_refused(&mut scene, "Bob", "It is not your turn.");
    scene.pick("Ann", "1");
    assert_eq!(lit(&mut scene, "Bob"), [true, true, true]);
}

#[test]
fn undo_is_dimmed_until_there_is_a_move_to_take_back() {
    let mut scene = duel("turn=0");
    assert!(!lights_up(&mut scene, "Ann", "table-undo"));
    play(&mut scene, "h8");
    assert!(lights_up(&mut scene, "Ann", "table-undo"));
    assert!(!lights_up(&mut scene, "Bo", "table-undo"));
}

#[test]
fn an_amount_is_not_cut_off_a_long_label() {
    let mut scene = scene::<Ante>("", 2);
    assert!(scene.reading("Ann").contains("2000"));
}

#[test]
fn a_switch_works_out_of_turn_and_shows_that_it_is_on() {
    let mut scene = scene::<Ante>("turn=0", 2);
    let off = ground(&mut scene, "Bob", "0");
    scene.pick("Bob", "0");
    assert_ne!(ground(&mut scene, "Bob", "0"), off);
    assert_eq!(ground(&mut scene, "Ann", "0"), off);
    scene.pick("Bob", "0");
    assert_eq!(ground(&mut scene, "Bob", "0"), off);
}

#[test]
fn an_aside_wins_no_time_and_holds_up_no_bot() {
    let mut scene = scene::<Ante>("turn=10 clock=0", 2);
    scene.seconds(6);
    scene.command("Ann", "move 0");
    scene.command("Bob", "move 0");
    assert_eq!(scene.client("Ann").bar_text(), "Your move · 4 s");

    let mut scene = self::scene::<Ante>("bots=1 seat=2", 1);
    for _ in 0..4 {
        scene.command("Ann", "move 0");
        scene.ticks(3);
    }
    assert_eq!(scene.client("Ann").bar_text(), "Your move");
}

#[test]
fn chat_offers_only_the_buttons_that_can_be_used() {
    let mut scene = chat_scene::<Ante>("", 2);
    scene.assert_told("Ann", "[Stake the chips 1000] [Sit out]");
    assert!(!scene.client("Bob").was_told("Stake"));
    scene.press("Ann", "ante button 3");
    scene.assert_told("Ann", "[Stake the chips 1000] [✔ Sit out]");
    scene.press("Ann", "ante button 1");
    scene.assert_told("Bob", "[Stake the chips 1000] [Stake the chips 2000]");
}
