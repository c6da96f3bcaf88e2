//! `/madang reload`. Either all of the files apply or none does, and games go on.

use std::sync::Arc;

use madang_engine::{Color, text};
use madang_store::Location;

use super::Outcome;
use crate::config::ConfigFile;
use crate::folder::Decisions;
use crate::services::{Services, off_thread};

pub(super) async fn reload(services: &Arc<Services>) -> Outcome {
    let _turn = services.changing.lock().await;
    let new = read(services)
        .await
        .map_err(|cause| text!("reload-failed", cause = cause))?;
    let mut lines = vec![text!("reload-done").notice()];
    if needs_restart(services, &new.file) {
        lines.push(text!("reload-storage").color(Color::Yellow).notice());
    }

    let (other_bot, catalogue) = (
        new.file.bot() != services.decisions().file.bot(),
        new.catalogue.clone(),
    );
    services.adopt(new);
    let doctor = text!("doctor-button")
        .color(Color::Green)
        .button("madang doctor");
    if other_bot {
        // The old bot releases whom it can first. What it cannot is in the ledger, where the new one finds it.
        services.stop_bot().await;
        services.start_bot();
        lines.push(text!("reload-bot", doctor = doctor).notice());
    } else if let Some(bot) = services.people.bot() {
        bot.use_catalogue(catalogue);
        if bot.is_token_refused() {
            lines.push(
                text!("reload-bad-token", doctor = doctor)
                    .color(Color::Yellow)
                    .notice(),
            );
        }
    }
    Ok(lines)
}

/// The files as they are now.
pub(super) async fn read(services: &Services) -> Result<Decisions, String> {
    let (folder, games) = (services.folder.clone(), services.games.clone());
    off_thread(move || folder.read(&games)).await
}

/// The database is never changed under a running server: the debts of its targets are in the old one.
pub(super) fn needs_restart(services: &Services, file: &ConfigFile) -> bool {
    match services.store.location() {
        Location::File(_) => file.database.is_some(),
        Location::MySql(url) => file.database.as_ref() != Some(url),
    }
}
