//! A screen that moves is drawn again and again, for as long as its game says.

use madang_engine::{Abilities, Screen, Tick, Ticks, View};
use madang_render::{Color, Picture, Rect};
use parking_lot::Mutex;
use std::sync::Arc;

use crate::toys::{Puppet, WHOLE_MAPS};

/// When each picture of a motion was drawn, in ticks from its start. Each changes two maps by two.
fn frames(partial_maps: bool, length: Ticks) -> Vec<u32> {
    let abilities = Abilities {
        partial_maps,
        ..WHOLE_MAPS
    };
    let (mut scene, puppet) = Puppet::start_on(abilities, &["Ann"]);
    let drawn = Arc::new(Mutex::new(Vec::<Tick>::new()));
    let screen = Screen::new(2, 2, {
        let drawn = drawn.clone();
        move |sight| {
            drawn.lock().push(sight.now);
            let mut picture = Picture::default();
            picture.fill(
                Rect::new(100, 100, 40 + sight.now.0 as i32, 50),
                Color::WHITE,
            );
            picture.fill(
                Rect::new(100 - sight.now.0 as i32, 100, 1, 50),
                Color::WHITE,
            );
            picture
        }
    });
    let view = |screen| View {
        screen: Some(screen),
        ..View::default()
    };
    puppet.show(&mut scene, &["Ann"], &view(screen.clone()));
    scene.settle();
    drawn.lock().clear();

    let start = scene.now() + Ticks(1);
    puppet.show(
        &mut scene,
        &["Ann"],
        &view(screen.moving_until(start + length)),
    );
    scene.seconds(3);
    drawn.lock().iter().map(|&now| (now - start).0).collect()
}

#[test]
fn it_is_drawn_every_other_tick_and_last_at_its_end_or_later() {
    assert_eq!(frames(true, Ticks(8)), [0, 2, 4, 6, 8]);
    assert_eq!(frames(true, Ticks(5)), [0, 2, 4, 6]);
}

#[test]
fn a_host_that_sends_whole_maps_gets_fewer_pictures_and_still_the_last() {
    assert_eq!(frames(false, Ticks(12)), [0, 5, 10, 15]);
}
