//! An owner's message file. Fluent shows a mistake to the players, as braces in their chat, so each
//! is found here first and named with its line.

mod expansion;
mod source;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::parser::{ErrorKind, ParserError, parse_runtime};
use fluent_syntax::serializer::serialize;

use self::expansion::Patterns;
use super::{Language, Messages, Text};

/// In one message, with the messages and terms that it refers to. It is Fluent's own limit too.
pub(super) const MOST_PLACEABLES: usize = 100;

/// An owner's Fluent source, whose messages replace the built-in ones of the same id.
#[derive(Clone, Debug)]
pub struct Override {
    /// Its language.
    pub language: Language,
    /// Its file's name, for errors.
    pub file: String,
    /// What is in that file.
    pub source: String,
}

/// A mistake in an [`Override`]. Its `Display` is in English.
#[derive(Debug, thiserror::Error)]
#[error("{file}, line {line}: {}", cause.en)]
pub struct MessageError {
    file: String,
    line: usize,
    cause: Cause,
}

impl From<MessageError> for Text {
    fn from(error: MessageError) -> Self {
        let MessageError { file, line, cause } = &error;
        Self::bilingual(
            format!("{file} {line}번째 줄: {}", cause.ko),
            error.to_string(),
        )
    }
}

/// In both languages, and not from the catalogue, which is what cannot be made.
#[derive(Debug)]
struct Cause {
    ko: String,
    en: String,
}

impl Cause {
    fn new(ko: impl Into<String>, en: impl Into<String>) -> Self {
        Self {
            ko: ko.into(),
            en: en.into(),
        }
    }

    fn no_message(id: &str) -> Self {
        Self::new(
            format!("`{id}` 문구는 없어요"),
            format!("there is no message called `{id}`"),
        )
    }
}

/// A mistake, and the slice of the source at which it stands.
struct Mistake<'s> {
    at: &'s str,
    cause: Cause,
}

impl Override {
    /// Its messages as they are understood, in Fluent's own layout.
    ///
    /// # Errors
    /// It is not valid Fluent, passes a limit, or names a message or variable that does not exist.
    ///
    /// # Panics
    /// A built-in source is not valid Fluent.
    pub fn listing(&self, built_in: &[Messages]) -> Result<String, MessageError> {
        let source = self.checked(built_in)?;
        let resource = parse_runtime(source.as_str()).expect("it has just been parsed");
        Ok(serialize(&resource))
    }

    /// Its source, fit to be given to Fluent.
    pub(super) fn checked(&self, built_in: &[Messages]) -> Result<String, MessageError> {
        let parse = |messages: &Messages| {
            parse_runtime(self.language.pick(messages.ko, messages.en))
                .expect("built-in messages are valid Fluent")
        };
        let built_in: Vec<Resource<&str>> = built_in.iter().map(parse).collect();
        let known = Patterns::of(&built_in);
        let source = source::tidy(&self.source, |id| known.has_message(id));
        if let Err(Mistake { at, cause }) = check(&source, &built_in) {
            let offset = at.as_ptr().addr() - source.as_ptr().addr();
            return Err(MessageError {
                file: self.file.clone(),
                line: 1 + source[..offset].matches('\n').count(),
                cause,
            });
        }
        Ok(source)
    }
}

fn check<'s>(source: &'s str, built_in: &[Resource<&'s str>]) -> Result<(), Mistake<'s>> {
    source::check_before_parsing(source)?;
    let resource = parse_runtime(source).map_err(|(_, errors)| explain(source, &errors[0]))?;
    let known = Patterns::of(built_in);
    let changed = Patterns::of(built_in.iter().chain([&resource]));
    for entry in &resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        let mistake = |cause| Mistake { at: id, cause };
        if !known.has_message(id) {
            return Err(mistake(Cause::no_message(id)));
        }
        let Some(pattern) = &message.value else {
            return Err(mistake(Cause::new(
                format!("`{id}` 문구에 내용이 없어요"),
                format!("`{id}` has no text"),
            )));
        };
        changed.check(id, pattern, &known.variables_of(id))?;
    }
    Ok(())
}

fn explain<'s>(source: &'s str, error: &ParserError) -> Mistake<'s> {
    let mut at = source.floor_char_boundary(error.pos.start);
    // The parser looks past the end of the line for what is missing.
    if at == source.len() || error.kind == ErrorKind::ExpectedToken('}') {
        at = source[..at].trim_end().len();
    }
    let begins_entry = error.slice.as_ref().is_some_and(|entry| entry.start == at);
    let layout = || {
        Cause::new(
            "한 줄에는 `id = 내용`이나 `# 주석`을 적거나, 윗줄에서 이어지는 내용을 들여 써야 해요",
            "a line is `id = text`, a `# comment`, or the rest of the text above, indented",
        )
    };
    let cause = match &error.kind {
        ErrorKind::ExpectedCharRange { .. } if begins_entry => layout(),
        ErrorKind::ExpectedToken('=') => layout(),
        other => Cause::new(
            format!("Fluent 문법에 맞지 않아요. 중괄호와 따옴표의 짝을 확인해 주세요 ({other})"),
            other.to_string(),
        ),
    };
    Mistake {
        at: &source[at..],
        cause,
    }
}
