//! A secret claim, as at mahjong. Each seat holds a hidden number. In turn they call one, and
//! whoever holds it may claim a point. The nearest claimant clockwise gets it.

use madang_engine::{Gesture, Name, Sound, Text, Ticks, text};
use madang_render::Rect;
use madang_table::conformance::{Conforms, Secrets};
use madang_table::{
    Button, Comms, Cue, Dice, Drawing, Elapsed, Input, Log, Looks, Opponent, Order, Outcome, Rules,
    Seat, Setup, Sheet, TableInfo, Waiting, Window,
};
use serde::{Deserialize, Serialize};

const MESSAGES: &str = "claim-name = Claim
help-claim = Call and claim.
claim-button = Mine
claim-not-yours = You do not hold that.
claim-called = { $player } calls { $number }
claim-noted = Your claim is noted.
claim-won = { $player } claims it
claim-over = Most points.
";
const NUMBERS: usize = 3;
const ROUNDS: u32 = 6;
/// The action that claims. Any lower number is a call.
pub(crate) const CLAIM: usize = 9;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub(crate) held: Vec<usize>,
    public: Public,
    dice: Dice,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Public {
    round: u32,
    called: Option<usize>,
    scores: Vec<i64>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct View {
    public: Public,
    held: Option<usize>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    Called(Seat, usize),
    Noted,
    Won(Seat),
}

impl Rules for Claim {
    const INFO: &'static TableInfo =
        &super::info(Name::new("claim", "내꺼"), &[super::mode(2..=12)], MESSAGES);
    const OPPONENT: Option<Opponent<Self>> = Some(Opponent::new(|_, actions, _| actions[0]));

    type Action = usize;
    type Event = Event;
    type View = View;

    fn set_up(setup: &Setup, _: &mut Log<Event>) -> Result<Self, Text> {
        let mut dice = setup.dice.clone();
        Ok(Self {
            held: Seat::all(setup.seats)
                .map(|_| dice.below(NUMBERS))
                .collect(),
            public: Public {
                round: 0,
                called: None,
                scores: vec![0; setup.seats],
            },
            dice,
        })
    }

    fn parse(_: &View, typed: &str) -> Result<usize, Text> {
        typed.parse().map_err(|_| text!("table-nothing-there"))
    }

    fn waiting(&self) -> Waiting {
        let Public {
            round,
            called,
            scores,
        } = &self.public;
        if *round == ROUNDS {
            return Waiting::Over(Outcome::by_score(scores.clone(), text!("claim-over")));
        }
        let caller = Seat(*round as usize % scores.len());
        let Some(called) = *called else {
            return Waiting::turn(caller);
        };
        let others = caller.others(scores.len());
        Waiting::Window(Window {
            number: *round,
            seats: others.filter(|seat| self.held[seat.0] == called).collect(),
            length: Ticks::seconds(3),
            is_secret: true,
            order: Order::Priority,
        })
    }

    fn actions(&self, seat: Seat) -> Vec<usize> {
        match self.public.called {
            _ if !self.waiting().seats().contains(&seat) => Vec::new(),
            Some(_) => vec![CLAIM],
            None => (0..NUMBERS).collect(),
        }
    }

    fn apply(&mut self, seat: Seat, &action: &usize, log: &mut Log<Event>) -> Result<(), Text> {
        if !self.actions(seat).contains(&action) {
            return Err(text!("claim-not-yours"));
        }
        if action == CLAIM {
            log.private([seat], Event::Noted);
        } else {
            self.public.called = Some(action);
            log.public(Event::Called(seat, action));
        }
        Ok(())
    }

    fn advance(&mut self, elapsed: Elapsed, log: &mut Log<Event>) {
        if let Elapsed::Window(answers) = elapsed
            && let Some(first) = answers.first()
        {
            self.public.scores[first.seat.0] += 1;
            self.held[first.seat.0] = self.dice.below(NUMBERS);
            log.public(Event::Won(first.seat));
        }
        self.public.called = None;
        self.public.round += 1;
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View {
            public: self.public.clone(),
            held: viewer.map(|seat| self.held[seat.0]),
        }
    }

    fn when_late(&self, _: Seat) -> Option<usize> {
        Some(0)
    }
}

impl Looks for Claim {
    type Spot = usize;
    type Draft = ();

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, usize>) {
        let held = drawing.view.held.map(|held| format!("You hold {held}."));
        super::caption(sheet, held.unwrap_or_default());
        for number in 0..NUMBERS {
            sheet.spot(Rect::new(20 + 100 * number as i32, 150, 80, 80), number);
        }
    }

    fn input(_: &View, (): &mut (), input: Input<'_, usize>) -> Result<Option<usize>, Text> {
        match input {
            Input::Gesture(gesture) => Ok((gesture == Gesture::Nod).then_some(CLAIM)),
            _ => input.spot().map(Some),
        }
    }

    fn present(event: &Event, names: &[Text]) -> Cue {
        match *event {
            Event::Called(seat, number) => Cue::line(text!(
                "claim-called",
                player = names[seat.0].clone(),
                number = number
            ))
            .with_sound(Sound::Move),
            Event::Noted => Cue::line(text!("claim-noted")).in_chat(),
            Event::Won(seat) => {
                Cue::line(text!("claim-won", player = names[seat.0].clone())).in_chat()
            }
        }
    }

    fn about_seat(view: &View, seat: Seat) -> Text {
        Text::literal(view.public.scores[seat.0].to_string())
    }

    fn buttons(view: &View, (): &()) -> Vec<Button<usize>> {
        if view.held.is_none() || view.held != view.public.called {
            return Vec::new();
        }
        vec![Button {
            label: text!("claim-button"),
            spot: CLAIM,
        }]
    }

    fn comms(view: &View) -> Comms {
        Comms {
            reads_gestures: view.public.called.is_some(),
            ..Comms::default()
        }
    }
}

impl Conforms for Claim {
    const SECRETS: Secrets = Secrets::PerSeat;

    fn conserved(&self) -> Vec<i64> {
        vec![self.held.iter().filter(|&&held| held < NUMBERS).count() as i64]
    }

    fn disguised(&self, viewer: Option<Seat>, dice: &mut Dice) -> Self {
        let mut other = self.clone();
        for seat in Seat::all(self.held.len()).filter(|&seat| Some(seat) != viewer) {
            other.held[seat.0] = dice.below(NUMBERS);
        }
        other.dice = dice.clone();
        other
    }

    fn probes(&self, _: Seat, _: &mut Dice) -> Vec<usize> {
        (0..=CLAIM).collect()
    }
}
