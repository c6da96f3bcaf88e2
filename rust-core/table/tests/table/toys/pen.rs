//! A pen, as at catchmind. Each seat in turn draws a hidden word, and the others guess in chat.

use std::fmt;

use madang_engine::{Name, Text, Ticks, text};
use madang_render::{Color, Rect};
use madang_table::conformance::{Conforms, Secrets};
use madang_table::{
    Chat, Comms, Cue, Dice, Drawing, Elapsed, Input, Log, Looks, Order, Outcome, Pixel, Rules,
    Seat, Setup, Sheet, TableInfo, Waiting, Window,
};
use serde::{Deserialize, Serialize};

const MESSAGES: &str = "pen-name = Pen
help-pen = Draw and guess.
pen-not-yours = That is for another seat.
pen-missed = { $player }: { $guess }
pen-found = { $player } found it
pen-over = Most points.
";
const WORDS: [&str; 3] = ["apple", "moon", "boat"];
const CANVAS: Rect = Rect::new(32, 64, 320, 288);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pen {
    /// The word of each seat's round.
    words: Vec<usize>,
    public: Public,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Public {
    drawer: Seat,
    ink: Vec<Pixel>,
    scores: Vec<i64>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct View {
    public: Public,
    /// For the drawer.
    word: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Ink(Vec<Pixel>),
    Guess(String),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    Missed(Seat, String),
    Found(Seat),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ink(points) => f.write_str(&serde_json::to_string(points).unwrap()),
            Self::Guess(word) => write!(f, "guess:{word}"),
        }
    }
}

impl Pen {
    fn word(&self) -> Option<&'static str> {
        Some(WORDS[*self.words.get(self.public.drawer.0)?])
    }

    fn next_round(&mut self) {
        self.public.drawer.0 += 1;
        self.public.ink.clear();
    }
}

impl Rules for Pen {
    const INFO: &'static TableInfo =
        &super::info(Name::new("pen", "펜"), &[super::mode(2..=10)], MESSAGES);

    type Action = Action;
    type Event = Event;
    type View = View;

    fn set_up(setup: &Setup, _: &mut Log<Event>) -> Result<Self, Text> {
        let mut dice = setup.dice.clone();
        Ok(Self {
            words: Seat::all(setup.seats)
                .map(|_| dice.below(WORDS.len()))
                .collect(),
            public: Public {
                drawer: Seat(0),
                ink: Vec::new(),
                scores: vec![0; setup.seats],
            },
        })
    }

    fn parse(_: &View, typed: &str) -> Result<Action, Text> {
        match typed.strip_prefix("guess:") {
            Some(word) => Ok(Action::Guess(word.to_owned())),
            None => serde_json::from_str(typed)
                .map(Action::Ink)
                .map_err(|_| text!("table-nothing-there")),
        }
    }

    fn waiting(&self) -> Waiting {
        if self.word().is_none() {
            return Waiting::Over(Outcome::by_score(
                self.public.scores.clone(),
                text!("pen-over"),
            ));
        }
        Waiting::Window(Window {
            number: self.public.drawer.0 as u32,
            seats: Seat::all(self.words.len()).collect(),
            length: Ticks::seconds(10),
            is_secret: false,
            order: Order::Priority,
        })
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        if self.word().is_none() {
            Vec::new()
        } else if seat == self.public.drawer {
            vec![Action::Ink(vec![CANVAS.centre()])]
        } else {
            WORDS.map(|word| Action::Guess(word.to_owned())).into()
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, log: &mut Log<Event>) -> Result<(), Text> {
        let word = self.word().ok_or_else(|| text!("table-over"))?;
        match (action, seat == self.public.drawer) {
            (Action::Ink(points), true) if points.iter().all(|&it| CANVAS.contains(it)) => {
                self.public.ink.extend(points);
            }
            (Action::Guess(guess), false) if guess == word => {
                self.public.scores[seat.0] += 1;
                log.public(Event::Found(seat));
                self.next_round();
            }
            (Action::Guess(guess), false) => log.public(Event::Missed(seat, guess.clone())),
            _ => return Err(text!("pen-not-yours")),
        }
        Ok(())
    }

    fn advance(&mut self, _: Elapsed, _: &mut Log<Event>) {
        self.next_round();
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let is_drawer = viewer == Some(self.public.drawer);
        View {
            public: self.public.clone(),
            word: if is_drawer { self.word() } else { None },
        }
    }

    fn continues_turn(_: &Action) -> bool {
        true
    }

    fn cooldown(action: &Action) -> Ticks {
        match action {
            Action::Ink(_) => Ticks(0),
            Action::Guess(_) => Ticks::seconds(1),
        }
    }
}

impl Looks for Pen {
    type Spot = String;
    type Draft = ();

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, String>) {
        let View { public, word } = drawing.view;
        let word = word.unwrap_or("?");
        super::caption(sheet, format!("Word: {word}. Dots: {}.", public.ink.len()));
        for &point in &public.ink {
            sheet.fill(Rect::around(point, 3, 3), Color::WHITE);
        }
    }

    fn input(_: &View, (): &mut (), input: Input<'_, String>) -> Result<Option<Action>, Text> {
        Ok(match input {
            Input::Stroke { points, .. } => Some(Action::Ink(points.to_vec())),
            Input::Chat(line) => Some(Action::Guess(line.replace(' ', ""))),
            _ => None,
        })
    }

    fn present(event: &Event, names: &[Text]) -> Cue {
        Cue::line(match event {
            Event::Missed(seat, guess) => text!(
                "pen-missed",
                player = names[seat.0].clone(),
                guess = guess.as_str()
            ),
            Event::Found(seat) => text!("pen-found", player = names[seat.0].clone()),
        })
    }

    fn about_seat(view: &View, seat: Seat) -> Text {
        Text::literal(view.public.scores[seat.0].to_string())
    }

    fn pen(view: &View, (): &()) -> Option<Rect> {
        view.word.map(|_| CANVAS)
    }

    fn comms(view: &View) -> Comms {
        let chat = if view.word.is_some() {
            Chat::Closed
        } else {
            Chat::Input
        };
        Comms {
            chat,
            ..Comms::default()
        }
    }
}

impl Conforms for Pen {
    const SECRETS: Secrets = Secrets::PerSeat;

    fn conserved(&self) -> Vec<i64> {
        vec![self.words.len() as i64]
    }

    fn disguised(&self, viewer: Option<Seat>, dice: &mut Dice) -> Self {
        let mut other = self.clone();
        for seat in Seat::all(self.words.len()) {
            if Some(seat) != viewer || seat != self.public.drawer {
                other.words[seat.0] = dice.below(WORDS.len());
            }
        }
        other
    }

    fn probes(&self, _: Seat, dice: &mut Dice) -> Vec<Action> {
        let point = (dice.below(384) as i32, dice.below(384) as i32);
        vec![Action::Ink(vec![point]), Action::Guess("pear".to_owned())]
    }

    fn is_legal_unlisted(&self, seat: Seat, action: &Action) -> bool {
        let Seat(round) = self.public.drawer;
        let is_legal = match action {
            Action::Ink(points) => seat.0 == round && points.iter().all(|&it| CANVAS.contains(it)),
            Action::Guess(_) => seat.0 != round,
        };
        is_legal && round < self.words.len()
    }
}
