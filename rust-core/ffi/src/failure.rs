//! Why a call failed, and the guard that makes a panic one more such reason.

use std::io::{Write, stderr};
use std::panic::{AssertUnwindSafe, catch_unwind, set_hook};
use std::sync::Once;

use madang_runtime::StartError;

use crate::frame::FrameError;

/// Its `Display` is the line that the host gets.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Start(#[from] StartError),
    #[error("this handle's server has stopped")]
    Stale,
    #[error("the {0} is null")]
    Null(&'static str),
    #[error(transparent)]
    Frame(#[from] FrameError),
    #[error("the {what} is {fault} at column {column}")]
    Json {
        what: &'static str,
        fault: &'static str,
        column: usize,
    },
    #[error("a JNI call failed: {0}")]
    Jni(#[from] jni::errors::Error),
    #[error("the library panicked, which is a bug in Madang: {0}")]
    Panic(String),
}

impl Failure {
    /// Leaves out serde's own message, which quotes the input, since that may hold a secret word.
    pub(crate) fn json(what: &'static str, error: &serde_json::Error) -> Self {
        let fault = if error.is_data() {
            "of an unknown shape"
        } else {
            "not valid JSON"
        };
        Self::Json {
            what,
            fault,
            column: error.column(),
        }
    }
}

/// Has a panic print where it happened and no more. Rust's own hook prints the message, which may
/// quote a secret word. The library has its own copy of `std`, so nobody else's panics are
/// affected.
pub(crate) fn hush_panics() {
    static HUSHED: Once = Once::new();
    HUSHED.call_once(|| {
        set_hook(Box::new(|panic| {
            if let Some(location) = panic.location() {
                writeln!(stderr(), "Madang panicked at {location}").ok();
            }
        }));
    });
}

/// Every entry point runs inside this.
pub(crate) fn guard<T>(call: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        // Only a literal is sure to hold no player's text.
        Err(Failure::Panic(
            panic
                .downcast_ref::<&str>()
                .unwrap_or(&"see the standard error stream")
                .to_string(),
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_failure_that_quotes_no_values() {
        let word = String::from("사과");
        let literal = guard::<()>(|| panic!("on purpose")).unwrap_err();
        let formatted = guard::<()>(|| panic!("{word}")).unwrap_err();
        assert!(literal.to_string().ends_with("on purpose"));
        assert!(matches!(formatted, Failure::Panic(text) if !text.contains(&word)));
    }
}
