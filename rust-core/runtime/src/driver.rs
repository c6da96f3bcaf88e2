//! Turns the engine over: answers in, requests out, and a new engine when the old one panics.

use std::any::Any;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use madang_engine::{
    Answer, Declarations, Effect, Engine, Event, Input, Output, Pose, Request, Score, Setup, Timed,
    text,
};
use tracing::Dispatch;
use tracing::dispatcher::set_default;

use crate::logging::panic_message;
use crate::service_commands;
use crate::services::Services;

/// How long to go without an engine after even a new one has panicked.
const REST_MS: u64 = 10_000;

pub(crate) struct Driver {
    services: Arc<Services>,
    /// The log. Entering it costs more than a quiet tick does, so only a tick that may write to it does that.
    dispatch: Dispatch,
    engine: Option<Engine>,
    /// While there is no engine: when to try a new one.
    rebuild_at: u64,
}

impl Driver {
    pub(crate) fn new(services: Arc<Services>, dispatch: Dispatch) -> (Self, Declarations) {
        let engine = build(&services);
        let declarations = engine.declarations();
        (
            Self {
                services,
                dispatch,
                engine: Some(engine),
                rebuild_at: 0,
            },
            declarations,
        )
    }

    #[inline]
    pub(crate) fn tick(
        &mut self,
        now: u64,
        poses: &[Pose],
        scores: &[Score],
        events: Vec<Timed>,
    ) -> Vec<Effect> {
        match catch_unwind(AssertUnwindSafe(|| self.step(now, poses, scores, events))) {
            Ok(Some(effects)) => effects,
            outcome => self.recover(now, outcome.err()),
        }
    }

    /// A tick that panicked, or found no engine.
    #[cold]
    fn recover(&mut self, now: u64, panic: Option<Box<dyn Any + Send>>) -> Vec<Effect> {
        let _logging = set_default(&self.dispatch);
        let mut effects = Vec::new();
        if let Some(panic) = panic {
            let cause = panic_message(&*panic);
            tracing::error!(
                "The engine failed, so every game was ended: {cause}. Please report this bug."
            );
            effects = self.abandon();
        }
        if now >= self.rebuild_at {
            match catch_unwind(AssertUnwindSafe(|| self.rebuild(now))) {
                Ok(fresh) => effects.extend(fresh),
                Err(panic) => {
                    tracing::error!(
                        "A new engine failed too: {}. Madang will try again.",
                        panic_message(&*panic)
                    );
                    self.rebuild_at = now.saturating_add(REST_MS);
                }
            }
        }
        effects
    }

    pub(crate) fn shut_down(&mut self, is_saved: bool) -> Vec<Effect> {
        let (engine, services) = (self.engine.take(), &self.services);
        let shut_down = || engine.map(|mut engine| deliver(services, engine.shut_down(is_saved)));
        catch_unwind(AssertUnwindSafe(shut_down))
            .ok()
            .flatten()
            .unwrap_or_else(|| self.abandon())
    }

    /// `None` while there is no engine.
    #[inline]
    fn step(
        &mut self,
        now_ms: u64,
        poses: &[Pose],
        scores: &[Score],
        events: Vec<Timed>,
    ) -> Option<Vec<Effect>> {
        let _logging = (!events.is_empty()).then(|| set_default(&self.dispatch));
        events
            .iter()
            .for_each(|timed| self.services.notice(&timed.event));
        let mail = self.services.mailbox.collect();
        let engine = self.engine.as_mut()?;
        #[cfg(feature = "test-hooks")]
        drill(&events);
        if mail.reloaded {
            engine.reconfigure(self.services.engine_config());
        }
        let output = engine.tick(Input {
            now_ms,
            poses,
            scores,
            events,
            answers: mail.answers,
        });
        let _logging = (!output.requests.is_empty()).then(|| set_default(&self.dispatch));
        Some(deliver(&self.services, output))
    }

    /// Undoes whatever the engine may have left behind, without asking it.
    fn abandon(&mut self) -> Vec<Effect> {
        self.engine = None;
        self.services.publish(None);
        self.services.serve(Request::Voices(BTreeMap::new()));
        let mut effects = vec![
            Effect::WatchPoses {
                players: Vec::new(),
            },
            Effect::WatchScores { cells: Vec::new() },
        ];
        for (player, _) in self.services.people.online() {
            effects.extend([
                Effect::ClearTitle { player },
                Effect::HideBossBar { player },
                Effect::HideScreen { player },
            ]);
        }
        effects
    }

    fn rebuild(&mut self, now: u64) -> Vec<Effect> {
        let services = &self.services;
        let mut engine = build(services);
        let mut input = Input {
            now_ms: now,
            ..Input::default()
        };
        for (player, guest) in services.people.online() {
            let (name, locale, permissions, host) =
                (guest.name, guest.locale, guest.permissions, guest.host);
            input.events.push(Timed {
                at: now,
                event: Event::Join {
                    player,
                    name,
                    locale,
                    permissions,
                    host,
                },
            });
            input.answers.push(Answer::Linked {
                player,
                linked: services.people.account(player).is_some(),
            });
            services
                .mailbox
                .tell(player, text!("engine-rebuilt").refusal());
        }
        input
            .answers
            .push(Answer::Saving(services.storage.is_saving()));
        let mut effects = deliver(services, engine.tick(input));
        // They never left, so they are not welcomed again.
        effects.retain(|effect| !matches!(effect, Effect::Message { .. }));
        self.engine = Some(engine);
        effects
    }
}

fn build(services: &Services) -> Engine {
    let engine = Engine::new(Setup {
        games: services.games.clone(),
        service_commands: service_commands::COMMANDS,
        abilities: services.host.abilities,
        seed: rand::random(),
        config: services.engine_config(),
    });
    services.publish(Some(engine.snapshot()));
    engine
}

#[inline]
fn deliver(
    services: &Arc<Services>,
    Output {
        effects,
        requests,
        snapshot,
    }: Output,
) -> Vec<Effect> {
    if snapshot.is_some() {
        services.publish(snapshot);
    }
    requests
        .into_iter()
        .for_each(|request| services.serve(request));
    effects
        .iter()
        .for_each(|effect| services.songs.offers.notice(effect));
    effects
}

#[cfg(feature = "test-hooks")]
fn drill(events: &[Timed]) {
    let is_drill = |timed: &Timed| matches!(&timed.event, Event::Command { line, .. } if line.expose() == "drill engine");
    assert!(!events.iter().any(is_drill), "this is a drill");
}
