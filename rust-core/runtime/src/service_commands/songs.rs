//! `/madang songs`: gets the quiz ready before the guests come, and exports it for hosting elsewhere.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, io};

use madang_engine::{Color, Name, Sender, text};

use super::Outcome;
use crate::services::Services;
use crate::songs::{Pressing, in_list};
use crate::tasks::off_thread;

pub(super) const EXPORT: Name = Name::new("export", "내보내기");
const FOLDER: &str = "export";
const BETWEEN_REPORTS: Duration = Duration::from_secs(5);

pub(super) async fn songs(services: &Arc<Services>, sender: Sender, arguments: &str) -> Outcome {
    if !arguments.is_empty() && !EXPORT.is(arguments) {
        return Err(text!("songs-usage").into());
    }
    services
        .mailbox
        .tell(sender, text!("quiz-bar-preparing").notice());
    let (mailbox, mut reported) = (services.mailbox.clone(), Instant::now());
    let progress = move |done: usize, total: usize| {
        if reported.elapsed() >= BETWEEN_REPORTS {
            reported = Instant::now();
            mailbox.tell(
                sender,
                text!("quiz-bar-cutting", done = done, total = total).notice(),
            );
        }
    };
    let pressing = services.press(progress).await?;

    let mut lines: Vec<_> = pressing
        .remarks
        .iter()
        .map(|it| in_list(it.clone()).color(Color::Yellow).notice())
        .collect();
    let size = format!("{:.1}", pressing.pack.file.size as f64 / 1e6);
    lines.push(text!("songs-ready", count = pressing.cuts.len(), size = size).notice());
    if !arguments.is_empty() {
        let folder = services.folder.join(FOLDER);
        lines.push(match off_thread(move || export(&pressing, &folder)).await {
            Ok(()) => text!("songs-exported", folder = FOLDER).notice(),
            Err(cause) => text!("file-failed", path = FOLDER, cause = cause.to_string()).refusal(),
        });
    }
    Ok(lines)
}

/// Copies the bytes alone: the cache's files are private to the server's user, and a web server must read these.
fn export(pressing: &Pressing, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    pressing.files().into_iter().try_for_each(|file| {
        io::copy(
            &mut fs::File::open(&file.path)?,
            &mut fs::File::create(folder.join(&file.name))?,
        )
        .map(drop)
    })
}
