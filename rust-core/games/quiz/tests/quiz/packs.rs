//! What each resource pack holds.

use std::collections::BTreeSet;

use madang_engine::PackStatus;

use crate::harness::{Harness, file_of};
use crate::media::LIVELY;

const MEBIBYTE: u64 = 1 << 20;

/// Ann skips through a whole quiz, loading each pack that she is offered. Gives its sound events.
fn play_through(quiz: &mut Harness, songs: usize) -> Vec<String> {
    quiz.start(&format!("musicquiz {songs}"));
    quiz.deliver();
    let mut sounds = Vec::new();
    for _ in 0..songs {
        quiz.answer_pack("Ann", PackStatus::Loaded);
        sounds.push(quiz.next_sound());
        quiz.command("Ann", "musicquiz skip");
        quiz.seconds(7);
    }
    quiz.seconds(7);
    sounds
}

fn offers(quiz: &mut Harness) -> usize {
    quiz.sent("Ann", &["offer_pack"]).len()
}

fn different_files(sounds: &[String]) -> usize {
    let files: BTreeSet<_> = sounds.iter().map(|it| file_of(it)).collect();
    files.len()
}

#[test]
fn a_pack_holds_one_quiz_and_its_replay_however_many_songs_there_are() {
    let mut quiz = Harness::with_files(&["Ann"], 3000);
    let mut sounds = play_through(&mut quiz, 10);
    assert_eq!(quiz.media.cuts.borrow().len(), 20);
    assert!(
        quiz.media
            .cuts
            .borrow()
            .iter()
            .all(|it| (it.1, it.2) == (LIVELY, 30))
    );
    sounds.extend(play_through(&mut quiz, 10));
    assert_eq!(offers(&mut quiz), 1);
    sounds.extend(play_through(&mut quiz, 10));
    assert_eq!((offers(&mut quiz), different_files(&sounds)), (2, 30));
    assert!(
        quiz.media
            .packs
            .borrow()
            .iter()
            .all(|&size| size < 15 * MEBIBYTE)
    );
}

#[test]
fn a_song_that_comes_again_has_another_name() {
    let mut quiz = Harness::new(&["Ann"], 3);
    let sounds: Vec<_> = (0..4).flat_map(|_| play_through(&mut quiz, 2)).collect();
    assert_eq!(sounds.iter().collect::<BTreeSet<_>>().len(), 8);
    assert_eq!((offers(&mut quiz), different_files(&sounds[..4])), (2, 3));
}

#[test]
fn long_clips_leave_no_room_for_a_replay() {
    let mut quiz = Harness::new(&["Ann"], 6);
    for song in &mut quiz.media.songs {
        song.seconds = 200;
    }
    quiz.play("musicquiz 3");
    assert_eq!(quiz.media.cuts.borrow().len(), 3);
}

#[test]
fn a_replay_follows_an_edit_of_the_list() {
    let mut quiz = Harness::new(&["Ann"], 1);
    play_through(&mut quiz, 1);
    quiz.media.songs[0].file = 4;
    assert_eq!(file_of(&play_through(&mut quiz, 1)[0]), "4");
}

#[test]
fn a_song_that_cannot_be_cut_is_made_up_for() {
    let mut quiz = Harness::new(&["Ann"], 6);
    quiz.media.damaged = vec!["0", "2", "4"];
    assert_eq!(different_files(&play_through(&mut quiz, 3)), 3);
}

#[test]
fn an_export_is_in_small_packs_and_a_long_quiz_goes_from_one_to_the_next() {
    let mut quiz = Harness::with_files(&["Ann"], 108);
    quiz.songs_command("export");
    let sizes = quiz.media.exported_packs.borrow().clone();
    assert!(sizes.len() == 3 && sizes.iter().all(|&size| size < 15 * MEBIBYTE));

    quiz.media.unlisted.push("Added since.mp3".to_owned());
    let mut sounds = play_through(&mut quiz, 10);
    assert_eq!(offers(&mut quiz), 1);
    sounds.extend(play_through(&mut quiz, 40));
    assert_eq!((offers(&mut quiz), different_files(&sounds)), (3, 50));
    let exported = quiz.media.exported.borrow();
    assert!(sounds.iter().all(|sound| exported.contains_key(sound)));
    assert!(quiz.media.packs.borrow().is_empty());
}

#[test]
fn an_export_from_before_lively_stretches_still_plays() {
    let mut quiz = Harness::new(&["Ann"], 1);
    let from_the_beginning = "madang:0+16:0".to_owned();
    let exported = quiz.media.exported.get_mut();
    exported.insert(from_the_beginning.clone(), "e000".to_owned());
    assert_eq!(play_through(&mut quiz, 1), [from_the_beginning]);
}
