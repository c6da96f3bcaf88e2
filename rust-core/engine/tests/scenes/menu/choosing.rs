//! Finding a game, setting its options and opening it, all by looking and clicking.

use madang_engine::{Permissions, SettingValue};
use madang_render::Rect;
use madang_testkit::Scene;

use super::{ask, assert_shown, click_on, has_screen, server, toys};

fn listed(scene: &mut Scene, name: &str) -> Vec<String> {
    let picture = scene.picture(name);
    let names = picture.lines().filter(|(_, line)| line.starts_with("Toy "));
    names.map(|(_, line)| line.to_owned()).collect()
}

#[test]
fn three_pages_show_every_game_with_its_head_count_and_length() {
    let mut scene = server(&["Ann"]);
    ask(&mut scene, "Ann", "games");
    assert_shown(
        &mut scene,
        "Ann",
        "Toy 1 1–8 players · 5 min Toy 2 1 player · 5 min",
    );
    let mut seen = Vec::new();
    for _ in 0..3 {
        seen.extend(listed(&mut scene, "Ann"));
        click_on(&mut scene, "Ann", "▶");
    }
    let all: Vec<_> = (0..toys::COUNT).map(|it| format!("Toy {it}")).collect();
    assert_eq!(seen, all);
    assert_shown(&mut scene, "Ann", "1/3");
    assert_eq!(scene.client("Ann").transcript(), "");
}

#[test]
fn the_games_that_suit_those_online_come_first_until_another_count_is_picked() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    ask(&mut scene, "Ann", "games 3");
    assert_eq!(listed(&mut scene, "Ann").last().unwrap(), "Toy 2");
    click_on(&mut scene, "Ann", "1");
    assert_eq!(listed(&mut scene, "Ann")[2], "Toy 2");
}

#[test]
fn a_party_sees_its_own_games_first_and_is_seated_by_its_hosts_click() {
    let mut scene = server(&["Ann", "Bo", "Cy", "Di"]);
    scene.gather("party", &["Ann", "Bo"]);
    ask(&mut scene, "Ann", "games 3");
    assert_eq!(listed(&mut scene, "Ann").last().unwrap(), "Toy 28");
    ask(&mut scene, "Ann", "games toy1");
    click_on(&mut scene, "Ann", "Open a room");
    for name in ["Ann", "Bo"] {
        assert_eq!(scene.reading(name), "0 moves");
    }
}

#[test]
fn a_game_that_is_disabled_or_withheld_is_nowhere_to_be_seen() {
    let mut scene = server(&[]);
    scene.join_as("Ann", "en_us", Permissions::PLAYER.without_game("toy0"));
    ask(&mut scene, "Ann", "games toy1");
    scene.set(
        "games.disabled",
        SettingValue::List(vec!["toy1".to_owned()]),
    );
    assert_eq!(listed(&mut scene, "Ann")[0], "Toy 2");
    scene.clear_chat();
    for line in ["games chat", "madang help toy0", "madang help toy1"] {
        scene.command("Ann", line);
    }
    for (game, name) in [("toy0", "Toy 0"), ("toy1", "Toy 1")] {
        assert!(!scene.client("Ann").was_told(game));
        scene.command("Ann", &format!("{game} rules"));
        scene.assert_told("Ann", &format!("{name} is not on offer"));
    }
}

#[test]
fn a_game_is_opened_with_the_options_that_were_clicked() {
    let mut scene = server(&["Ann", "Bo"]);
    ask(&mut scene, "Ann", "games");
    for words in ["Toy 1", "HANDS", "5 hands", "3 hands", "BOTS", "2 bots"] {
        click_on(&mut scene, "Ann", words);
    }
    assert_shown(&mut scene, "Ann", "Opens a room for toy number 1");
    assert_shown(&mut scene, "Ann", "SEATS 8 seats HANDS 3 hands BOTS 2 bots");
    assert_eq!(scene.client("Bo").transcript(), "");
    click_on(&mut scene, "Ann", "Open a room");

    let mut typed = server(&["Ann", "Bo"]);
    typed.command("Ann", "toy1 hands=3 bots=2");
    typed.assert_told("Bo", "3 hands, 8 seats and 2 bots");
    for name in ["Ann", "Bo"] {
        assert_eq!(scene.client(name).chat, typed.client(name).chat);
    }
}

#[test]
fn a_new_choice_drops_only_the_old_ones_that_cannot_go_with_it() {
    let mut scene = server(&["Ann"]);
    ask(&mut scene, "Ann", "games toy1 bots=6 hands=5");
    click_on(&mut scene, "Ann", "4 seats");
    assert_shown(&mut scene, "Ann", "SEATS 4 seats HANDS 5 hands BOTS 0 bots");
    assert_shown(&mut scene, "Ann", "1–4 players");
}

