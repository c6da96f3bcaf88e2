//! Takes each request of the engine to the part that serves it.

use std::sync::Arc;

use madang_engine::{Event, Permission, Request};
use madang_store::Item;

use crate::service_commands::{self, InFlightLimit};
use crate::services::Services;
use crate::tasks::off_thread;

pub(crate) struct Router {
    services: Arc<Services>,
    commands: InFlightLimit,
}

impl Router {
    pub(crate) fn new(services: Arc<Services>) -> Self {
        services.spawn(service_commands::offer_import_in_log);
        Self {
            services,
            commands: InFlightLimit::default(),
        }
    }

    /// Sees an event before the engine does.
    pub(crate) fn notice(&self, event: &Event) {
        self.services.notice(event);
        if let &Event::Join {
            player,
            ref permissions,
            ..
        } = event
            && permissions.allow(Permission::Admin)
        {
            self.services
                .spawn(|services| service_commands::offer_import(services, player));
        }
    }

    pub(crate) fn serve(&self, request: Request) {
        let services = &self.services;
        match request {
            Request::Voices(voices) => services.voice.set_voices(&voices),
            Request::ServiceCommand {
                id,
                sender,
                arguments,
            } => service_commands::start(services, &self.commands, id, sender, arguments),
            Request::Save { key, record } => services.storage.save(key, record),
            Request::Forget { key } => services.storage.forget(key),
            Request::Load { key } => {
                services.spawn(|services| async move { services.storage.load(key).await });
            }
            Request::SaveRoom {
                name,
                members,
                record,
            } => services.storage.save_room(name, members, record),
            Request::RemoveRoom { name } => services.storage.remove_room(name),
            Request::LoadRooms { player, ticket } => services.spawn(|services| async move {
                let is_online = || services.roster.name(player).is_some();
                services.storage.load_rooms(player, ticket, is_online).await;
            }),
            Request::ReportUnreadableRoom { name } => {
                services.store.unreadable().note(Item::Room, &name);
            }
            Request::KeepResult(result) => {
                services.voice.announce_result(&result);
                let today = services.config().file.calendar.today();
                services.storage.keep_result(result, today);
            }
            Request::CountWins { player, ticket } => services.spawn(|services| async move {
                let is_online = || services.roster.name(player).is_some();
                services.storage.count_wins(player, ticket, is_online).await;
            }),
            Request::Announce(text) => services.voice.announce(&text),
            Request::Work(job) => {
                services.spawn(|services| async move { services.jobs.run(job).await });
            }
            Request::ReportCrash { game, room } => tracing::error!(
                "A bug in the game {game} ended room {room}. Other rooms go on. Please report this."
            ),
            Request::Locate(source) => services.media.locate(source),
            Request::Abandon(source) => services.media.abandon(&source),
            Request::WorkWithMedia(job) => services.media.start_job(job),
            Request::WriteFile {
                sender,
                path,
                contents,
            } => services.spawn(|services| async move {
                let folder = services.folder.clone();
                let outcome = off_thread(move || folder.write_new(&path, &contents)).await;
                services.mailbox.tell(sender, outcome);
            }),
        }
    }
}
