//! A whole betting game: so many hands, or until one seat has all the chips.

use std::collections::VecDeque;

use madang_engine::{Messages, Name, Text, Ticks, text};
use madang_table::{
    Elapsed, Log, Opponent, Rules, Seat, Setup, TableInfo, TableOption, Values, Waiting,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::action::Action;
use super::betting::Betting;
use super::deck::Deck;
use super::entrant::Entrant;
use super::event::Event;
use super::view::View;
use super::{Choice, Claim, Forced, House, read_cards, subsets, upgrade};

/// The version of the stored form, which is the same for every house.
pub const VERSION: u32 = 2;
/// What each seat starts with.
pub const CHIPS: TableOption = TableOption {
    key: Name::new("chips", "칩"),
    values: Values::Count {
        range: 10..=1_000_000,
        message: "cards-count-chips",
    },
};
/// The length of the game.
pub const HANDS: TableOption = TableOption {
    key: Name::new("hands", "판수"),
    values: Values::Count {
        range: 1..=1000,
        message: "cards-count-hands",
    },
};
/// The ante, or the small blind.
pub const STAKE: TableOption = TableOption {
    key: Name::new("stake", "기본금"),
    values: Values::Number(1..=10_000),
};
/// How many times each seat may take new chips after losing its last.
pub const REBUYS: TableOption = TableOption {
    key: Name::new("rebuys", "리바이"),
    values: Values::Count {
        range: 0..=10,
        message: "cards-count-rebuys",
    },
};
/// What a house rule takes that is only in force or not.
pub const ON_OR_OFF: Values = Values::Words(&[Name::new("on", "켜기"), Name::new("off", "끄기")]);

/// The rules and looks of the game that `H` describes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct BettingGame<H: House> {
    pub(super) public: Public<H>,
    pub(super) deck: Deck<H::Card>,
    /// Each seat's secret choice, which takes effect once all have chosen.
    pub(super) chosen: Vec<Option<Action>>,
    /// Who will check or fold when their turn comes in this round. Only that seat knows.
    pub(super) advance_folds: Vec<bool>,
}

/// What everyone at the table knows, apart from cards.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Public<H> {
    pub(super) house: H,
    pub(super) betting: Betting,
    pub(super) phase: Phase,
    /// How many of the hand's steps have begun.
    pub(super) step: usize,
    /// The number of this hand, from 1.
    pub(super) hand: u32,
    pub(super) hands: u32,
    pub(super) button: Seat,
    pub(super) big_blind: Option<Seat>,
    /// Whether the live hands have been turned over.
    pub(super) shown: bool,
    /// How many cards each seat took in each draw of this hand.
    pub(super) drawn: Vec<Vec<usize>>,
    pub(super) entrants: Vec<Entrant>,
    /// The chips that a seat is given, at first and at each rebuy.
    pub(super) buy_in: u32,
    /// How many rebuys a seat begins with.
    pub(super) rebuys: u32,
    pub(super) over: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Phase {
    Betting(Seat),
    /// The seats yet to draw, in turn.
    Drawing(Vec<Seat>),
    /// The seats yet to choose.
    Choosing(Choice, Vec<Seat>),
    /// Nobody can bet, so the next card comes after a moment.
    AllIn,
    /// What each seat won.
    Settled(Vec<u32>),
    /// Too few have chips for another hand, unless these seats rebuy.
    Rebuying(Vec<Seat>),
}

impl<H> Public<H> {
    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<H> {
        Seat::all(self.entrants.len())
    }

    pub(super) fn awaited(&self) -> Vec<Seat> {
        match &self.phase {
            _ if self.over => Vec::new(),
            Phase::Betting(seat) => vec![*seat],
            Phase::Drawing(seats) => seats.iter().copied().take(1).collect(),
            Phase::Choosing(_, seats) | Phase::Rebuying(seats) => seats.clone(),
            Phase::AllIn | Phase::Settled(_) => Vec::new(),
        }
    }

    /// What a seat has won in the hand that has just been settled.
    pub(super) fn won(&self, seat: Seat) -> u32 {
        match &self.phase {
            Phase::Settled(won) => won[seat.0],
            _ => 0,
        }
    }
}