#[test]
fn the_host_changes_the_rooms_options_and_starts_it_and_a_guest_only_looks() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.gather("toy1 hands=3", &["Ann", "Bo"]);
    ask(&mut scene, "Bo", "games toy1");
    click_on(&mut scene, "Bo", "4 seats");
    scene.assert_told("Bo", "Only the room's host");

    ask(&mut scene, "Ann", "games");
    assert_shown(&mut scene, "Ann", "2 so far");
    click_on(&mut scene, "Ann", "4 seats");
    assert!(scene.client("Bo").bar_text().contains("3 hands, 4 seats"));
    assert_shown(&mut scene, "Bo", "SEATS 4 seats HANDS 3 hands");

    click_on(&mut scene, "Ann", "Start");
    for name in ["Ann", "Bo"] {
        assert_eq!(scene.reading(name), "0 moves");
    }
}

#[test]
fn the_menu_leads_out_of_a_room_for_another_game() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "toy1");
    ask(&mut scene, "Ann", "games toy2");
    click_on(&mut scene, "Ann", "Leave the room");
    click_on(&mut scene, "Ann", "Open a room");
    assert_eq!(scene.reading("Ann"), "0 moves");
}

#[test]
fn typing_a_spots_name_does_what_clicking_it_does() {
    for start in ["games", "games toy1", "toy1 rules 2"] {
        let opened = || {
            let mut scene = server(&["Ann"]);
            ask(&mut scene, "Ann", start);
            scene
        };
        let picture = opened().picture("Ann");
        // The tiles are all alike, and so are the head counts.
        let step = picture.spots().len() / 12 + 1;
        for spot in picture.spots().iter().step_by(step) {
            let mut clicked = opened();
            clicked.pick("Ann", &spot.name);
            let mut typed = opened();
            typed.point("Ann", &spot.name);
            typed.command("Ann", &spot.name);
            let [clicked, typed] = [clicked, typed].map(|mut scene| {
                let reading = has_screen(&mut scene, "Ann").then(|| scene.reading("Ann"));
                (reading, scene.client("Ann").transcript())
            });
            assert_eq!(clicked, typed, "{}", spot.name);
        }
    }
}

#[test]
fn it_can_all_be_typed_in_korean() {
    let mut scene = server(&[]);
    scene.join_as("Min", "ko_kr", Permissions::PLAYER);
    ask(&mut scene, "Min", "게임 인원 3");
    assert_shown(&mut scene, "Min", "장난감 1 1~8명 · 5분 장난감 3");
    ask(&mut scene, "Min", "게임 장난감1 설정 2 3");
    ask(&mut scene, "Min", "게임 장난감1 열기");
    scene.assert_told("Min", "5 hands");
    ask(&mut scene, "Min", "장난감1 규칙");
    assert_shown(&mut scene, "Min", "먼저 끝내면 이겨요");
    ask(&mut scene, "Min", "게임 닫기");
    assert!(!has_screen(&mut scene, "Min"));
    assert_eq!(scene.complete("Min", "게임 닫"), ["닫기"]);
}

#[test]
fn every_one_of_very_many_options_and_values_can_be_reached() {
    let mut scene = server(&["Ann"]);
    ask(&mut scene, "Ann", "games toy3");
    for (prefix, last) in [
        ("games toy3 option ", "30"),
        ("games toy3 option 30 ", "100"),
    ] {
        for _ in 0..12 {
            let picture = scene.picture("Ann");
            for spot in picture.spots() {
                assert_eq!(
                    spot.rect.overlap(Rect::new(0, 0, 512, 384)),
                    Some(spot.rect)
                );
            }
            let numbers = picture.spots().iter().filter_map(|spot| {
                let number = spot.name.strip_prefix(prefix)?;
                number.parse::<u32>().ok()
            });
            scene.pick("Ann", &format!("{prefix}{}", numbers.max().unwrap()));
        }
        scene.point("Ann", &format!("{prefix}{last}"));
    }
    assert_shown(&mut scene, "Ann", "99 a-long");
}

#[test]
fn what_cannot_be_understood_is_refused_with_the_reason() {
    let mut scene = server(&["Ann"]);
    for (line, reason) in [
        ("games tyo1", "no game called “tyo1”"),
        ("games players none", "Say how many will play"),
        ("games players 0", "Say how many will play"),
        ("games toy1 option 9 1", "no such option"),
        (
            "games toy1 option 1 99999999999999999999999",
            "is not a page's number",
        ),
        ("games toy1 fast", "That does not go."),
        ("games toy2 hands=3", "no such option"),
        ("toy1 rules first", "“first” is not a page's number"),
    ] {
        scene.clear_chat();
        scene.command("Ann", line);
        scene.assert_told("Ann", reason);
        assert!(!has_screen(&mut scene, "Ann"), "{line}");
    }
    ask(&mut scene, "Ann", "games 4000000000");
    assert_shown(&mut scene, "Ann", "3/3");
}

#[test]
fn a_game_whose_options_panic_can_still_be_opened() {
    let mut scene = server(&["Ann"]);
    ask(&mut scene, "Ann", "games toy4");
    click_on(&mut scene, "Ann", "Open a room");
    scene.assert_told("Ann", "You opened a room");
}
