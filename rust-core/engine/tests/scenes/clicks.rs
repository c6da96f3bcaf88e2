//! A click says where it fell, when, and at which picture it was aimed.

use madang_engine::{Abilities, Screen, View};
use madang_render::{Color, Picture, Rect};
use madang_testkit::{Scene, id};

use crate::toys::{Puppet, WHOLE_MAPS};

const BELL: Rect = Rect::new(200, 150, 60, 60);
const RED: Color = Color::hex(0xFF0000);
const BLUE: Color = Color::hex(0x0000FF);

/// A wall of one colour, with a spot that is named after the picture's tag.
fn card(tag: u64, color: Color) -> View {
    let screen = Screen::new(4, 3, move |_| {
        let mut picture = Picture::default();
        picture.fill(Rect::new(0, 0, 512, 384), color);
        picture.spot(BELL, format!("bell-{tag}"));
        picture
    });
    View {
        screen: Some(screen.tagged(tag)),
        ..View::default()
    }
}

fn looking_at_the_bell(abilities: Abilities, names: &[&str]) -> (Scene, Puppet) {
    let (mut scene, puppet) = Puppet::start_on(abilities, names);
    puppet.show(&mut scene, names, &card(1, Color::WHITE));
    for name in names {
        scene.look_at(name, BELL.centre());
    }
    (scene, puppet)
}

fn corner(scene: &mut Scene, name: &str) -> u8 {
    scene.client(name).maps.as_ref().unwrap().pixels[0]
}

#[test]
fn a_click_is_one_event_with_its_pixel_its_spot_and_its_time() {
    let (mut scene, puppet) = looking_at_the_bell(WHOLE_MAPS, &["Ann"]);
    for (pixel, spot) in [((203, 207), Some("bell-1")), ((17, 371), None)] {
        scene.click_pixel("Ann", pixel);
        let clicks = puppet.seen().clicks;
        assert_eq!(clicks.len(), 1);
        assert_eq!(clicks[0].pixel, pixel);
        assert_eq!(clicks[0].spot.as_deref(), spot);
        assert_eq!(clicks[0].at_ms, (scene.now().0 - 2) * 50);
    }
}

/// Ann's screen has just been painted all over when the card is turned. Each player clicks so many
/// ticks after it reaches their client. Gives who clicked first, and each one's reaction time.
fn race(abilities: Abilities, delays: [u64; 2]) -> (&'static str, [u64; 2]) {
    const NAMES: [&str; 2] = ["Ann", "Bo"];
    let (mut scene, puppet) = looking_at_the_bell(abilities, &NAMES);
    puppet.show(&mut scene, &["Ann"], &card(1, BLUE));
    scene.tick();
    let before = NAMES.map(|name| corner(&mut scene, name));
    puppet.show(&mut scene, &NAMES, &card(2, RED));
    let mut seen_at = [None; 2];
    for tick in 0..40 {
        for (index, name) in NAMES.into_iter().enumerate() {
            if corner(&mut scene, name) != before[index]
                && *seen_at[index].get_or_insert(tick) + delays[index] == tick
            {
                scene.queue_press(name);
            }
        }
        scene.tick();
    }
    let clicks = puppet.seen().clicks;
    assert!(clicks.iter().all(|click| click.tag == 2));
    let first = NAMES.into_iter().find(|name| id(name) == clicks[0].player);
    let click_of = |name| clicks.iter().find(|click| click.player == id(name));
    (
        first.unwrap(),
        NAMES.map(|name| click_of(name).unwrap().reaction_ms),
    )
}

#[test]
fn the_quicker_player_has_the_shorter_reaction_time_though_painted_later() {
    assert_eq!(race(WHOLE_MAPS, [5, 7]), ("Bo", [250, 350]));
    assert_eq!(race(WHOLE_MAPS, [6, 6]), ("Bo", [300, 300]));
    let partial_maps = Abilities {
        partial_maps: true,
        ..WHOLE_MAPS
    };
    assert_eq!(race(partial_maps, [5, 7]), ("Ann", [250, 350]));
}

#[test]
fn a_game_can_tell_who_has_not_had_the_picture_yet() {
    let (mut scene, puppet) = looking_at_the_bell(WHOLE_MAPS, &["Ann", "Bo"]);
    puppet.show(&mut scene, &["Ann"], &card(1, BLUE));
    puppet.show(&mut scene, &["Ann", "Bo"], &card(2, RED));
    scene.ticks(3);
    let times = puppet.step(&mut scene, |room| {
        ["Ann", "Bo"].map(|name| room.ms_with_picture(id(name), 2))
    });
    assert_eq!(times, [None, Some(150)]);
}

#[test]
fn a_click_made_before_a_picture_was_sent_is_aimed_at_the_one_before() {
    let (mut scene, puppet) = looking_at_the_bell(WHOLE_MAPS, &["Ann"]);
    let before = corner(&mut scene, "Ann");
    puppet.show(&mut scene, &["Ann"], &card(2, RED));
    scene.tick();
    assert_ne!(corner(&mut scene, "Ann"), before);
    scene.queue_press("Ann");
    scene.backdate_queue(10);
    scene.tick();
    let click = &puppet.seen().clicks[0];
    assert_eq!((click.tag, click.spot.as_deref()), (1, Some("bell-1")));
}

#[test]
fn neither_a_repainting_nor_moving_the_screen_starts_reaction_time_anew() {
    let (mut scene, puppet) = looking_at_the_bell(WHOLE_MAPS, &["Ann"]);
    puppet.show(&mut scene, &["Ann"], &card(2, RED));
    scene.tick();
    let sent = scene.now();
    puppet.show(&mut scene, &["Ann"], &card(2, BLUE));
    scene.seconds(1);
    scene.command("Ann", "madang screen");
    scene.click_pixel("Ann", BELL.centre());
    let click = &puppet.seen().clicks[0];
    assert_eq!(click.reaction_ms, click.at_ms - sent.0 * 50);
}
