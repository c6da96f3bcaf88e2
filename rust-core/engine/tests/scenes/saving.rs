//! A room is saved without its game being written out on the tick.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use madang_engine::{Record, Request};

use crate::toys::Puppet;

#[test]
fn the_last_save_is_what_the_game_resumes_from() {
    let (mut scene, puppet) = Puppet::start(&["Ann", "Bo"]);
    puppet.step(&mut scene, |room| {
        room.save_room(6, || "first".to_owned());
        room.save_room(7, || "\"둘째\"".to_owned());
    });
    scene.restart();
    scene.join("Bo");
    let record = Record {
        version: 7,
        data: "\"둘째\"".to_owned(),
    };
    assert_eq!(puppet.seen().resumed_from, Some(record));
}

#[test]
fn the_tick_leaves_the_writing_to_whoever_serves_the_request() {
    let (mut scene, puppet) = Puppet::start(&["Ann"]);
    scene.saves_rooms = false;
    let is_written = Arc::new(AtomicBool::new(false));
    let write = {
        let is_written = is_written.clone();
        move || {
            is_written.store(true, Ordering::Relaxed);
            String::new()
        }
    };
    puppet.step(&mut scene, |room| {
        room.save_room(1, write);
        room.save_room(1, || panic!("this game cannot be written"));
    });
    assert!(!is_written.load(Ordering::Relaxed));

    let mut outcomes = Vec::new();
    for request in scene.requests {
        if let Request::SaveRoom { record, .. } = request {
            outcomes.push(record.evaluate().is_some());
        }
    }
    assert!(is_written.load(Ordering::Relaxed));
    assert_eq!(outcomes, [true, false]);
}
