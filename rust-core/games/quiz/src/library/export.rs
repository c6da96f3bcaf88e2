//! Hosting elsewhere. A web host has only what was uploaded, so the songs are exported in small
//! packs that never change, and a quiz draws from as few of those as it can.

use std::collections::BTreeMap;
use std::time::Duration;

use madang_engine::{Cut, Media, Text, text};
use rand::seq::SliceRandom;

use super::album::{Draw, PACK_DESCRIPTION, SMALL_PACK};
use super::listing::Listed;
use super::recording::{Part, Recorder, Recording};
use crate::song::Track;

/// Exports these with their intros, and gives the name of the folder.
pub(super) fn write(
    media: &dyn Media,
    mut recordings: Vec<Recording>,
) -> Result<&'static str, Text> {
    // A theme stays together, and beyond that a song's pack says nothing about it.
    recordings.sort_by_cached_key(|it| (it.song.entry.themes.clone(), it.cut.sound.name.clone()));
    let intros = recordings
        .iter()
        .map(|it| it.song.record(media, Part::Intro));
    let intros: Vec<_> = intros.map(Result::ok).collect();

    let mut groups: Vec<Vec<&Cut>> = Vec::new();
    let mut space = 0;
    for (recording, intro) in recordings.iter().zip(&intros) {
        let parts = || intro.iter().chain([recording]);
        let size = parts().map(Recording::size).sum();
        if size > space {
            groups.push(Vec::new());
            space = SMALL_PACK.max(size);
        }
        space -= size;
        let last = groups.len() - 1;
        groups[last].extend(parts().map(|it| &it.cut));
    }
    media.export(PACK_DESCRIPTION, &groups)
}

/// The songs of a quiz, or `None` if players are not sent to an export.
pub(super) fn draw(
    draw: &mut Draw<'_>,
    recorder: &mut Recorder<'_>,
) -> Result<Option<Vec<Track>>, Text> {
    let media = recorder.media;
    let exported = media.exported();
    if exported.is_empty() {
        return Ok(None);
    }
    let mut packs: BTreeMap<&str, Vec<Recording>> = BTreeMap::new();
    let mut missing = Vec::new();
    for recording in recorder.record_all(&draw.queue()) {
        match find(media, &exported, &recording) {
            Some((pack, found)) => packs.entry(pack).or_default().push(found),
            None => missing.push(recording.song),
        }
    }
    if let Some(song) = missing.first() {
        let file = song.entry.file.as_str();
        let left_out = text!("songs-not-exported", count = missing.len(), file = file);
        // A pack made now would be asked of the web host, and nobody would hear anything.
        if packs.is_empty() {
            return Err(left_out);
        }
        media.warn(&left_out);
    }
    if packs.is_empty() {
        return Ok(None);
    }

    let mut packs: Vec<_> = packs.into_iter().collect();
    packs.shuffle(&mut draw.rng);
    packs.sort_by_cached_key(|(_, recordings)| {
        let drawn = &recordings[..recordings.len().min(draw.rounds)];
        let latest = drawn.last().and_then(|it| draw.recency(&it.song));
        (latest, draw.rounds - drawn.len())
    });
    let mut tracks = Vec::new();
    for (name, mut recordings) in packs {
        recordings.truncate(draw.rounds - tracks.len());
        if recordings.is_empty() {
            break;
        }
        recordings.shuffle(&mut draw.rng);
        let pack = media.exported_pack(name)?;
        for recording in recordings {
            tracks.push(recording.track(&pack, &recording.cut.sound_event, |it| media.serve(it))?);
        }
    }
    Ok(Some(tracks))
}

/// The track of one song, if players are sent to an export that has it.
pub(super) fn track(media: &dyn Media, recording: &Recording) -> Result<Option<Track>, Text> {
    let exported = media.exported();
    let Some((name, found)) = find(media, &exported, recording) else {
        return Ok(None);
    };
    let pack = media.exported_pack(name)?;
    let track = found.track(&pack, &found.cut.sound_event, |it| media.serve(it))?;
    Ok(Some(track))
}

/// The pack that holds a recording, and the recording as it is there. Until lively stretches were
/// chosen, a row without a start was exported from its beginning.
fn find<'a>(
    media: &dyn Media,
    exported: &'a BTreeMap<String, String>,
    recording: &Recording,
) -> Option<(&'a str, Recording)> {
    let with_pack = |it: Recording| Some((exported.get(&it.cut.sound_event)?.as_str(), it));
    let from_beginning = |song: &Listed| {
        if song.line.is_none() || song.entry.start.is_some() {
            return None;
        }
        Some(Recording {
            song: song.clone(),
            start: Duration::ZERO,
            cut: media.cut(song.segment(Duration::ZERO)).ok()?,
        })
    };
    with_pack(recording.clone()).or_else(|| with_pack(from_beginning(&recording.song)?))
}
