//! A table that people come to and go from. In turn each seat stakes a chip or two, and the last
//! of a round takes the pot. A seat can sit out, and latecomers play from the next round.

use madang_engine::{Name, Text, text};
use madang_table::conformance::{Conforms, Secrets};
use madang_table::{
    Button, ButtonState, Cue, Dice, Drawing, Input, Log, Looks, Opponent, Outcome, Rules, Seat,
    Setup, Sheet, TableInfo, TableOption, Values, Waiting,
};
use serde::{Deserialize, Serialize};

const MESSAGES: &str = "ante-name = Ante
help-ante = Stake and take.
ante-rounds = { $count } rounds
ante-stake = Stake the chips
ante-rest = Sit out
ante-staked = { $player } stakes { $chips }
ante-over = Most chips.
";
/// The action that sits out, or back in. The others are stakes.
const REST: u8 = 0;
/// The stake that is allowed only after another.
const DOUBLE: u8 = 2;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ante {
    places: Vec<Place>,
    /// Those who are yet to stake in this round.
    queue: Vec<Seat>,
    pot: i64,
    rounds: u32,
    is_doubled: bool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Place {
    chips: i64,
    is_resting: bool,
    is_empty: bool,
}

impl Ante {
    fn seated(&self) -> Vec<Seat> {
        let seats = Seat::all(self.places.len());
        seats.filter(|it| !self.places[it.0].is_empty).collect()
    }

    fn is_over(&self) -> bool {
        self.rounds == 0 || self.seated().len() < 2
    }

    /// If all sit out, all play.
    fn deal(&mut self) {
        self.queue = self.seated();
        self.queue.retain(|seat| !self.places[seat.0].is_resting);
        if self.queue.is_empty() {
            self.queue = self.seated();
        }
    }

    fn move_past(&mut self, seat: Seat) {
        self.queue.retain(|&other| other != seat);
        if self.queue.is_empty() {
            self.places[seat.0].chips += std::mem::take(&mut self.pot);
            self.rounds -= 1;
            self.deal();
        }
    }
}

impl Rules for Ante {
    const INFO: &'static TableInfo = &TableInfo {
        options: &[
            TableOption {
                key: Name::new("rounds", "판수"),
                values: Values::Count {
                    range: 1..=1000,
                    message: "ante-rounds",
                },
            },
            TableOption {
                key: Name::new("pot", "판돈"),
                values: Values::Words(&[Name::new("double", "두배"), Name::new("plain", "그대로")]),
            },
        ],
        ..super::info(Name::new("ante", "판돈"), &[super::mode(2..=6)], MESSAGES)
    };
    const OPPONENT: Option<Opponent<Self>> = Some(Opponent::new(|_, actions, _| actions[0]));

    type Action = u8;
    type Event = (Seat, u8);
    type View = (Self, Option<Seat>);

    fn set_up(setup: &Setup, _: &mut Log<Self::Event>) -> Result<Self, Text> {
        Ok(Self {
            places: vec![Place::default(); setup.seats],
            queue: Seat::all(setup.seats).collect(),
            pot: 0,
            rounds: setup.number("rounds").unwrap_or(10),
            is_doubled: setup.word("pot") == Some("double"),
        })
    }

    fn parse(_: &Self::View, typed: &str) -> Result<u8, Text> {
        typed.parse().map_err(|_| text!("table-nothing-there"))
    }

    fn waiting(&self) -> Waiting {
        if !self.is_over() {
            return Waiting::turn(self.queue[0]);
        }
        let factor = if self.is_doubled { 2 } else { 1 };
        let scores = self.places.iter().map(|place| factor * place.chips);
        Waiting::Over(Outcome::by_score(scores.collect(), text!("ante-over")))
    }

    fn actions(&self, seat: Seat) -> Vec<u8> {
        match self.pot {
            _ if self.waiting().seats() != [seat] => Vec::new(),
            0 => vec![1],
            _ => vec![1, DOUBLE],
        }
    }

    fn asides(&self, seat: Seat) -> Vec<u8> {
        if self.is_over() || self.places[seat.0].is_empty {
            return Vec::new();
        }
        vec![REST]
    }

    fn apply(&mut self, seat: Seat, &chips: &u8, log: &mut Log<Self::Event>) -> Result<(), Text> {
        if self.asides(seat).contains(&chips) {
            self.places[seat.0].is_resting ^= true;
            return Ok(());
        }
        if !self.actions(seat).contains(&chips) {
            return Err(text!("table-not-your-turn"));
        }
        self.places[seat.0].chips -= i64::from(chips);
        self.pot += i64::from(chips);
        log.public((seat, chips));
        self.move_past(seat);
        Ok(())
    }

    fn view(&self, viewer: Option<Seat>) -> Self::View {
        (self.clone(), viewer)
    }

    fn when_late(&self, _: Seat) -> Option<u8> {
        Some(1)
    }

    fn withdraw(&mut self, seat: Seat, _: &mut Log<Self::Event>) -> bool {
        self.places[seat.0].is_empty = true;
        self.move_past(seat);
        true
    }

    fn takes_latecomer(&self, _: Seat) -> bool {
        self.rounds > 1
    }

    fn seat_latecomer(&mut self, seat: Seat, _: &mut Log<Self::Event>) {
        match self.places.get_mut(seat.0) {
            Some(place) => *place = Place::default(),
            None => self.places.push(Place::default()),
        }
    }
}

impl Looks for Ante {
    type Spot = u8;
    type Draft = ();

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, u8>) {
        let (game, _) = drawing.view;
        super::caption(sheet, format!("{} to go.", game.rounds));
    }

    fn input(_: &Self::View, (): &mut (), input: Input<'_, u8>) -> Result<Option<u8>, Text> {
        input.spot().map(Some)
    }

    fn present(&(seat, chips): &Self::Event, names: &[Text]) -> Cue {
        let player = names[seat.0].clone();
        let chips = u32::from(chips);
        Cue::line(text!("ante-staked", player = player, chips = chips))
    }

    fn about_seat((game, _): &Self::View, seat: Seat) -> Text {
        Text::literal(game.places[seat.0].chips.to_string())
    }

    fn buttons(_: &Self::View, (): &()) -> Vec<Button<u8>> {
        let button = |spot: u8| Button {
            label: match spot {
                REST => text!("ante-rest"),
                _ => text!("ante-stake").and(Text::literal(format!("{spot}000"))),
            },
            spot,
        };
        [1, DOUBLE, REST].map(button).into()
    }

    fn button_state((game, viewer): &Self::View, &spot: &u8) -> ButtonState {
        match spot {
            REST => ButtonState::Switch {
                is_on: viewer.is_some_and(|seat| game.places[seat.0].is_resting),
            },
            DOUBLE if game.pot == 0 => ButtonState::Disabled,
            _ => ButtonState::InTurn,
        }
    }
}

impl Conforms for Ante {
    const SECRETS: Secrets = Secrets::None;

    fn conserved(&self) -> Vec<i64> {
        vec![self.pot + self.places.iter().map(|place| place.chips).sum::<i64>()]
    }

    fn disguised(&self, _: Option<Seat>, _: &mut Dice) -> Self {
        self.clone()
    }

    fn probes(&self, _: Seat, _: &mut Dice) -> Vec<u8> {
        (0..4).collect()
    }
}
