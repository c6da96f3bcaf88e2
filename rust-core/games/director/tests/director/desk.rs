use madang_engine::{Abilities, Block, Permissions};

use crate::*;

/// Where the card's heading begins.
fn heading(scene: &mut Scene) -> i32 {
    scene
        .picture(ANN)
        .lines()
        .find(|(rect, line)| rect.y > 46 && line.starts_with('D'))
        .unwrap()
        .0
        .x
}

#[test]
fn the_card_leans_further_as_the_head_turns_and_the_meters_show_what_would_move() {
    let mut scene = first_card();
    assert!(!scene.reading(ANN).contains("▲2"));
    let places = [-300, 150, 190, 256, 320, 360, 900].map(|x| {
        scene.look_at(ANN, (x, 180));
        heading(&mut scene)
    });
    assert!(places.is_sorted_by(|one, next| one < next), "{places:?}");
    assert_shown(&mut scene, "▲2");
    assert_shown(&mut scene, "Cover +2 · Contamination +1");
    assert_eq!(signatures(&scene), 0);
}

#[test]
fn a_click_signs_the_side_that_is_faced_and_a_click_in_the_middle_signs_nothing() {
    let mut scene = first_card();
    scene.press_button(ANN);
    scene.ticks(15);
    assert_eq!(signatures(&scene), 0);
    scene.look_at(ANN, (-200, 180));
    scene.press_button(ANN);
    assert_shown(&mut scene, "SIGNED");
    assert_eq!(
        (
            signatures(&scene),
            &stored(&scene, "director-run")["goods"]["force"]
        ),
        (1, &2.into())
    );
}

#[test]
fn a_doubled_click_does_not_sign_the_next_card() {
    let mut scene = first_card();
    scene.look_at(ANN, (500, 180));
    scene.press_button(ANN);
    scene.ticks(6);
    scene.press_button(ANN);
    scene.ticks(15);
    assert_eq!(signatures(&scene), 1);
    scene.click_pixel(ANN, (440, 180));
    assert_eq!(signatures(&scene), 2);
}

#[test]
fn a_card_stands_upright_wherever_the_head_rests_and_is_signed_only_after_it_moves() {
    let upright = heading(&mut first_card());
    for rest in [(150, 180), (340, 200), (450, 338), (-30, 100)] {
        let mut scene = server();
        arrive(&mut scene);
        scene.look_at(ANN, rest);
        scene.command(ANN, "director new");
        scene.ticks(15);
        scene.look_at(ANN, (rest.0 + 9, rest.1 - 5));
        assert_eq!(heading(&mut scene), upright);
        scene.press_button(ANN);
        scene.ticks(15);
        assert_eq!(signatures(&scene), 0);

        scene.look_at(ANN, (256, 180));
        scene.click_pixel(ANN, rest);
        assert_eq!(signatures(&scene), 1);
        scene.ticks(20);
        scene.press_button(ANN);
        assert_eq!(signatures(&scene), 1);
    }
}

#[test]
fn nothing_is_said_in_chat_while_the_screen_is_up_though_older_records_have_chat_on() {
    let mut scene = first_card();
    scene.quit(ANN);
    let preferences = scene.records.get_mut(&key("director-preferences")).unwrap();
    preferences.data = include_str!("samples/preferences-1.json").to_owned();
    arrive(&mut scene);
    assert!(!scene.client(ANN).was_told("Welcome to the Bureau"));
    scene.clear_chat();
    for name in ["desk", "left/2"] {
        pick(&mut scene, name);
    }
    assert_eq!(signatures(&scene), 1);
    assert_eq!(scene.client(ANN).transcript(), "");
}

#[test]
fn chat_takes_over_on_a_host_without_screens_and_where_there_is_no_room() {
    let mut scene = Scene::with(vec![director()], Abilities::default(), 0);
    arrive(&mut scene);
    scene.press(ANN, "director new");
    scene.assert_told(ANN, "[A grand inauguration]");

    let abilities = Abilities {
        screens: true,
        reads_blocks: true,
        ..Abilities::default()
    };
    let mut scene = Scene::with(vec![director()], abilities, 0);
    scene.world.fill([-9, -9, -9], [9, 9, 9], Block::Solid);
    arrive(&mut scene);
    scene.assert_told(ANN, "no room for the screen");
    scene.press(ANN, "director new");
    scene.press(ANN, "director sign");
    assert_eq!(signatures(&scene), 1);
}

#[test]
fn a_chat_button_signs_its_own_card_and_no_other() {
    let mut scene = first_card();
    scene.command(ANN, "director switch chat");
    scene.assert_told(ANN, "[A grand inauguration] [Deny that I was appointed]");
    let button = scene.button(ANN, "director sign");
    scene.click(ANN, &button);
    scene.click(ANN, &button);
    assert_eq!(
        (
            signatures(&scene),
            &stored(&scene, "director-run")["goods"]["cover"]
        ),
        (1, &2.into())
    );
}

#[test]
fn it_can_all_be_typed_in_korean_and_a_disabled_side_says_why() {
    let mut scene = server();
    scene.join_as(ANN, "ko_kr", Permissions::PLAYER);
    scene.command(ANN, "국장");
    scene.ticks(3);
    for line in [
        "새게임",
        "결재 왼쪽",
        "결재 오른쪽",
        "결재 오른쪽",
        "결재 매수",
    ] {
        scene.command(ANN, &format!("국장 {line}"));
    }
    scene.assert_told(ANN, "비용을 치를 수 없어요");
    scene.assert_told(ANN, "서류를 결재합니다: 왼쪽, 오른쪽, 위");
    assert_eq!(signatures(&scene), 2);
}

#[test]
fn looking_up_shelves_a_project() {
    let mut scene = first_card();
    for _ in 0..4 {
        scene.command(ANN, "director sign left");
    }
    scene.ticks(15);
    scene.look_at(ANN, (256, -150));
    scene.press_button(ANN);
    assert_shown(&mut scene, "SHELVED");
    assert_eq!(signatures(&scene), 5);
}

#[test]
fn a_new_game_over_a_run_in_progress_is_asked_for_twice_and_has_no_lessons() {
    let mut scene = first_card();
    for name in ["left/1", "title", "new"] {
        pick(&mut scene, name);
    }
    assert_shown(&mut scene, "A run is in progress");
    assert_eq!(signatures(&scene), 1);
    pick(&mut scene, "new");
    assert_eq!(
        (
            signatures(&scene),
            &stored(&scene, "director-run")["lessons"]
        ),
        (0, &serde_json::json!([]))
    );
}

#[test]
fn chat_and_sounds_can_be_switched_off() {
    let mut scene = first_card();
    for name in [
        "title", "settings", "chat", "chat", "sound", "title", "desk",
    ] {
        pick(&mut scene, name);
    }
    scene.clear_chat();
    pick(&mut scene, "left/2");
    assert!(scene.client(ANN).chat.is_empty() && scene.client(ANN).sounds.is_empty());
    assert_eq!(signatures(&scene), 1);
}
