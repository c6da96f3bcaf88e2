//! `/madang songs`: gets the quiz ready before the guests come, and exports it for hosting
//! elsewhere.

use std::time::{Duration, Instant};

use madang_engine::{Arguments, Color, Command, Media, Name, Text, text};

use super::Library;
use super::listing::in_list;

const EXPORT: Name = Name::new("export", "내보내기");
const EXPORT_FOLDER: &str = "export";
const BETWEEN_REPORTS: Duration = Duration::from_secs(5);

pub(super) const SONGS: Command = Command::madang("songs", "노래")
    .taking(Arguments::Words(&[EXPORT]))
    .for_admins()
    .on_console();

pub(super) fn songs(
    library: &Library,
    arguments: &str,
    media: &dyn Media,
    tell: &mut dyn FnMut(Text),
) -> Result<(), Text> {
    let exports = EXPORT.is(arguments);
    if !exports && !arguments.is_empty() {
        return Err(text!("songs-usage"));
    }
    tell(text!("quiz-bar-preparing").notice());
    let mut reported = Instant::now();
    let album = library.cut_album(media, |done, total| {
        if reported.elapsed() >= BETWEEN_REPORTS {
            reported = Instant::now();
            tell(text!("quiz-bar-cutting", done = done, total = total).notice());
        }
    })?;

    for remark in &album.remarks {
        tell(in_list(remark.clone()).color(Color::Yellow).notice());
    }
    let size = format!("{:.1}", album.pack.file.size as f64 / 1e6);
    tell(text!("songs-ready", count = album.cuts.len(), size = size).notice());
    if exports {
        media.export(&album.all(), EXPORT_FOLDER)?;
        tell(text!("songs-exported", folder = EXPORT_FOLDER).notice());
    }
    Ok(())
}
