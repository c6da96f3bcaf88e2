//! Hands `tracing` output to the host's logger. There is no global subscriber, since two servers
//! may share a process.

use std::any::Any;
use std::fmt::{self, Write};

use madang_engine::one_line;
use tracing::field::{Field, Visit};
use tracing::{Dispatch, Event, Metadata, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use crate::{Level, Log};

/// The subscriber for every thread that works for one server.
pub(crate) fn dispatch(log: Log) -> Dispatch {
    Dispatch::new(tracing_subscriber::registry().with(ToHost(log)))
}

/// What a caught panic said, if that is fixed text. A formatted message may quote a secret word.
pub(crate) fn panic_message(panic: &(dyn Any + Send)) -> &str {
    panic
        .downcast_ref::<&str>()
        .copied()
        .unwrap_or("its message is withheld")
}

struct ToHost(Log);

impl<S: Subscriber> Layer<S> for ToHost {
    /// Only our own crates are heard: the libraries' traces hold request headers, and so the token.
    fn enabled(&self, metadata: &Metadata<'_>, _: Context<'_, S>) -> bool {
        metadata.is_event()
            && metadata.target().starts_with("madang")
            && *metadata.level() <= tracing::Level::DEBUG
    }

    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut line = Line::default();
        event.record(&mut line);
        let level = match *event.metadata().level() {
            tracing::Level::ERROR => Level::Error,
            tracing::Level::WARN => Level::Warn,
            tracing::Level::INFO => Level::Info,
            _ => Level::Debug,
        };
        // A name with a line break in it must not be able to forge a line of the log.
        (self.0)(level, &one_line(&line.0));
    }
}

#[derive(Default)]
struct Line(String);

impl Visit for Line {
    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        match field.name() {
            "message" => self.0.insert_str(0, &format!("{value:?}")),
            name => _ = write!(self.0, " {name}={value:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use parking_lot::Mutex;

    use crate::Level;

    #[test]
    fn only_a_panics_fixed_text_is_told() {
        assert_eq!(super::panic_message(&"no room"), "no room");
        assert_eq!(
            super::panic_message(&String::from("no room for Einstein")),
            "its message is withheld"
        );
    }

    #[test]
    fn our_events_reach_the_host_as_single_lines_and_the_libraries_do_not() {
        let lines = Arc::new(Mutex::new(Vec::new()));
        let heard = lines.clone();
        let dispatch = super::dispatch(Arc::new(move |level, line| {
            heard.lock().push((level, line.to_owned()))
        }));
        tracing::dispatcher::with_default(&dispatch, || {
            tracing::error!(target: "serenity::http", "Authorization: Bot abc");
            tracing::warn!(room = 3, "one\ntwo\u{2028}three\u{1b}[2J\u{202e}");
        });
        assert_eq!(
            *lines.lock(),
            [(Level::Warn, "one two three [2J  room=3".to_owned())]
        );
    }
}
