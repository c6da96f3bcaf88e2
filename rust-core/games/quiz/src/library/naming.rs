//! What a song is called when no row says: what its tags say, or else its file's name.

use crate::answer::is_remark;
use crate::list::{LONGEST_NAME, tidy};

/// Korean labels part the artist from the title with the last.
const DASHES: [&str; 4] = [" - ", " – ", " — ", " _ "];
const QUOTES: [(char, char); 5] = [
    ('\'', '\''),
    ('‘', '’'),
    ('"', '"'),
    ('“', '”'),
    ('＂', '＂'),
];
/// These mark a video's name, and follow the song's.
const VIDEO_WORDS: [&str; 8] = [
    "mv",
    "m/v",
    "m⧸v",
    "official",
    "music video",
    "lyric",
    "lyrics",
    "가사",
];
/// What rippers and players write when they do not know, less any number.
const PLACEHOLDERS: [&str; 12] = [
    "track",
    "audiotrack",
    "untitled",
    "unknown",
    "unknowntitle",
    "unknownartist",
    "variousartists",
    "noartist",
    "트랙",
    "제목없음",
    "알수없음",
    "알수없는음악가",
];

/// The title and the artist, which may be empty. `is_numbered` says that the file's folder has a
/// [first track](is_a_first_track).
pub(super) fn names(
    file: &str,
    tags: (Option<String>, Option<String>),
    is_numbered: bool,
) -> (String, String) {
    let known = |tag: Option<String>| tag.map(|it| tidy(&it)).filter(|it| is_a_name(it));
    let (named_title, named_artist) = from_file_name(file, is_numbered);
    let (title, artist) = match (known(tags.0), known(tags.1)) {
        (Some(title), artist) => from_tags(title, artist, named_artist),
        (None, artist) => (named_title, artist.unwrap_or(named_artist)),
    };
    let shorten = |name: String| name.chars().take(LONGEST_NAME).collect();
    (shorten(title), shorten(artist))
}

/// Beside `01 Dawn.mp3`, the `10` of `10 Dusk.mp3` is no part of its title.
pub(super) fn is_a_first_track(name: &str) -> bool {
    name.starts_with("01 ")
}

fn is_a_name(tag: &str) -> bool {
    let letters = tag.chars().filter(|c| c.is_alphabetic());
    let letters = letters.collect::<String>().to_lowercase();
    !tag.is_empty() && !PLACEHOLDERS.contains(&letters.as_str())
}

/// A downloader puts a video's whole name in the title, and its channel in the artist.
fn from_tags(title: String, artist: Option<String>, named_artist: String) -> (String, String) {
    let artist = artist.map(|it| it.trim_end_matches(" - Topic").to_owned());
    let split = split_at_quotes(&title).or_else(|| split_at_dash(&title));
    let fold = crate::theme::key;
    let could_be_names = |(before, after): &(&str, &str)| {
        artist.as_deref().map(fold) == Some(fold(before)) || !is_only_a_remark(after)
    };
    let Some((before, after)) = split.filter(could_be_names) else {
        return (title, artist.unwrap_or(named_artist));
    };
    let is_artist = |name: &str| !fold(name).is_empty() && fold(before).contains(&fold(name));
    let is_a_video = video_word_in(&title).is_some();
    let names_the_artist = match &artist {
        Some(artist) => is_artist(artist.trim_end_matches("VEVO")) || is_a_video,
        None => named_artist.is_empty() || is_artist(&named_artist),
    };
    if names_the_artist {
        (after.to_owned(), before.to_owned())
    } else {
        (title, artist.unwrap_or(named_artist))
    }
}

/// Where the first of the [`VIDEO_WORDS`] begins.
fn video_word_in(name: &str) -> Option<usize> {
    let name = name.to_ascii_lowercase();
    let stands_alone = |&(at, word): &(usize, &str)| {
        !name[..at].ends_with(char::is_alphanumeric)
            && !name[at + word.len()..].starts_with(char::is_alphanumeric)
    };
    let found = VIDEO_WORDS.iter().flat_map(|word| name.match_indices(word));
    found.filter(stands_alone).map(|(at, _)| at).min()
}

