//! A bell, as at halli-galli. Cards turn by themselves, and a click anywhere rings. The quickest
//! gains a point on a five, and loses one on anything else.

use madang_engine::{Name, Text, Ticks, text};
use madang_table::conformance::{Conforms, Secrets};
use madang_table::{
    Answer, Cue, Dice, Drawing, Elapsed, Input, Log, Looks, Opponent, Order, Outcome, Rules, Seat,
    Setup, Sheet, TableInfo, Waiting, Window,
};
use rand::Rng;
use serde::{Deserialize, Serialize};

const MESSAGES: &str = "bell-name = Bell
help-bell = Ring on a five.
bell-not-now = No card is up.
bell-rang = { $player } rang in { $time } ms
bell-over = Most points.
";
const RING: &str = "ring";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bell {
    /// The last is on top.
    deck: Vec<u8>,
    turned: Vec<u8>,
    is_card_up: bool,
    scores: Vec<i64>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct View {
    card: Option<u8>,
    scores: Vec<i64>,
}

impl Rules for Bell {
    const INFO: &'static TableInfo =
        &super::info(Name::new("bell", "종"), &[super::mode(2..=6)], MESSAGES);
    const OPPONENT: Option<Opponent<Self>> = Some(
        Opponent::<Self>::new(|_, actions, _| actions[0])
            .reacting(|view, rng| (view.card == Some(5)).then(|| Ticks(rng.random_range(10..24)))),
    );

    type Action = &'static str;
    type Event = Answer;
    type View = View;

    fn set_up(setup: &Setup, _: &mut Log<Answer>) -> Result<Self, Text> {
        let mut deck = vec![5, 5, 5, 1, 2, 3];
        setup.dice.clone().shuffle(&mut deck);
        Ok(Self {
            deck,
            turned: Vec::new(),
            is_card_up: false,
            scores: vec![0; setup.seats],
        })
    }

    fn parse(_: &View, typed: &str) -> Result<&'static str, Text> {
        (typed == RING)
            .then_some(RING)
            .ok_or_else(|| text!("table-nothing-there"))
    }

    fn waiting(&self) -> Waiting {
        if self.is_card_up {
            Waiting::Window(Window {
                number: self.turned.len() as u32,
                seats: Seat::all(self.scores.len()).collect(),
                length: Ticks::seconds(3),
                is_secret: false,
                order: Order::Reaction,
            })
        } else if self.deck.is_empty() {
            Waiting::Over(Outcome::by_score(self.scores.clone(), text!("bell-over")))
        } else {
            Waiting::Pause(Ticks::seconds(2))
        }
    }

    fn actions(&self, _: Seat) -> Vec<&'static str> {
        self.is_card_up.then_some(RING).into_iter().collect()
    }

    fn apply(&mut self, _: Seat, _: &&'static str, _: &mut Log<Answer>) -> Result<(), Text> {
        if self.is_card_up {
            Ok(())
        } else {
            Err(text!("bell-not-now"))
        }
    }

    fn advance(&mut self, elapsed: Elapsed, log: &mut Log<Answer>) {
        self.is_card_up = elapsed == Elapsed::Pause;
        let Elapsed::Window(answers) = elapsed else {
            return self.turned.extend(self.deck.pop());
        };
        if let Some(&first) = answers.first() {
            self.scores[first.seat.0] += if self.turned.last() == Some(&5) {
                1
            } else {
                -1
            };
            log.public(first);
        }
    }

    fn view(&self, _: Option<Seat>) -> View {
        let card = if self.is_card_up {
            self.turned.last().copied()
        } else {
            None
        };
        View {
            card,
            scores: self.scores.clone(),
        }
    }
}

impl Looks for Bell {
    type Spot = String;
    type Draft = ();

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, String>) {
        let card = drawing.view.card.map(|card| format!("Card {card}"));
        super::caption(sheet, card.unwrap_or_default());
    }

    fn input(_: &View, (): &mut (), _: Input<'_, String>) -> Result<Option<&'static str>, Text> {
        Ok(Some(RING))
    }

    fn present(answer: &Answer, names: &[Text]) -> Cue {
        let player = names[answer.seat.0].clone();
        Cue::line(text!(
            "bell-rang",
            player = player,
            time = answer.reaction_ms
        ))
        .in_chat()
    }

    fn about_seat(view: &View, seat: Seat) -> Text {
        Text::literal(view.scores[seat.0].to_string())
    }
}

impl Conforms for Bell {
    const SECRETS: Secrets = Secrets::FromAll;

    fn conserved(&self) -> Vec<i64> {
        vec![
            self.deck
                .iter()
                .chain(&self.turned)
                .map(|&it| i64::from(it))
                .sum(),
        ]
    }

    fn disguised(&self, _: Option<Seat>, dice: &mut Dice) -> Self {
        let mut other = self.clone();
        dice.shuffle(&mut other.deck);
        other
    }

    fn probes(&self, _: Seat, _: &mut Dice) -> Vec<&'static str> {
        vec![RING]
    }
}
