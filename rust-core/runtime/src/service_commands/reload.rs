//! `/madang reload`. Either all of the files apply or none does, and games go on.

use madang_engine::{Color, text};
use madang_store::Location;

use super::Outcome;
use crate::config::{ConfigError, ConfigFile, OwnerConfig};
use crate::services::Services;
use crate::tasks::off_thread;

pub(super) async fn reload(services: &Services) -> Outcome {
    let _changing = services.changing.lock().await;
    let new = read(services)
        .await
        .map_err(|cause| text!("reload-failed", cause = cause.text()))?;
    let mut lines = vec![text!("reload-done").notice()];
    if needs_restart(services, &new.file) {
        lines.push(text!("reload-storage").color(Color::Yellow).notice());
    }

    let has_other_bot = services.reconfigure(new).await;
    let doctor = text!("doctor-button")
        .color(Color::Green)
        .button("madang doctor");
    if has_other_bot {
        lines.push(text!("reload-bot", doctor = doctor).notice());
    } else if services.voice.is_token_refused() {
        let warning = text!("reload-bad-token", doctor = doctor);
        lines.push(warning.color(Color::Yellow).notice());
    }
    Ok(lines)
}

/// The files as they are now.
pub(super) async fn read(services: &Services) -> Result<OwnerConfig, ConfigError> {
    let folder = services.folder.clone();
    let games = services.games.clone();
    off_thread(move || OwnerConfig::read(&folder, &games)).await
}

/// The database is never changed under a running server: the debts of its targets are in the old
/// one.
pub(super) fn needs_restart(services: &Services, file: &ConfigFile) -> bool {
    match services.store.location() {
        Location::File(_) => file.database.is_some(),
        Location::MySql(url) => file.database.as_ref() != Some(url),
    }
}