/// Whether what follows a dash holds no title, as in `Far Away - Album Version`.
fn is_only_a_remark(after: &str) -> bool {
    let plain = &after[..video_word_in(after).unwrap_or(after.len())];
    let plain = plain.split(['(', '[']).next().unwrap_or_default();
    let plain = split_at_dash(plain).map_or(plain, |(first, _)| first);
    let could_be_a_number = !plain.contains(char::is_alphabetic);
    video_word_in(after) == Some(0) || (!could_be_a_number && is_remark(plain))
}

/// The artist and the title of a video called `Owls 'Far Away' Official MV`.
fn split_at_quotes(name: &str) -> Option<(&str, &str)> {
    let name = name[..video_word_in(name)?].trim_end_matches([' ', '(', '[']);
    QUOTES.iter().find_map(|&(opening, closing)| {
        let (artist, title) = name
            .strip_suffix(closing)?
            .split_once(&format!(" {opening}"))?;
        Some((artist.trim_end_matches([' ', '-']), title))
    })
}

fn from_file_name(file: &str, is_numbered: bool) -> (String, String) {
    let name = file.rsplit('/').next().unwrap_or(file);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let stem = without_video_id(stem);
    let stem = if stem.contains(' ') {
        tidy(stem)
    } else {
        tidy(&stem.replace('_', " "))
    };
    let stem = without_track_number(without_disc_number(&stem), is_numbered);
    match split_at_quotes(stem).or_else(|| split_at_dash(stem)) {
        Some((artist, title)) => (
            without_track_number(title, false).to_owned(),
            artist.to_owned(),
        ),
        None if stem.is_empty() => (name.to_owned(), String::new()),
        None => (stem.to_owned(), String::new()),
    }
}

fn split_at_dash(name: &str) -> Option<(&str, &str)> {
    let splits = DASHES.iter().filter_map(|dash| name.split_once(dash));
    let spaced = splits.min_by_key(|(before, _)| before.len());
    // Korean stores save `artist-03-title`.
    let numbered = || {
        let (artist, rest) = name.match_indices('-').find_map(|(at, _)| {
            let (number, title) = name[at + 1..].split_once('-')?;
            let is_number = number.len() == 2 && number.bytes().all(|it| it.is_ascii_digit());
            is_number.then_some((&name[..at], title))
        })?;
        artist
            .contains(char::is_alphabetic)
            .then_some((artist, rest))
    };
    spaced
        .or_else(numbered)
        .filter(|(_, title)| !title.is_empty())
}

/// yt-dlp ends a name with ` [dQw4w9WgXcQ]`.
fn without_video_id(stem: &str) -> &str {
    let is_id = |id: &str| {
        let is_base64 = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        id.len() == 11 && id.chars().all(is_base64)
    };
    match stem.strip_suffix(']').and_then(|it| it.rsplit_once('[')) {
        Some((name, id)) if is_id(id) => name.trim_end(),
        _ => stem,
    }
}

/// `1-04 Dawn` is on the first disc.
fn without_disc_number(name: &str) -> &str {
    match name.as_bytes() {
        [b'1'..=b'9', b'-', b'0'..=b'9', b'0'..=b'9', b' ', _, ..] => {
            name[5..].trim_start_matches("- ")
        }
        _ => name,
    }
}

