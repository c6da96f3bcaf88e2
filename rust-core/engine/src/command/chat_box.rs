//! Fitting lists into the chat box of a player who is not typing: ten lines of 320 pixels.

use super::Command;
use crate::context::Context;
use crate::{Catalogue, Color, Language, Name, Sender, Text, text};

const WIDTH: usize = 320;
/// A client indents the rest of a line that it has broken.
const INDENT: usize = 4;

/// One reader's chat box.
pub(crate) struct ChatBox<'a> {
    catalogue: &'a Catalogue,
    language: Language,
}

impl<'a> ChatBox<'a> {
    pub(crate) const LINES: usize = 10;

    pub(crate) fn of(context: &'a Context, reader: Sender) -> Self {
        let player = match reader {
            Sender::Player(player) => context.players.get(&player),
            Sender::Console => None,
        };
        Self {
            catalogue: &context.config.catalogue,
            language: player.map_or(context.config.console_language(), |it| it.language),
        }
    }

    pub(crate) fn say(&self, text: &Text) -> String {
        self.catalogue.plain(text, self.language)
    }

    /// How many of its lines `text` takes.
    pub(crate) fn height(&self, text: &Text) -> usize {
        self.say(text).split('\n').map(height).sum()
    }

    /// One page of `entries`, counted from 0, or else the last. `command` shows another when it is
    /// followed by the word, if there is one, and a number.
    pub(crate) fn page(
        &self,
        heading: &Text,
        entries: Vec<Text>,
        page: usize,
        command: (&Command, Option<Name>),
    ) -> Vec<Text> {
        let mut pages = self.paginate(self.height(heading), entries);
        let count = pages.len();
        let page = page.min(count - 1);
        let mut lines = pages.swap_remove(page);
        lines.insert(0, heading.clone());
        if count > 1 {
            lines.push(Self::pager(page, count, command));
        }
        lines
    }

    /// At least one page, each with room left for a heading of that height and a pager.
    pub(crate) fn paginate(&self, heading_height: usize, entries: Vec<Text>) -> Vec<Vec<Text>> {
        let room = Self::LINES.saturating_sub(heading_height + 1);
        let mut pages = Vec::new();
        let mut page = Vec::new();
        let mut used = 0;
        for entry in entries {
            let height = self.height(&entry);
            if used + height > room && !page.is_empty() {
                pages.push(std::mem::take(&mut page));
                used = 0;
            }
            used += height;
            page.push(entry);
        }
        pages.push(page);
        pages
    }

    /// A line of buttons, with what to type for the next page where buttons do not work.
    pub(crate) fn pager(
        page: usize,
        count: usize,
        (command, word): (&Command, Option<Name>),
    ) -> Text {
        let mut line = command.words(Language::English);
        let mut typed = command.usage();
        if let Some(word) = word {
            line = format!("{line} {}", word.en);
            typed = typed.and(word.into());
        }
        let button = |arrow, number: usize| {
            Text::literal(arrow)
                .color(Color::Yellow)
                .button(format!("{line} {number}"))
        };
        let mut parts = vec![Text::literal(" ")];
        if page > 0 {
            parts.push(button("◀", page));
        }
        parts.push(Text::literal(format!("{}/{count}", page + 1)));
        if page + 1 < count {
            parts.push(button("▶", page + 2));
            let next = Text::literal((page + 2).to_string());
            parts.push(typed.and(next).color(Color::Gray));
        }
        Text::join(parts, " ")
    }
}

/// The page that a player typed, counted from 0. With no word it is the first.
///
/// # Errors
/// The word is no number.
pub(crate) fn page_number(word: Option<&str>) -> Result<usize, Text> {
    let Some(word) = word else { return Ok(0) };
    match word.parse::<usize>() {
        Ok(number) => Ok(number.saturating_sub(1)),
        Err(_) => Err(text!("menu-no-page", word = word)),
    }
}

/// A client breaks a line at the last space that fits, or else wherever it must.
fn height(line: &str) -> usize {
    let mut lines = 1;
    let mut used = 0;
    let mut since_space = None;
    // Buttons are bold, which widens every letter.
    let mut is_in_button = false;
    for letter in line.chars() {
        is_in_button |= letter == '[';
        let width = advance(letter) + usize::from(is_in_button);
        is_in_button &= letter != ']';
        used += width;
        since_space = match letter {
            ' ' => Some(0),
            _ => since_space.map(|word: usize| word + width),
        };
        if used > WIDTH {
            lines += 1;
            used = INDENT + since_space.take().unwrap_or(width);
        }
    }
    lines
}

/// In Minecraft's default font. Anything past ASCII is taken to be as wide as Hangul.
fn advance(letter: char) -> usize {
    match letter {
        '!' | '\'' | ',' | '.' | ':' | ';' | 'i' | '|' => 2,
        '`' | 'l' => 3,
        ' ' | '"' | '(' | ')' | '*' | 'I' | '[' | ']' | 't' | '{' | '}' => 4,
        '<' | '>' | 'f' | 'k' => 5,
        '@' | '~' => 7,
        _ if letter.is_ascii() => 6,
        _ => 9,
    }
}
