//! The Fluent messages of both languages, with the owner's changes on top.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

use super::component::Hover;
use super::overrides::MOST_PLACEABLES;
use super::{
    Action, Argument, Body, Click, Component, Language, MessageError, Override, Text, one_line,
    particle,
};
use crate::Abilities;

/// Fluent gives back a string, so a [`Text`] argument goes in as one of these private-use
/// characters and is put in its place afterwards. Fluent never sees what a player typed.
const SLOTS: [char; 8] = [
    '\u{F0000}',
    '\u{F0001}',
    '\u{F0002}',
    '\u{F0003}',
    '\u{F0004}',
    '\u{F0005}',
    '\u{F0006}',
    '\u{F0007}',
];

/// The Fluent source of one part of Madang.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Messages {
    /// In Korean.
    pub ko: &'static str,
    /// In English.
    pub en: &'static str,
}

/// Every message, in both languages.
pub struct Catalogue {
    korean: FluentBundle<FluentResource>,
    english: FluentBundle<FluentResource>,
}

impl Catalogue {
    /// # Errors
    /// An override has a mistake; see [`Override::listing`].
    ///
    /// # Panics
    /// A built-in source is not valid Fluent, or two of them share an id.
    pub fn new(built_in: &[Messages], overrides: &[Override]) -> Result<Self, MessageError> {
        let bundle = |language: Language| {
            let locale: LanguageIdentifier = language
                .code()
                .parse()
                .expect("our language codes are valid");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Minecraft would draw the direction marks as boxes.
            bundle.set_use_isolating(false);
            for messages in built_in {
                let resource =
                    FluentResource::try_new(language.pick(messages.ko, messages.en).to_owned());
                let resource = resource
                    .map_err(|(_, errors)| errors)
                    .expect("built-in messages are valid Fluent");
                bundle
                    .add_resource(resource)
                    .expect("built-in message ids are unique");
            }
            for changes in overrides
                .iter()
                .filter(|changes| changes.language == language)
            {
                let resource = FluentResource::try_new(changes.checked(built_in)?);
                bundle.add_resource_overriding(resource.expect("it has been checked"));
            }
            Ok(bundle)
        };
        Ok(Self {
            korean: bundle(Language::Korean)?,
            english: bundle(Language::English)?,
        })
    }

    /// `text` as a reader of `language` sees it on a host with those `abilities`. Whatever it
    /// holds, it is cut to what a client can be sent.
    pub fn render(&self, text: &Text, language: Language, abilities: Abilities) -> Component {
        let render = |text: &Text| self.render(text, language, abilities);
        let body = match &*text.body {
            Body::Literal(literal) => Component::literal(literal),
            Body::Bilingual { ko, en } => Component::literal(language.pick(ko, en)),
            Body::Series(parts) => parts
                .iter()
                .map(render)
                .fold(Component::default(), Component::then),
            Body::Message { id, arguments } => self.message(id, arguments, language, render),
        };
        let click_event = text.action.as_ref().map(|action| match action {
            Action::Run(command) if abilities.custom_clicks => Click::custom(command),
            Action::Run(command) => Click::run(command),
            // A client refuses a suggestion that nobody could have typed.
            Action::Suggest(line) => Click::SuggestCommand {
                command: one_line(&render(line).plain()).replace('§', ""),
            },
            Action::Copy(value) => Click::CopyToClipboard {
                value: value.clone(),
            },
            Action::Open(url) => Click::OpenUrl { url: url.clone() },
        });
        let hover_event = text.hover.as_deref().map(|tooltip| Hover {
            value: Box::new(render(tooltip)),
        });
        Component {
            color: text.color,
            bold: text.bold,
            click_event,
            hover_event,
            ..body
        }
        .fitted()
    }

    /// `text` in `language`, with no style.
    pub fn plain(&self, text: &Text, language: Language) -> String {
        self.render(text, language, Abilities::default()).plain()
    }

    fn message(
        &self,
        id: &str,
        arguments: &[(&'static str, Argument)],
        language: Language,
        render: impl Fn(&Text) -> Component,
    ) -> Component {
        let bundle = language.pick(&self.korean, &self.english);
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {id} in {language:?}");
            return Component::literal(id);
        };

        let mut values = FluentArgs::new();
        let mut inserts = Vec::new();
        for (name, argument) in arguments {
            match argument {
                Argument::Number(number) => values.set(*name, *number),
                Argument::Text(text) => {
                    values.set(*name, SLOTS[inserts.len()].to_string());
                    inserts.push(render(text));
                }
            }
        }
        let formatted = bundle.format_pattern(pattern, Some(&values), &mut Vec::new());

        let mut between = formatted.split(SLOTS);
        let mut message = Component::literal(between.next().unwrap_or_default());
        let slots = formatted
            .chars()
            .filter_map(|c| SLOTS.iter().position(|&slot| slot == c));
        for (slot, rest) in slots.zip(between).take(MOST_PLACEABLES) {
            let insert = inserts.get(slot).cloned().unwrap_or_default();
            let rest = particle::fit(&insert.plain(), rest);
            message = message.then(insert).then(Component::literal(&rest));
        }
        message
    }
}