/// `03 `, `3. ` and `12 - ` number a track. The `2` of `2 Become 1` does not.
fn without_track_number(name: &str, is_numbered: bool) -> &str {
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = name.len() - rest.len();
    let marked = [" - ", ". ", ") "]
        .iter()
        .find_map(|it| rest.strip_prefix(it));
    let padded = rest.strip_prefix([' ', '.', '-', '_']);
    let padded = padded.filter(|_| digits > 1 && (is_numbered || name.starts_with('0')));
    match marked.or(padded) {
        Some(rest) if (1..=3).contains(&digits) && !rest.is_empty() => rest,
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::names;

    #[test]
    fn a_file_without_tags_is_named_by_its_name() {
        for (file, title, artist) in [
            ("pop/달빛밴드 - 여름 밤.mp3", "여름 밤", "달빛밴드"),
            ("Paper Kites.flac", "Paper Kites", ""),
            (
                "07. The Owls – Far Away - Live.ogg",
                "Far Away - Live",
                "The Owls",
            ),
            ("012 The Owls - Far Away.mp3", "Far Away", "The Owls"),
            ("The Owls - 03 - Far Away.mp3", "Far Away", "The Owls"),
            ("달빛밴드-03-여름 밤.mp3", "여름 밤", "달빛밴드"),
            ("The_Owls_-_Far_Away.mp3", "Far Away", "The Owls"),
            (
                "The Owls - Far Away [a1B2-c3D4_e].webm",
                "Far Away",
                "The Owls",
            ),
            ("14 - Far Away.mp3", "Far Away", ""),
            ("9 Owls - 2 Far.mp3", "2 Far", "9 Owls"),
            ("020B - 1994.mp3", "1994", "020B"),
            ("1-04 Far Away.m4a", "Far Away", ""),
            ("24 Owls.mp3", "24 Owls", ""),
            ("The Owls - Solo.mp3", "Solo", "The Owls"),
            (
                "OWL (부엉이) 'Don't Go' Official MV [a1B2-c3D4_e].mp3",
                "Don't Go",
                "OWL (부엉이)",
            ),
            (
                "OWL(부엉이) _ Far Away(멀리) MV.mp3",
                "Far Away(멀리) MV",
                "OWL(부엉이)",
            ),
            ("Half-Light.mp3", "Half-Light", ""),
            ("Mr. Owl.mp3", "Mr. Owl", ""),
            ("_.mp3", "_.mp3", ""),
        ] {
            assert_eq!(
                names(file, (None, None), false),
                (title.into(), artist.into())
            );
        }
    }

    #[test]
    fn among_numbered_tracks_any_two_digits_are_a_number() {
        assert_eq!(names("album/10 Dusk.mp3", (None, None), true).0, "Dusk");
    }

    #[test]
    fn tags_come_first_unless_they_say_nothing() {
        for (tags, title, artist) in [
            (["Far Away", "Owls"], "Far Away", "Owls"),
            (["Far Away", ""], "Far Away", "Band"),
            (["Track 07", "Unknown Artist"], "Song", "Band"),
            (["1994", "Owls - Topic"], "1994", "Owls"),
            (
                ["Far Away - 2011 Remaster", "Owls"],
                "Far Away - 2011 Remaster",
                "Owls",
            ),
            (
                ["Far - Album Version", "Owls"],
                "Far - Album Version",
                "Owls",
            ),
            (
                ["Night Owls - Remastered 2011", "Owls"],
                "Night Owls - Remastered 2011",
                "Owls",
            ),
            (
                ["Far Away - Official Video", "Owls"],
                "Far Away - Official Video",
                "Owls",
            ),
            (["Owls ‘Far Away’ M/V", "Some Label"], "Far Away", "Owls"),
            (["Owls - Solo", "Owls"], "Solo", "Owls"),
            (["Far Away - Live", ""], "Far Away - Live", "Band"),
            (
                ["The Owls - Far Away", "TheOwlsVEVO"],
                "Far Away",
                "The Owls",
            ),
            (
                ["Owls - Far Away (MV)", "Some Label"],
                "Far Away (MV)",
                "Owls",
            ),
        ] {
            let [tag_title, tag_artist] = tags.map(|tag| Some(tag.to_owned()));
            let found = names("Band - Song.mp3", (tag_title, tag_artist), false);
            assert_eq!(found, (title.into(), artist.into()));
        }
    }
}
