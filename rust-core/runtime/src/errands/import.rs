//! `/madang import`, and offering it until it has been done.

use std::sync::Arc;

use madang_engine::{Color, PlayerId, Record, Text, text};
use madang_store::Imported;

use super::{Outcome, indented};
use crate::import::{self, Source};
use crate::services::{Services, off_thread};

/// The kind of the record that marks a plugin's links as imported.
const DONE: &str = "import";

pub(super) async fn import(services: &Services) -> Outcome {
    let sources = sources(services).await;
    if sources.is_empty() {
        return Err(text!("import-none", folder = services.folder.parent().display().to_string()).into());
    }
    let mut lines = Vec::new();
    for source in sources {
        let plugin = source.plugin;
        let findings = off_thread(move || source.read()).await;
        let Imported { added, known, conflicting } = services.store.import(&findings.pairs.to_vec()).await?;
        if findings.unreadable.is_empty() {
            services.store.save(DONE, plugin, &Record { version: 1, data: String::new() }).await?;
        }
        lines.push(text!("import-done", plugin = plugin, added = added, known = known).notice());

        let conflicts = (conflicting > 0).then(|| text!("import-conflicts", count = conflicting));
        let skipped = findings.skipped.into_iter().map(|(file, entries)| {
            text!("import-skipped", file = file, count = entries.len(), first = entries.first().copied().unwrap_or(1))
        });
        let unreadable = findings.unreadable.iter().map(|error| text!("import-unreadable", cause = error.to_string()));
        lines.extend(
            conflicts.into_iter().chain(skipped).chain(unreadable).map(|line| indented(line.color(Color::Yellow))),
        );
    }
    services.read_links().await;
    Ok(lines)
}

pub(crate) async fn offer_import(services: Arc<Services>, admin: PlayerId) {
    for plugin in waiting(&services).await {
        services.mailbox.tell(admin, offer(plugin).notice());
    }
}

pub(crate) async fn offer_import_in_log(services: Arc<Services>) {
    for plugin in waiting(&services).await {
        tracing::info!("Found {plugin}'s account links. Type /madang import, and nobody has to link again.");
    }
}

pub(super) fn offer(plugin: &str) -> Text {
    text!("import-offer", plugin = plugin, import = text!("import-button").color(Color::Green).button("madang import"))
}

/// The plugins whose links are here and have not been imported.
pub(super) async fn waiting(services: &Services) -> Vec<&'static str> {
    let mut plugins = Vec::new();
    for Source { plugin, .. } in sources(services).await {
        if services.store.load(DONE, plugin).await == Ok(None) {
            plugins.push(plugin);
        }
    }
    plugins
}

async fn sources(services: &Services) -> Vec<Source> {
    let plugins = services.folder.parent().to_owned();
    off_thread(move || import::find(&plugins)).await
}
