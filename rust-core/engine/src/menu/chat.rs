//! The menu in chat, for whoever has no screen. No page is longer than the chat box.

use super::order::{COMMAND, Order, rules_command};
use super::page::{GamePage, ListPage, Listed, Page, RulesPage, chosen_label, window};
use crate::command::ChatBox;
use crate::context::Context;
use crate::{Color, Sender, Text, text};

/// Of a game's options, and of one option's values. Fewer are shown if these do not fit.
const MOST_BUTTONS: usize = 24;
/// The chosen one and its neighbours, from which any other can be reached.
const FEWEST_BUTTONS: usize = 3;

pub(super) fn tell(context: &mut Context, reader: Sender, page: &Page) {
    let chat_box = ChatBox::of(context, reader);
    let lines = match page {
        Page::List(page) => list(&chat_box, page),
        Page::Game(page) => game(&chat_box, page),
        Page::Rules(page) => rules(&chat_box, page),
    };
    for line in lines {
        context.tell(reader, &line);
    }
}

fn list(chat_box: &ChatBox<'_>, list: &ListPage) -> Vec<Text> {
    let heading = text!("games-heading").notice();
    let entries = list.games.iter().map(entry).collect();
    chat_box.page(&heading, entries, list.page, (&COMMAND, None))
}

fn entry(game: &Listed) -> Text {
    let info = game.info;
    let color = if game.suits {
        Color::Green
    } else {
        Color::Gray
    };
    let open = info.name().color(color).button(info.label.en);
    let more = text!("menu-more").color(Color::Yellow);
    Text::literal(" ")
        .and(open.hover(game.description()))
        .and(command_of(game).color(Color::Gray))
        .and(text!(
            "games-players",
            least = *info.players.start(),
            most = *info.players.end()
        ))
        .and(more.button(Order::game(info).line()))
}

fn command_of(game: &Listed) -> Text {
    Text::join([Text::literal("/"), game.info.label.into()], "")
}

fn game(chat_box: &ChatBox<'_>, page: &GamePage) -> Vec<Text> {
    let mut most = MOST_BUTTONS;
    loop {
        let lines = game_lines(page, most);
        let height: usize = lines.iter().map(|line| chat_box.height(line)).sum();
        if height <= ChatBox::LINES || most == FEWEST_BUTTONS {
            return lines;
        }
        most -= 1;
    }
}

fn game_lines(page: &GamePage, most: usize) -> Vec<Text> {
    let game = &page.game;
    let facts = game.facts(&page.players).color(Color::Gray);
    let mut lines = vec![game.info.name().and(facts).notice()];
    if let Some(shown) = page.options.get(page.option) {
        let others = window(page.options.len(), page.option, most)
            .filter(|&index| index != page.option)
            .map(|index| {
                let option = &page.options[index];
                let label = text!(
                    "menu-option",
                    name = option.name.clone(),
                    value = chosen_label(option)
                );
                label.color(Color::Gray).button(page.show_line(index))
            });
        let values = window(shown.values.len(), shown.chosen, most).map(|index| {
            let label = shown.values[index].label.clone();
            if index == shown.chosen {
                Text::literal("✔").and(label).color(Color::Green)
            } else {
                label.color(Color::Yellow).button(page.choose_line(index))
            }
        });
        let values = Text::join(values, " ");
        lines.push(text!(
            "menu-option",
            name = shown.name.clone(),
            value = values
        ));
        if page.options.len() > 1 {
            lines.push(Text::join(others, " "));
        }
    } else {
        lines.push(game.description());
    }
    let mut buttons = Vec::new();
    if let Some((label, line)) = &page.action {
        buttons.push(label.clone().color(Color::Green).button(line));
    }
    if game.guide.is_some() {
        let line = Order::Rules(game.info, Some(0)).line();
        buttons.push(text!("menu-rules").color(Color::Yellow).button(line));
    }
    let line = Order::List { page: 0 }.line();
    buttons.push(text!("menu-all-games").color(Color::Gray).button(line));
    lines.push(Text::join(buttons, " "));
    lines
}

/// A page of the screen may take two in chat, so they are numbered anew.
fn rules(chat_box: &ChatBox<'_>, rules: &RulesPage) -> Vec<Text> {
    let mut pages = Vec::new();
    for page in rules.guide.pages {
        let title = page.title().color(Color::Yellow);
        let heading = Text::join([rules.info.name(), title], " · ").notice();
        let heading_height = chat_box.height(&heading);
        let text = chat_box.say(&page.text());
        let mut parts = vec![page.text()];
        if heading_height + chat_box.height(&page.text()) >= ChatBox::LINES {
            parts = sentences(&text).map(Text::literal).collect();
        }
        for mut lines in chat_box.paginate(heading_height, parts) {
            lines.insert(0, heading.clone());
            pages.push(lines);
        }
    }
    let count = pages.len();
    let page = rules.page.min(count - 1);
    let mut lines = pages.swap_remove(page);
    lines.push(ChatBox::pager(
        page,
        count,
        (&rules_command(rules.info), None),
    ));
    lines
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .flat_map(|line| line.split_inclusive(". "))
        .map(str::trim)
}
