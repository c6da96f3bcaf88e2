//! Packs under fresh names.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use madang_media_server::FreshPacks;
use serde_json::{Value, json};
use zip::ZipArchive;

use crate::harness::Harness;

#[test]
fn a_pack_stays_while_it_is_held_and_no_name_comes_twice() {
    let harness = Harness::new();
    let sound = harness.cut("madang:canon", 0, 1).unwrap().sound;
    let leftover = sound.path.with_file_name("leftover.zip");
    let long_ago = SystemTime::now() - Duration::from_secs(60);
    File::create(&leftover)
        .unwrap()
        .set_modified(long_ago)
        .unwrap();

    let packs = FreshPacks::new(harness.data.path().join("cache"));
    let make = || {
        packs
            .make("Songs", &[sound.clone(), sound.clone()])
            .unwrap()
    };
    let held = make();
    let dropped = make().pack.file.path.clone();
    let last = make();
    let left = [&held.pack.file.path, &dropped, &leftover].map(|path| fs::exists(path).unwrap());
    assert_eq!(left, [true, false, false]);
    assert_ne!(held.events[0], held.events[1]);
    assert!(held.events.iter().all(|event| !last.events.contains(event)));
}

#[test]
fn clients_before_and_after_1_21_9_find_their_fields() {
    let harness = Harness::new();
    let packs = FreshPacks::new(harness.data.path().join("cache"));
    let fresh = packs.make("Songs", &[]).unwrap();
    let mut zip = ZipArchive::new(File::open(&fresh.pack.file.path).unwrap()).unwrap();
    let about: Value = serde_json::from_reader(zip.by_name("pack.mcmeta").unwrap()).unwrap();
    let about = &about["pack"];
    assert_eq!(about["supported_formats"], json!([about["min_format"], 64]));
    assert_eq!(about["pack_format"], about["min_format"]);
    assert!((15..=64).contains(&about["pack_format"].as_u64().unwrap()));
}
