//! Everything that one server logs, serenity's spans and traces included.

use std::fmt::{Debug, Write};
use std::sync::Arc;

use parking_lot::Mutex;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber, span};
use tracing_subscriber::layer::{Context, Layer};

#[derive(Clone, Default)]
pub(crate) struct Log {
    /// What an owner would act on: the bot's own warnings and errors.
    pub(crate) complaints: Arc<Mutex<Vec<String>>>,
    pub(crate) everything: Arc<Mutex<String>>,
}

impl<S: Subscriber> Layer<S> for Log {
    fn on_new_span(&self, span: &span::Attributes<'_>, _: &span::Id, _: Context<'_, S>) {
        span.record(&mut |_: &Field, value: &dyn Debug| {
            _ = writeln!(self.everything.lock(), "{value:?}")
        });
    }

    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut line = String::new();
        event.record(&mut |_: &Field, value: &dyn Debug| _ = write!(line, "{value:?}"));
        self.everything.lock().push_str(&line);
        if *event.metadata().level() <= Level::WARN
            && event.metadata().target().starts_with("madang")
        {
            self.complaints.lock().push(line);
        }
    }
}
