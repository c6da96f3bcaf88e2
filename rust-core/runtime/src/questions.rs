//! The questions that cannot wait for a tick.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use madang_engine::{Delivery, Language, Question, Reply};
use tracing::Dispatch;
use tracing::dispatcher::set_default;

use crate::logging::panic_message;
use crate::services::Services;

/// Answers for a [`Server`](crate::Server). Drop it before that stops, since it keeps the services'
/// memory.
pub struct Responder {
    pub(crate) services: Arc<Services>,
    pub(crate) dispatch: Dispatch,
}

impl Responder {
    /// Answers at once, on any thread, without locking the engine.
    pub fn ask(&self, question: Question) -> Reply {
        let _logging = set_default(&self.dispatch);
        let snapshot = self.services.snapshot();
        match question {
            // When in doubt the line is hidden, as it may hold a secret word.
            Question::Chat { player, text } => {
                let delivery = || match snapshot {
                    Some(snapshot) => snapshot.delivery(player, text.expose()),
                    None => Delivery::Open { except: Vec::new() },
                };
                guarded(delivery).unwrap_or(Delivery::Hidden).into()
            }
            Question::Complete {
                sender,
                line,
                permissions,
            } => {
                let complete =
                    || snapshot.map(|snapshot| snapshot.complete(sender, &permissions, &line));
                Reply::Complete {
                    suggestions: guarded(complete).flatten().unwrap_or_default(),
                }
            }
            Question::Login {
                player,
                name,
                operator,
            } => {
                let refuse = || {
                    let screen = self.services.voice.refuse_login(player, name, operator)?;
                    let catalogue = &self.services.config().catalogue;
                    Some(catalogue.render(&screen, Language::English, self.services.host.abilities))
                };
                Reply::Login {
                    refusal: guarded(refuse).flatten(),
                }
            }
        }
    }
}

fn guarded<T>(answer: impl FnOnce() -> T) -> Option<T> {
    let failed =
        |panic: Box<_>| tracing::error!("Answering the host failed: {}", panic_message(&*panic));
    catch_unwind(AssertUnwindSafe(answer)).map_err(failed).ok()
}
