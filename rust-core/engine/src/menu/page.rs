//! What the menu shows, whether on a screen or in chat.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::choices;
use super::order::{GameOrder, Order};
use super::situation::Situation;
use crate::room::{Role, Verb, Whereabouts};
use crate::{Game, GameInfo, Guide, Language, MenuOption, Text, text};

/// Where a player is in the menu.
#[derive(Clone, Copy)]
pub(super) enum Location {
    List {
        page: usize,
    },
    Game {
        info: &'static GameInfo,
        option: usize,
    },
    Rules {
        info: &'static GameInfo,
        page: usize,
    },
}

/// All that it takes to show a [`Location`], off the tick.
pub(super) enum Page {
    List(ListPage),
    Game(GamePage),
    Rules(RulesPage),
}

pub(super) struct ListPage {
    /// Those that suit the head count come first.
    pub(super) games: Vec<Listed>,
    pub(super) head_count: Option<usize>,
    pub(super) page: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Listed {
    pub(super) info: &'static GameInfo,
    pub(super) guide: Option<&'static Guide>,
    pub(super) suits: bool,
}

pub(super) struct GamePage {
    pub(super) game: Listed,
    /// Its place in the list.
    pub(super) index: usize,
    /// How many can play it as it is chosen.
    pub(super) players: RangeInclusive<usize>,
    pub(super) options: Vec<MenuOption>,
    /// The option whose values are shown.
    pub(super) option: usize,
    /// What the main button says, and its line.
    pub(super) action: Option<(Text, String)>,
    /// How things stand with the player's room.
    pub(super) note: Option<Text>,
}

pub(super) struct RulesPage {
    pub(super) info: &'static GameInfo,
    pub(super) guide: &'static Guide,
    pub(super) page: usize,
}

impl ListPage {
    pub(super) fn new(situation: &Situation, head_count: Option<usize>) -> Self {
        let listed = |game: &Arc<dyn Game>| Listed {
            info: game.info(),
            guide: game.guide(),
            suits: head_count.is_none_or(|count| situation.suits(game.info(), count)),
        };
        let mut games: Vec<_> = situation.games.iter().map(listed).collect();
        games.sort_by_key(|game| !game.suits);
        Self {
            games,
            head_count,
            page: 0,
        }
    }
}

impl GamePage {
    pub(super) fn new(
        game: &dyn Game,
        list: &ListPage,
        choices: &str,
        option: usize,
        whereabouts: Option<&Whereabouts>,
    ) -> Option<Self> {
        let info = game.info();
        let index = list.games.iter().position(|it| it.info.id == info.id)?;
        let options = choices::options(game, choices);
        let rules = game.checked_lobby_rules(choices);
        let open = (
            text!("menu-open"),
            Order::Game(info, GameOrder::Open).line(),
        );
        let (action, note) = match whereabouts {
            Some(room) if room.is_recruiting() => {
                let is_this_game = room.label == info.label;
                let (label, verb) = if is_this_game && room.role == Role::Host {
                    (text!("room-start-button"), Verb::Start)
                } else {
                    (text!("menu-leave"), Verb::Leave)
                };
                let mut command = verb.command(info);
                command.label = room.label;
                let line = format!("{} {}", command.words(Language::English), room.room);
                let note = if is_this_game {
                    text!("menu-recruiting", count = room.members)
                } else {
                    text!("menu-other-room")
                };
                (Some((label, line)), Some(note))
            }
            Some(room) if room.role == Role::Player => (None, Some(text!("menu-playing"))),
            _ => (Some(open), None),
        };
        Some(Self {
            game: list.games[index],
            index,
            players: rules.map_or_else(|_| info.players.clone(), |rules| rules.players),
            option: option.min(options.len().saturating_sub(1)),
            options,
            action,
            note,
        })
    }

    pub(super) fn show_line(&self, option: usize) -> String {
        Order::Game(self.game.info, GameOrder::Show { option }).line()
    }

    pub(super) fn choose_line(&self, value: usize) -> String {
        let option = self.option;
        Order::Game(self.game.info, GameOrder::Choose { option, value }).line()
    }
}

impl Listed {
    pub(super) fn description(&self) -> Text {
        text!(format!("help-{}", self.info.id))
    }

    /// How many play it, and for how long.
    pub(super) fn facts(&self, players: &RangeInclusive<usize>) -> Text {
        let (least, most) = (*players.start(), *players.end());
        let players = if least == most {
            text!("menu-players", count = most)
        } else {
            text!("menu-players-range", least = least, most = most)
        };
        let length = self
            .guide
            .map(|it| text!("menu-minutes", minutes = it.minutes));
        Text::join([players].into_iter().chain(length), " · ")
    }
}

/// The label of an option's present value.
pub(super) fn chosen_label(option: &MenuOption) -> Text {
    let value = option.values.get(option.chosen);
    value.map(|value| value.label.clone()).unwrap_or_default()
}

/// At most `size` of `count` things, around the one at `middle`. Choosing one at either end brings
/// more into view.
pub(super) fn window(count: usize, middle: usize, size: usize) -> Range<usize> {
    let start = middle
        .saturating_sub(size / 2)
        .min(count.saturating_sub(size));
    start..count.min(start + size)
}
