//! `/madang doctor`: one line for each thing that can be wrong, and with each failure its fix.

use std::env::consts::{ARCH, OS};
use std::sync::Arc;

use madang_engine::{Color, PackStatus, QUIZ_ENABLED, Sender, Text, text};

use super::{Outcome, import, indented, reload};
use crate::finding::Finding;
use crate::services::Services;
use crate::songs::in_list;
use crate::tasks::off_thread;

/// Of the quiz list. More would push the rest of the report off the screen.
const MOST_ROWS: usize = 5;

#[derive(Default)]
struct Report {
    lines: Vec<Text>,
    failures: usize,
}

impl Report {
    fn extend(&mut self, findings: Vec<Finding>) {
        for finding in findings {
            match finding {
                Finding::Good(line) => self.pass(line),
                Finding::Note(line) => self.note(line),
                Finding::Bad(line) => self.fail(line),
            }
        }
    }

    fn pass(&mut self, line: Text) {
        self.add("✔", Color::Green, line);
    }

    /// For what is worth knowing, but not wrong.
    fn note(&mut self, line: Text) {
        self.add("•", Color::Yellow, line);
    }

    fn fail(&mut self, line: Text) {
        self.failures += 1;
        self.add("✘", Color::Red, line);
    }

    fn add(&mut self, mark: &str, color: Color, line: Text) {
        self.lines
            .push(indented(Text::literal(mark).color(color).and(line)));
    }
}

pub(super) async fn examine(services: &Arc<Services>, sender: Sender) -> Outcome {
    services
        .mailbox
        .tell(sender, text!("doctor-heading").notice());
    let mut report = Report::default();
    let (version, system) = (env!("CARGO_PKG_VERSION"), format!("{OS} {ARCH}"));
    report.pass(text!(
        "doctor-library",
        version = version,
        system = system,
        host = &*services.host.name
    ));
    config(services, &mut report).await;
    storage(services, &mut report).await;
    report.extend(services.voice.examine().await);
    quiz(services, &mut report).await;
    downloads(services, &mut report).await;
    objectives(services, &mut report);
    report
        .lines
        .push(text!("doctor-verdict", failures = report.failures).notice());
    Ok(report.lines)
}

async fn config(services: &Services, report: &mut Report) {
    match reload::read(services).await {
        Err(cause) => report.fail(text!("doctor-config-broken", cause = cause)),
        Ok(new) if new.file != services.config().file => {
            report.note(text!("doctor-config-changed"))
        }
        Ok(new) if reload::needs_restart(services, &new.file) => {
            report.note(text!("reload-storage"))
        }
        Ok(_) => report.pass(text!("doctor-config")),
    }
}

async fn storage(services: &Services, report: &mut Report) {
    report.extend(services.storage.examine().await);
    for plugin in import::waiting(services).await {
        report.note(import::offer(plugin));
    }
}

async fn quiz(services: &Arc<Services>, report: &mut Report) {
    if !services.config().file.settings.flag(&QUIZ_ENABLED) {
        return;
    }
    let reader = services.clone();
    let listed = match off_thread(move || reader.songs.read()).await {
        Ok(listed) => listed,
        Err(cause) => return report.fail(text!("doctor-songs-problem", cause = cause)),
    };
    let spoilt = services.songs.spoilt();
    let count = listed
        .iter()
        .filter(|row| row.song.is_ok())
        .count()
        .saturating_sub(spoilt.len());
    let summary = text!("doctor-songs", count = count, total = listed.len());
    if count == listed.len() {
        report.pass(summary)
    } else {
        report.note(summary)
    }

    let mut remarks = listed.iter().filter_map(|row| row.remark()).chain(spoilt);
    for remark in remarks.by_ref().take(MOST_ROWS) {
        report.fail(text!("doctor-songs-problem", cause = in_list(remark)));
    }
    if let count @ 1.. = remarks.count() {
        report.note(text!("doctor-songs-more", count = count));
    }
}

async fn downloads(services: &Services, report: &mut Report) {
    let (wanted, open) = services.media_ports().await;
    let (wanted, open) = (u32::from(wanted), open.map(u32::from));
    match open {
        None if wanted == 0 => report.note(text!("doctor-port-any")),
        None => report.note(text!("doctor-port-closed", port = wanted)),
        Some(port) if wanted == 0 || port == wanted => {
            report.pass(text!("doctor-port", port = port))
        }
        Some(port) => report.fail(text!("doctor-port-taken", wanted = wanted, port = port)),
    }
    let url = services.config().file.public_url.clone();
    if let Some(url) = &url {
        report.note(text!("doctor-public-url", url = &**url));
    }
    let players = |status| {
        Some(services.songs.offers.players_with(status).join(", "))
            .filter(|names| !names.is_empty())
    };
    if let Some(players) = players(PackStatus::Failed) {
        let port = open.unwrap_or(wanted);
        report.fail(match (url, services.songs.offers.private_host()) {
            (Some(url), _) => text!("doctor-pack-failed-url", players = players, url = url),
            (None, Some(host)) => text!(
                "doctor-pack-failed-private",
                players = players,
                host = host,
                port = port
            ),
            (None, None) => text!("doctor-pack-failed", players = players, port = port),
        });
    }
    if let Some(players) = players(PackStatus::Declined) {
        report.note(text!("doctor-pack-declined", players = players));
    }
}

fn objectives(services: &Services, report: &mut Report) {
    let objectives = services
        .snapshot()
        .map(|snapshot| snapshot.objectives())
        .unwrap_or_default();
    let those = |wanted: bool| {
        let names: Vec<_> = objectives
            .iter()
            .filter(|&&(_, exists)| exists == wanted)
            .map(|&(name, _)| name)
            .collect();
        (!names.is_empty()).then(|| names.join(", "))
    };
    let Some(names) = those(true) else {
        return report.note(text!("doctor-objectives-none"));
    };
    report.pass(text!("doctor-objectives", objectives = names));
    if let Some(names) = those(false) {
        report.note(text!("doctor-objectives-missing", objectives = names));
    }
}