impl<H: House> Rules for BettingGame<H> {
    const INFO: &'static TableInfo = H::INFO;
    const SHARED_MESSAGES: &'static [Messages] = &[Messages {
        ko: include_str!("../lang/ko.ftl"),
        en: include_str!("../lang/en.ftl"),
    }];
    const OPPONENT: Option<Opponent<Self>> = Some(Opponent::new(Self::think));

    type Action = Action;
    type Event = Event<H>;
    type View = View<H>;

    fn set_up(setup: &Setup, log: &mut Log<Event<H>>) -> Result<Self, Text> {
        let house = H::new(setup)?;
        let chips = setup.number(CHIPS.key.en).unwrap_or(2000);
        let stake = setup.number(STAKE.key.en).unwrap_or(10);
        if chips < 2 * stake {
            return Err(text!("cards-stake-too-high", chips = chips, stake = stake));
        }
        let deals = setup
            .position
            .iter()
            .flat_map(|position| position.split('/'));
        let stacked = deals.map(read_cards).collect::<Result<VecDeque<_>, _>>()?;
        let unit = if house.forced() == Forced::Blinds {
            2 * stake
        } else {
            stake
        };
        let public = Public {
            betting: Betting::new(unit, house.limit()),
            house,
            phase: Phase::AllIn,
            step: 0,
            hand: 0,
            hands: setup.number(HANDS.key.en).unwrap_or(10),
            button: Seat(0),
            big_blind: None,
            shown: false,
            drawn: Vec::new(),
            entrants: Vec::new(),
            buy_in: chips,
            rebuys: setup.number(REBUYS.key.en).unwrap_or(1),
            over: false,
        };
        let mut game = Self {
            public,
            deck: Deck::new(setup.dice.clone(), stacked),
            chosen: Vec::new(),
            advance_folds: Vec::new(),
        };
        for _ in 0..setup.seats {
            game.add_seat();
        }
        game.begin_hand(log);
        Ok(game)
    }

    fn parse(view: &View<H>, typed: &str) -> Result<Action, Text> {
        Action::parse(typed)
            .ok_or_else(|| text!("cards-not-a-move", word = typed, how = view.how_to_type()))
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        if !self.public.awaited().contains(&seat) {
            return Vec::new();
        }
        let places: Vec<_> = (0..self.deck.hands[seat.0].len()).collect();
        match self.public.phase {
            Phase::Drawing(_) => (0..=places.len())
                .flat_map(|count| subsets(&places, count))
                .map(Action::Draw)
                .collect(),
            Phase::Choosing(Choice::Discard, _) => {
                places.into_iter().map(Action::Discard).collect()
            }
            Phase::Choosing(Choice::Show, _) => places.into_iter().map(Action::Show).collect(),
            Phase::Choosing(Choice::Declare, _) => Claim::ALL.map(Action::Declare).into(),
            Phase::Rebuying(_) => vec![Action::Rebuy, Action::Decline],
            _ => self.public.betting.actions(seat),
        }
    }

    fn asides(&self, seat: Seat) -> Vec<Action> {
        let public = &self.public;
        let mut asides = Vec::new();
        if public.check_sit_out(seat).is_ok() {
            asides.push(Action::SitOut);
        }
        if public.check_sit_in(seat).is_ok() {
            asides.push(Action::SitIn);
        }
        // From a seat that is awaited, each of these is its move.
        if !public.awaited().contains(&seat) {
            if public.check_betting(seat).is_ok() {
                asides.push(Action::AdvanceFold(!self.advance_folds[seat.0]));
            }
            if public.check_rebuy(seat).is_ok() {
                asides.push(Action::Rebuy);
            }
        }
        asides
    }

    fn waiting(&self) -> Waiting {
        let public = &self.public;
        let pause = |seconds| Waiting::Pause(Ticks::seconds(seconds));
        match public.phase {
            _ if public.over => Waiting::Over(public.outcome()),
            Phase::AllIn => pause(2),
            Phase::Settled(_) if public.shown => {
                pause(5 + public.betting.live_from(Seat(0)).len() as u32)
            }
            Phase::Settled(_) => pause(3),
            Phase::Betting(_) | Phase::Drawing(_) | Phase::Choosing(..) | Phase::Rebuying(_) => {
                Waiting::Turn(public.awaited())
            }
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, log: &mut Log<Event<H>>) -> Result<(), Text> {
        match *action {
            Action::SitOut => self.sit_out(seat, log)?,
            Action::SitIn => self.sit_in(seat, log)?,
            Action::Rebuy => self.rebuy(seat, log)?,
            Action::Decline => self.decline(seat, log)?,
            Action::AdvanceFold(is_on) => self.set_advance_fold(seat, is_on)?,
            _ => self.take_turn(seat, action, log)?,
        }
        self.play_advance_folds(log);
        Ok(())
    }

    fn view(&self, viewer: Option<Seat>) -> View<H> {
        View::new(self, viewer)
    }

    fn places_so_far(&self) -> Option<Vec<u32>> {
        Some(self.public.places())
    }

    fn advance(&mut self, _: Elapsed, log: &mut Log<Event<H>>) {
        match self.public.phase {
            Phase::AllIn => self.take_steps(log),
            _ => self.follow_hand(log),
        }
    }

    fn when_late(&self, seat: Seat) -> Option<Action> {
        let house = &self.public.house;
        let cards = self.deck.cards(seat);
        Some(match self.public.phase {
            Phase::Drawing(_) => Action::Draw(Vec::new()),
            Phase::Choosing(choice, _) => choice.advised(house, &cards, &self.deck.board),
            Phase::Rebuying(_) => Action::Decline,
            _ => self.public.betting.check_or_fold(seat),
        })
    }

    fn withdraw(&mut self, seat: Seat, log: &mut Log<Event<H>>) -> bool {
        self.leave(seat, log);
        true
    }

    /// Never in a leaver's seat, or else leaving and joining again would wipe out a loss.
    fn takes_latecomer(&self, seat: Seat) -> bool {
        seat.0 == self.public.entrants.len() && self.public.has_next_hand()
    }

    fn seat_latecomer(&mut self, seat: Seat, log: &mut Log<Event<H>>) {
        self.add_seat();
        log.public(Event::Joined(seat));
        self.stop_asking(seat, log);
    }

    fn upgrade(version: u32, stored: Value) -> Option<Value> {
        match version {
            1 => upgrade::from_version_1(stored),
            _ => None,
        }
    }
}
