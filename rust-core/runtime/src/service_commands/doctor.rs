//! `/madang doctor`: one line for each thing that can be wrong, and with each failure its fix.

use std::env::consts::{ARCH, OS};

use madang_engine::Finding::{self, Bad, Good, Note};
use madang_engine::{Color, Sender, Text, text};

use super::{Outcome, import, indented, reload};
use crate::services::Services;

pub(super) async fn examine(services: &Services, sender: Sender) -> Outcome {
    services
        .mailbox
        .tell(sender, text!("doctor-heading").notice());
    let mut findings = vec![version(services), config(services).await];
    findings.extend(services.storage.examine().await);
    for plugin in import::waiting(services).await {
        findings.push(Note(import::offer(plugin)));
    }
    findings.extend(services.voice.examine().await);
    findings.extend(games(services).await);
    findings.extend(services.media.examine_downloads().await);
    findings.extend(objectives(services));

    let failures = findings.iter().filter(|it| matches!(it, Bad(_))).count();
    let mut lines: Vec<_> = findings.into_iter().map(line).collect();
    lines.push(text!("doctor-verdict", failures = failures).notice());
    Ok(lines)
}

fn line(finding: Finding) -> Text {
    let (mark, color, text) = match finding {
        Good(text) => ("✔", Color::Green, text),
        Note(text) => ("•", Color::Yellow, text),
        Bad(text) => ("✘", Color::Red, text),
    };
    indented(Text::literal(mark).color(color).and(text))
}

fn version(services: &Services) -> Finding {
    Good(text!(
        "doctor-library",
        version = env!("CARGO_PKG_VERSION"),
        system = format!("{OS} {ARCH}"),
        host = &*services.host.name
    ))
}

async fn config(services: &Services) -> Finding {
    match reload::read(services).await {
        Err(cause) => Bad(text!("doctor-config-broken", cause = cause.text())),
        Ok(new) if new.file != services.config().file => Note(text!("doctor-config-changed")),
        Ok(new) if reload::needs_restart(services, &new.file) => Note(text!("reload-storage")),
        Ok(_) => Good(text!("doctor-config")),
    }
}

/// What the games that are turned on say of their folders.
async fn games(services: &Services) -> Vec<Finding> {
    let config = services.config();
    let mut findings = Vec::new();
    for game in &services.games {
        let is_on = config.file.settings.turning_off(game.as_ref()).is_none();
        if is_on && let Some(library) = game.media_library() {
            findings.extend(services.media.examine_library(library).await);
        }
    }
    findings
}

fn objectives(services: &Services) -> Vec<Finding> {
    let objectives = services.snapshot().map(|snapshot| snapshot.objectives());
    let mut existing = Vec::new();
    let mut missing = Vec::new();
    for (name, exists) in objectives.unwrap_or_default() {
        if exists {
            existing.push(name);
        } else {
            missing.push(name);
        }
    }
    if existing.is_empty() {
        return vec![Note(text!("doctor-objectives-none"))];
    }
    let mut findings = vec![Good(text!(
        "doctor-objectives",
        objectives = existing.join(", ")
    ))];
    if !missing.is_empty() {
        let names = missing.join(", ");
        findings.push(Note(text!("doctor-objectives-missing", objectives = names)));
    }
    findings
}
