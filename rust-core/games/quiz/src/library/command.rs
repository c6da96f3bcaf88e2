//! `/madang songs`: gets the songs ready before the guests come, writes them into the list, plays
//! one, and exports them for hosting elsewhere.

use std::sync::Arc;
use std::time::{Duration, Instant};

use madang_engine::{Arguments, Color, Command, Media, MediaFiles, Name, Text, text};

use super::album::{Album, PACK_DESCRIPTION};
use super::listing::{Listed, Listing, nothing_to_play};
use super::recording::{Part, Recorder, Recording};
use super::{LIST, Library, export};
use crate::audition::AUDITION;
use crate::list::{EMPTY_LIST, read_list};

const WRITE: Name = Name::new("write", "적기");
const PLAY: Name = Name::new("play", "듣기");
const EXPORT: Name = Name::new("export", "내보내기");
const BETWEEN_REPORTS: Duration = Duration::from_secs(5);
/// More would push the outcome out of the chat box.
const MOST_PROBLEMS: usize = 8;

pub(super) const SONGS: Command = Command::madang("songs", "노래")
    .taking(Arguments::Words(&[WRITE, PLAY, EXPORT]))
    .for_admins()
    .on_console();

pub(super) fn songs(
    library: &Library,
    arguments: &str,
    media: &dyn Media,
    tell: &mut dyn FnMut(Text),
) -> Result<(), Text> {
    let (verb, which) = arguments.split_once(' ').unwrap_or((arguments, ""));
    let listing = || Ok::<_, Text>(library.listing(media)?.with_tags(media));
    let news = match which.trim() {
        "" if verb.is_empty() => {
            prepare(library, listing()?, media, tell)?;
            return Ok(());
        }
        "" if EXPORT.is(verb) => {
            let recordings = prepare(library, listing()?, media, tell)?;
            text!("songs-exported", folder = export::write(media, recordings)?)
        }
        "" if WRITE.is(verb) => write(&listing()?.checked(media), media)?,
        which if PLAY.is(verb) && !which.is_empty() => {
            let listing = listing()?;
            let (number, song) = find(&listing, which)?;
            play(library, number, song, media)?
        }
        _ => return Err(text!("songs-usage")),
    };
    tell(news.notice());
    Ok(())
}

fn prepare(
    library: &Library,
    listing: Listing,
    media: &dyn Media,
    tell: &mut dyn FnMut(Text),
) -> Result<Vec<Recording>, Text> {
    tell(text!("quiz-bar-preparing").notice());
    let listing = listing.checked(media);
    let mut reported = Instant::now();
    let mut progress = |done: usize, total: usize| {
        if reported.elapsed() >= BETWEEN_REPORTS {
            reported = Instant::now();
            tell(text!("quiz-bar-cutting", done = done, total = total).notice());
        }
    };
    let mut recorder = Recorder::new(library, media, &mut progress);
    recorder.problems.extend(listing.mistakes().cloned());
    let recordings = recorder.record_all(&Vec::from_iter(listing.playable()));
    let problems = recorder.problems;
    if recordings.is_empty() {
        return Err(nothing_to_play(problems.first()));
    }

    let mut problems = problems.iter().chain(&listing.warnings);
    for problem in problems.by_ref().take(MOST_PROBLEMS) {
        tell(problem.text().color(Color::Yellow).notice());
    }
    if let count @ 1.. = problems.count() {
        tell(text!("doctor-songs-more", count = count).notice());
    }
    let bytes: u64 = recordings.iter().map(Recording::size).sum();
    let size = format!("{:.1}", bytes as f64 / 1e6);
    tell(text!("songs-ready", count = recordings.len(), size = size).notice());
    Ok(recordings)
}

/// Gives the songs without a row one each, at the end of the list.
fn write(listing: &Listing, media: &dyn Media) -> Result<Text, Text> {
    let found = listing.songs[listing.rows..].iter().flatten();
    let entries: Vec<_> = found.map(|song| &song.entry).collect();
    if entries.is_empty() {
        return Ok(text!("songs-nothing-to-write"));
    }
    let files: &dyn MediaFiles = media;
    let old = match listing.list {
        Some(_) => media.read_text(LIST)?.unwrap_or_default(),
        None => EMPTY_LIST.to_owned(),
    };
    let lines = read_list(&old, &files)?.lines_for(&entries);

    // A quote that was left open would swallow them.
    let new = read_list(&format!("{old}\n{lines}"), &files)?;
    let added = new
        .rows
        .iter()
        .skip(listing.rows)
        .flat_map(|row| &row.entry);
    if !added
        .map(|it| &it.title)
        .eq(entries.iter().map(|it| &it.title))
    {
        return Err(text!("songs-cannot-write"));
    }
    match listing.list {
        Some(_) => media.append_text(LIST, &lines)?,
        None => media.write_text(LIST, &(old + &lines))?,
    }
    Ok(text!("songs-written", count = entries.len()))
}

/// The song of this number, or else the first with these letters in its title or its file's name.
fn find<'a>(listing: &'a Listing, which: &str) -> Result<(usize, &'a Listed), Text> {
    if let Ok(number) = which.parse() {
        return Ok((number, listing.numbered(number)?));
    }
    let wanted = which.to_lowercase();
    let songs = (1..).zip(&listing.songs);
    let mut songs = songs.filter_map(|(number, song)| Some((number, song.as_ref().ok()?)));
    let found = songs.find(|(_, song)| {
        let names = [&song.entry.title, &song.entry.file];
        names.iter().any(|it| it.to_lowercase().contains(&wanted))
    });
    found.ok_or_else(|| text!("songs-no-such-song", name = which))
}

/// Only a room can play a song, so this gives a button that opens one.
fn play(library: &Library, number: usize, song: &Listed, media: &dyn Media) -> Result<Text, Text> {
    let recording = song.record(media, Part::Stretch);
    let recording = recording.map_err(|cause| song.problem(cause).text())?;
    let album = match export::track(media, &recording)? {
        Some(track) => Album::of(vec![track]),
        None => {
            let pack = media.pack(PACK_DESCRIPTION, &[&recording.cut])?;
            Album::in_pack(media, std::slice::from_ref(&recording), pack)?
        }
    };
    let choices = format!("{AUDITION}{:08x}", rand::random::<u32>());
    let command = format!("{} {choices}", crate::LABEL.en);
    *library.audition.lock() = Some((choices, Arc::new(album)));

    let entry = &song.entry;
    let mut name = Text::literal(&entry.title);
    if !entry.artist.is_empty() {
        name = text!("quiz-by", title = name, artist = &*entry.artist);
    }
    let start = recording.start.as_secs();
    Ok(text!(
        "songs-play",
        number = number,
        song = name,
        start = format!("{}:{:02}", start / 60, start % 60),
        seconds = recording.cut.length.as_secs_f64().round() as u64,
        listen = text!("songs-listen-button")
            .color(Color::Green)
            .button(command)
    ))
}
