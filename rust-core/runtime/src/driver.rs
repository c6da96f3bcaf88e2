//! Runs the engine: answers in, requests out, and a new engine when the old one panics.

use std::any::Any;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use madang_engine::{
    Answer, Declarations, Effect, Engine, Input, Output, Pose, Request, Score, Setup, Timed, text,
};
use tracing::Dispatch;
use tracing::dispatcher::set_default;

use crate::logging::panic_message;
use crate::router::Router;
use crate::service_commands;
use crate::services::Services;

/// How long to go without an engine after even a new one has panicked.
const REST_MS: u64 = 10_000;

pub(crate) struct Driver {
    services: Arc<Services>,
    router: Router,
    /// The log. Entering it costs more than a quiet tick does, so only a tick that may write to it
    /// does that.
    dispatch: Dispatch,
    engine: Option<Engine>,
    /// While there is no engine: when to try a new one.
    rebuild_at: u64,
}

impl Driver {
    pub(crate) fn new(services: Arc<Services>, dispatch: Dispatch) -> (Self, Declarations) {
        let engine = build(&services);
        let declarations = engine.declarations();
        let driver = Self {
            router: Router::new(services.clone()),
            services,
            dispatch,
            engine: Some(engine),
            rebuild_at: 0,
        };
        (driver, declarations)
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
        let engine = self.engine.take();
        let shut_down = || engine.map(|mut engine| self.deliver(engine.shut_down(is_saved)));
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
        for timed in &events {
            self.router.notice(&timed.event);
        }
        let mail = self.services.mailbox.collect();
        let engine = self.engine.as_mut()?;
        #[cfg(feature = "test-hooks")]
        panic_on_request(&events);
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
        Some(self.deliver(output))
    }

    /// Undoes whatever the engine may have left behind, without asking it.
    fn abandon(&mut self) -> Vec<Effect> {
        self.engine = None;
        self.services.publish(None);
        self.router.serve(Request::Voices(BTreeMap::new()));
        let mut effects = vec![
            Effect::WatchPoses {
                players: Vec::new(),
            },
            Effect::WatchScores { cells: Vec::new() },
        ];
        for online in self.services.roster.online() {
            let player = online.id;
            effects.extend([
                Effect::ClearTitle { player },
                Effect::HideBossBar { player },
                Effect::HideSidebar { player },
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
        for online in services.roster.online() {
            let player = online.id;
            input.events.push(Timed {
                at: now,
                event: online.into_join(),
            });
            input.answers.push(Answer::Linked {
                player,
                linked: services.voice.account(player).is_some(),
            });
            services
                .mailbox
                .tell(player, text!("engine-rebuilt").refusal());
        }
        input
            .answers
            .push(Answer::Saving(services.storage.is_saving()));
        let mut effects = self.deliver(engine.tick(input));
        // They never left, so they are not welcomed again.
        effects.retain(|effect| !matches!(effect, Effect::Message { .. }));
        self.engine = Some(engine);
        effects
    }

    #[inline]
    fn deliver(&self, output: Output) -> Vec<Effect> {
        if output.snapshot.is_some() {
            self.services.publish(output.snapshot);
        }
        for request in output.requests {
            self.router.serve(request);
        }
        for effect in &output.effects {
            self.services.media.notice_effect(effect);
        }
        output.effects
    }
}

fn build(services: &Services) -> Engine {
    let engine = Engine::new(Setup {
        games: services.games.clone(),
        service_commands: service_commands::COMMANDS,
        abilities: services.host.abilities,
        seed: rand::random(),
        date: std::time::SystemTime::now(),
        config: services.engine_config(),
    });
    services.publish(Some(engine.snapshot()));
    engine
}

#[cfg(feature = "test-hooks")]
fn panic_on_request(events: &[Timed]) {
    for timed in events {
        if let madang_engine::Event::Command { line, .. } = &timed.event {
            assert!(line.expose() != "drill engine", "this is a drill");
        }
    }
}
