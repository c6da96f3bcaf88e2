//! `/madang import`, and offering it until it has been done.

use std::sync::Arc;

use madang_engine::{Color, PlayerId, Record, RecordKey, Text, text};
use madang_store::{Imported, Store};

use super::{Outcome, indented};
use crate::folder::LOCAL_SERVER;
use crate::import::{self, ReadLinks, Source};
use crate::services::Services;
use crate::tasks::off_thread;

/// The name of Madang's own old file among the sources.
const OLD_FILE: &str = "madang.db";

pub(super) async fn import(services: &Services) -> Outcome {
    let mut lines = Vec::new();
    if let Some(file) = services.storage.old_file() {
        let old = Store::new(file, LOCAL_SERVER);
        let mut read = ReadLinks::default();
        match old.links().await {
            Ok(links) => read.links.extend(links.accounts),
            Err(error) => read.unreadable.push(format!("{}: {error}", old.location())),
        }
        old.close().await;
        lines.extend(take(services, OLD_FILE, read).await?);
    }
    for source in sources(services).await {
        lines.extend(
            take(
                services,
                source.plugin,
                off_thread(move || source.read()).await,
            )
            .await?,
        );
    }
    if lines.is_empty() {
        return Err(text!(
            "import-none",
            folder = services.folder.parent().display().to_string()
        )
        .into());
    }
    services.voice.read_links().await;
    Ok(lines)
}

async fn take(services: &Services, plugin: &str, read: ReadLinks) -> Outcome {
    let Imported {
        added,
        known,
        conflicting,
    } = services.store.import(&read.links).await?;
    if read.unreadable.is_empty() {
        let record = Record {
            version: 1,
            data: String::new(),
        };
        services.storage.save(done(plugin), record);
    }
    let conflicts = (conflicting > 0).then(|| text!("import-conflicts", count = conflicting));
    let skipped = read.skipped.into_iter().map(|(file, entries)| {
        text!(
            "import-skipped",
            file = file,
            count = entries.len(),
            first = entries.first().copied().unwrap_or(1)
        )
    });
    let unreadable = read
        .unreadable
        .into_iter()
        .map(|cause| text!("import-unreadable", cause = cause));
    let remarks = conflicts
        .into_iter()
        .chain(skipped)
        .chain(unreadable)
        .map(|line| indented(line.color(Color::Yellow)));
    Ok(
        [text!("import-done", plugin = plugin, added = added, known = known).notice()]
            .into_iter()
            .chain(remarks)
            .collect(),
    )
}

pub(crate) async fn offer_import(services: Arc<Services>, admin: PlayerId) {
    for plugin in waiting(&services).await {
        services.mailbox.tell(admin, offer(plugin).notice());
    }
}

pub(crate) async fn offer_import_in_log(services: Arc<Services>) {
    for plugin in waiting(&services).await {
        tracing::info!(
            "Found {plugin}'s account links. Type /madang import, and nobody has to link again."
        );
    }
}

pub(super) fn offer(plugin: &str) -> Text {
    text!(
        "import-offer",
        plugin = plugin,
        import = text!("import-button")
            .color(Color::Green)
            .button("madang import")
    )
}

/// The plugins whose links are here and have not been imported.
pub(super) async fn waiting(services: &Services) -> Vec<&'static str> {
    let mut plugins = Vec::new();
    let mut found: Vec<_> = sources(services)
        .await
        .iter()
        .map(|source| source.plugin)
        .collect();
    found.extend(services.storage.old_file().map(|_| OLD_FILE));
    for plugin in found {
        if services.storage.read(&done(plugin)).await == Ok(None) {
            plugins.push(plugin);
        }
    }
    plugins
}

/// The key of the record that marks a source's links as imported.
fn done(plugin: &str) -> RecordKey {
    RecordKey {
        kind: "import",
        name: plugin.to_owned(),
    }
}

async fn sources(services: &Services) -> Vec<Source> {
    let plugins = services.folder.parent().to_owned();
    off_thread(move || import::find(&plugins)).await
}
