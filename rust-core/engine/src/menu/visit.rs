//! One player's menu, from when they open it until it closes.

use std::mem::replace;

use super::order::{GameOrder, Order};
use super::page::{GamePage, ListPage, Location, Page, RulesPage};
use super::situation::{Chosen, Situation};
use super::{chat, screen};
use crate::context::Context;
use crate::{PlayerId, Screen, Sender, Tick, Ticks};

/// How long it stays open with no click or command.
const QUIET: Ticks = Ticks::seconds(90);

pub(super) struct Visit {
    location: Location,
    head_count: Option<usize>,
    medium: Medium,
    situation: Situation,
    /// When they last clicked or typed.
    asked_at: Tick,
}

enum Medium {
    /// None until it is first shown.
    Screen(Option<Screen>),
    Chat,
}

impl Visit {
    pub(super) fn new(context: &Context, situation: Situation) -> Self {
        Self {
            location: Location::List { page: 0 },
            head_count: situation.head_count,
            medium: if situation.has_screen {
                Medium::Screen(None)
            } else {
                Medium::Chat
            },
            situation,
            asked_at: context.now,
        }
    }

    pub(super) fn renewed(self, now: Tick, situation: Situation) -> Self {
        Self {
            situation,
            asked_at: now,
            ..self
        }
    }

    pub(super) fn is_over(&self, now: Tick) -> bool {
        self.asked_at + QUIET <= now
    }

    pub(super) fn is_on_screen(&self) -> bool {
        matches!(self.medium, Medium::Screen(_))
    }

    pub(super) fn screen(&self) -> Option<&Screen> {
        match &self.medium {
            Medium::Screen(screen) => screen.as_ref(),
            Medium::Chat => None,
        }
    }

    pub(super) fn move_to_chat(&mut self) {
        self.medium = Medium::Chat;
    }

    pub(super) fn go(&mut self, order: Order<'_>) {
        let start = Location::List { page: 0 };
        self.location = match order {
            Order::Home => match self.situation.hosted_game() {
                Some(info) => Location::Game { info, option: 0 },
                None => start,
            },
            Order::Close => start,
            Order::Chat => {
                self.move_to_chat();
                self.location
            }
            Order::List { page } => Location::List { page },
            Order::HeadCount(count) => {
                self.head_count = count;
                start
            }
            Order::Game(info, GameOrder::Show { option } | GameOrder::Choose { option, .. }) => {
                Location::Game { info, option }
            }
            Order::Game(info, GameOrder::Type(_) | GameOrder::Open) => {
                Location::Game { info, option: 0 }
            }
            Order::Rules(info, page) => Location::Rules {
                info,
                page: page.unwrap_or_default(),
            },
        };
    }

    pub(super) fn show(&mut self, context: &mut Context, reader: Sender, chosen: &Chosen) {
        let page = self.page(chosen);
        match &mut self.medium {
            Medium::Screen(screen) => {
                let room = self.situation.whereabouts.clone();
                *screen = Some(screen::of(page, room, self.asked_at));
            }
            Medium::Chat => chat::tell(context, reader, &page),
        }
    }

    /// Takes on how things stand now, and says whether it stays open.
    pub(super) fn follow(
        &mut self,
        context: &mut Context,
        player: PlayerId,
        situation: Situation,
        chosen: &Chosen,
    ) -> bool {
        let before = replace(&mut self.situation, situation);
        if let Some(room) = &self.situation.whereabouts
            && room.has_begun_since(before.whereabouts.as_ref())
        {
            return false;
        }
        if self.is_on_screen() && !self.situation.looks_like(&before) {
            self.show(context, player.into(), chosen);
        }
        true
    }

    /// It is the list if the game that they were at has been turned off.
    fn page(&self, chosen: &Chosen) -> Page {
        let situation = &self.situation;
        let mut list = ListPage::new(situation, self.head_count);
        match self.location {
            Location::List { page } => list.page = page,
            Location::Game { info, option } => {
                let choices = situation.choices(info, chosen);
                let room = situation.whereabouts.as_ref();
                if let Some(game) = situation.game(info)
                    && let Some(page) = GamePage::new(game.as_ref(), &list, choices, option, room)
                {
                    return Page::Game(page);
                }
            }
            Location::Rules { info, page } => {
                if let Some(guide) = situation.game(info).and_then(|game| game.guide())
                    && !guide.pages.is_empty()
                {
                    return Page::Rules(RulesPage { info, guide, page });
                }
            }
        }
        Page::List(list)
    }
}
