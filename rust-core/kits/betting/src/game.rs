//! A whole betting game: so many hands, or until one seat has all the chips.

use std::collections::VecDeque;

use madang_engine::{Messages, Name, Text, Ticks, text};
use madang_table::{
    Elapsed, Log, Opponent, Outcome, Rules, Seat, Setup, TableInfo, TableOption, Values, Waiting,
    places_by,
};
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::betting::{Betting, Said};
use super::deck::Deck;
use super::event::{Event, Word};
use super::view::View;
use super::{Choice, Claim, Forced, House, read_cards, subsets};

/// What each seat starts with.
pub const CHIPS: TableOption = TableOption {
    key: Name::new("chips", "칩"),
    values: Values::Number(10..=1_000_000),
};
/// The length of the game.
pub const HANDS: TableOption = TableOption {
    key: Name::new("hands", "판수"),
    values: Values::Number(1..=1000),
};
/// The ante, or the small blind.
pub const STAKE: TableOption = TableOption {
    key: Name::new("stake", "기본금"),
    values: Values::Number(1..=10_000),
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
    /// The hand in which each seat left or lost its last chip.
    pub(super) out: Vec<Option<u32>>,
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
}

impl<H> Public<H> {
    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<H> {
        (0..self.out.len()).map(Seat)
    }

    /// The seats that are not out.
    pub(super) fn remaining(&self) -> Vec<Seat> {
        self.seats()
            .filter(|seat| self.out[seat.0].is_none())
            .collect()
    }

    /// Whether the hand that has been settled was the last.
    fn is_decided(&self) -> bool {
        let playing = self
            .remaining()
            .into_iter()
            .filter(|&seat| self.betting[seat].chips > 0)
            .count();
        matches!(self.phase, Phase::Settled(_))
            && self.betting.carried.is_empty()
            && (playing < 2 || self.hand == self.hands)
    }

    pub(super) fn awaited(&self) -> Vec<Seat> {
        match &self.phase {
            Phase::Betting(seat) => vec![*seat],
            Phase::Drawing(seats) => seats.iter().copied().take(1).collect(),
            Phase::Choosing(_, seats) => seats.clone(),
            Phase::AllIn | Phase::Settled(_) => Vec::new(),
        }
    }

    /// Those still seated rank by their chips, above the rest, who rank by how long they lasted.
    fn places(&self, chips: impl Fn(Seat) -> u32) -> Vec<u32> {
        let standing = |seat: Seat| match self.out[seat.0] {
            Some(hand) => (hand, 0),
            None => (u32::MAX, chips(seat)),
        };
        places_by(&self.seats().map(standing).collect::<Vec<_>>())
    }

    fn outcome(&self) -> Outcome {
        let reason = match self.remaining().len() {
            1 => text!("cards-last-standing"),
            _ => text!("cards-most-chips", hands = self.hand),
        };
        Outcome::ranked(self.places(|seat| self.betting[seat].chips), reason)
    }

    /// A seat's chips once it has this hand's bets back, and its share of any pot held over.
    fn chips_if_called_off(&self, seat: Seat) -> u32 {
        let stake = &self.betting[seat];
        let mut chips = stake.chips;
        if !matches!(self.phase, Phase::Settled(_)) {
            chips += stake.staked;
        }
        for pot in &self.betting.carried {
            if pot.seats.contains(&seat) {
                chips += pot.chips / pot.seats.len() as u32;
            }
        }
        chips
    }

    /// Says why a seat may not move now.
    pub(super) fn check_turn(&self, seat: Seat) -> Result<(), Text> {
        Err(text!(match self.phase {
            _ if self.awaited().contains(&seat) => return Ok(()),
            _ if self.over => "table-over",
            _ if self.out.get(seat.0).is_none_or(Option::is_some) => "cards-you-are-out",
            Phase::Settled(_) => "cards-hand-over",
            _ if !self.betting[seat].live => "cards-not-in-hand",
            Phase::Choosing(..) => "cards-already-chosen",
            _ => "table-not-your-turn",
        }))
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
        let seats = setup.seats;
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
            betting: Betting::new(seats, chips, unit, house.limit()),
            house,
            phase: Phase::AllIn,
            step: 0,
            hand: 0,
            hands: setup.number(HANDS.key.en).unwrap_or(10),
            button: Seat(0),
            big_blind: None,
            shown: false,
            drawn: vec![Vec::new(); seats],
            out: vec![None; seats],
            over: false,
        };
        let mut game = Self {
            public,
            deck: Deck::new(seats, setup.dice.clone(), stacked),
            chosen: vec![None; seats],
        };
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
            _ => self.public.betting.actions(seat),
        }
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
            Phase::Betting(_) | Phase::Drawing(_) | Phase::Choosing(..) => {
                Waiting::Turn(public.awaited())
            }
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, log: &mut Log<Event<H>>) -> Result<(), Text> {
        self.public.check_turn(seat)?;
        let held = self.deck.hands[seat.0].len();
        let holds = |&place: &usize| {
            if place < held {
                Ok(())
            } else {
                Err(text!("cards-no-such-card", place = place + 1, held = held))
            }
        };
        match (&self.public.phase, action) {
            (Phase::Betting(_), _) => self.public.betting.act(seat, action)?,
            (Phase::Drawing(_), Action::Draw(places)) => {
                for place in places {
                    holds(place)?;
                }
                self.deck.exchange(seat, places);
                self.public.drawn[seat.0].push(places.len());
                self.public.betting[seat].said = Some(Said::Drew(places.len()));
            }
            (Phase::Choosing(Choice::Discard, _), Action::Discard(place))
            | (Phase::Choosing(Choice::Show, _), Action::Show(place)) => {
                holds(place)?;
                self.chosen[seat.0] = Some(action.clone());
            }
            (Phase::Choosing(Choice::Declare, _), Action::Declare(_)) => {
                self.chosen[seat.0] = Some(action.clone())
            }
            _ => {
                return Err(text!(
                    "cards-not-now",
                    how = self.view(Some(seat)).how_to_type()
                ));
            }
        }
        let stake = &self.public.betting[seat];
        log.public(match (&self.public.phase, stake.said) {
            (Phase::Choosing(..), _) | (_, None) => Event::Chose,
            (_, Some(said)) => Event::Spoke(
                seat,
                Word {
                    said,
                    bet: stake.bet,
                    is_all_in: stake.chips == 0,
                },
            ),
        });
        self.move_past(seat, log);
        Ok(())
    }

    fn view(&self, viewer: Option<Seat>) -> View<H> {
        View::new(self, viewer)
    }

    fn places_so_far(&self) -> Option<Vec<u32>> {
        let public = &self.public;
        Some(public.places(|seat| public.chips_if_called_off(seat)))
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
            _ if self.public.betting.owed(seat) == 0 => Action::Check,
            _ => Action::Fold,
        })
    }

    fn withdraw(&mut self, seat: Seat, log: &mut Log<Event<H>>) -> bool {
        // Leaving during the last pause must not undo the result.
        if self.public.is_decided() && !self.public.over {
            self.advance(Elapsed::Pause, log);
        }
        if self.public.over || self.public.out[seat.0].is_some() {
            return true;
        }
        self.public.out[seat.0] = Some(self.public.hand);
        if self.public.betting[seat].live && !matches!(self.public.phase, Phase::Settled(_)) {
            self.public.betting.fold(seat);
            self.move_past(seat, log);
        }
        self.public.betting.give_up_carried(seat);
        while self.public.remaining().len() < 2 && matches!(self.waiting(), Waiting::Pause(_)) {
            self.advance(Elapsed::Pause, log);
        }
        true
    }
}
