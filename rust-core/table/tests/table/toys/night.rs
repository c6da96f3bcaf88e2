//! A night with a ballot, as at mafia. Everyone picks a seat in the dark, and the hidden wolf's
//! pick dies. By day the first living seat stands trial.

use madang_engine::{BallotRule, Name, Text, Ticks, Voice, text};
use madang_render::Rect;
use madang_table::conformance::{Conforms, Secrets};
use madang_table::{
    Ballot, Chat, Comms, Cue, Dice, Drawing, Elapsed, Input, Log, Looks, Order, Outcome, Policies,
    Rules, Seat, Setup, Sheet, TableInfo, Team, Waiting, Window,
};
use serde::{Deserialize, Serialize};

const MESSAGES: &str = "night-name = Night
help-night = Find the wolf.
night-cannot = You cannot pick that now.
night-question = Hang { $player }?
night-died = { $player } has died.
night-votes = { $yes } for, { $no } against.
night-wolf = The wolf
night-village = The village
night-over = The hunt is over.
";
const DAYS: u32 = 4;
/// A flaw: everyone is told whom a seat has picked.
pub(crate) const TELLS_PICKS: u8 = 1;
/// A flaw: everyone is told who the wolf is.
pub(crate) const TELLS_WOLF: u8 = 2;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Night<const FLAW: u8 = 0> {
    wolf: Seat,
    picks: Vec<Option<usize>>,
    public: Public,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Public {
    day: u32,
    is_night: bool,
    living: Vec<Seat>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct View {
    public: Public,
    is_alive: bool,
    is_wolf: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    Died(Seat),
    Named(Seat),
    Voted { yes: usize, no: usize },
}

impl<const FLAW: u8> Night<FLAW> {
    fn kill(&mut self, seat: Seat, log: &mut Log<Event>) {
        self.public.living.retain(|&living| living != seat);
        log.public(Event::Died(seat));
    }

    fn outcome(&self) -> Option<Outcome> {
        let wolf = Team {
            name: text!("night-wolf"),
            seats: vec![self.wolf],
        };
        let village = Team {
            name: text!("night-village"),
            seats: self.wolf.others(self.picks.len()).collect(),
        };
        let teams = if !self.public.living.contains(&self.wolf) {
            vec![village, wolf]
        } else if self.public.living.len() <= 2 || self.public.day == DAYS {
            vec![wolf, village]
        } else {
            return None;
        };
        Some(Outcome::by_team(teams, text!("night-over")))
    }
}

impl<const FLAW: u8> Rules for Night<FLAW> {
    const INFO: &'static TableInfo = &TableInfo {
        policies: Policies {
            uses_voice: true,
            ..Policies::CARDS
        },
        ..super::info(Name::new("night", "밤"), &[super::mode(4..=12)], MESSAGES)
    };

    type Action = usize;
    type Event = Event;
    type View = View;

    fn set_up(setup: &Setup, log: &mut Log<Event>) -> Result<Self, Text> {
        let wolf = Seat(setup.dice.clone().below(setup.seats));
        if FLAW == TELLS_WOLF {
            log.public(Event::Named(wolf));
        }
        Ok(Self {
            wolf,
            picks: vec![None; setup.seats],
            public: Public {
                day: 0,
                is_night: true,
                living: Seat::all(setup.seats).collect(),
            },
        })
    }

    fn parse(_: &View, typed: &str) -> Result<usize, Text> {
        typed.parse().map_err(|_| text!("night-cannot"))
    }

    fn waiting(&self) -> Waiting {
        let Public {
            day,
            is_night,
            living,
        } = &self.public;
        match self.outcome() {
            Some(outcome) => Waiting::Over(outcome),
            None if *is_night => Waiting::Window(Window {
                number: *day,
                seats: living.clone(),
                length: Ticks::seconds(8),
                is_secret: true,
                order: Order::Priority,
            }),
            None => Waiting::Ballot(Ballot {
                voters: living[1..].to_vec(),
                question: "night-question",
                subject: Some(living[0]),
                rule: BallotRule::Majority,
                is_secret: true,
                length: Ticks::seconds(5),
            }),
        }
    }

    fn actions(&self, seat: Seat) -> Vec<usize> {
        if !self.waiting().seats().contains(&seat) || self.picks[seat.0].is_some() {
            return Vec::new();
        }
        self.public.living.iter().map(|living| living.0).collect()
    }

    fn apply(&mut self, seat: Seat, pick: &usize, log: &mut Log<Event>) -> Result<(), Text> {
        if !self.actions(seat).contains(pick) {
            return Err(text!("night-cannot"));
        }
        self.picks[seat.0] = Some(*pick);
        if FLAW == TELLS_PICKS {
            log.public(Event::Named(Seat(*pick)));
        }
        Ok(())
    }

    fn advance(&mut self, elapsed: Elapsed, log: &mut Log<Event>) {
        if let Elapsed::Ballot(votes) = elapsed {
            log.public(Event::Voted {
                yes: votes.yes.len(),
                no: votes.no.len(),
            });
            if votes.has_passed {
                self.kill(self.public.living[0], log);
            }
            self.public.day += 1;
        } else if let Some(victim) = self.picks[self.wolf.0].map(Seat)
            && victim != self.wolf
        {
            self.kill(victim, log);
        }
        self.picks.fill(None);
        self.public.is_night = !self.public.is_night;
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View {
            public: self.public.clone(),
            is_alive: viewer.is_some_and(|seat| self.public.living.contains(&seat)),
            is_wolf: viewer == Some(self.wolf),
        }
    }
}

impl<const FLAW: u8> Looks for Night<FLAW> {
    type Spot = usize;
    type Draft = ();

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, usize>) {
        let role = if drawing.view.is_wolf {
            "wolf"
        } else {
            "sheep"
        };
        super::caption(sheet, format!("You are a {role}."));
        for &Seat(seat) in &drawing.view.public.living {
            sheet.spot(Rect::new(20, 40 + 28 * seat as i32, 200, 24), seat);
        }
    }

    fn input(_: &View, (): &mut (), input: Input<'_, usize>) -> Result<Option<usize>, Text> {
        input.spot().map(Some)
    }

    fn present(event: &Event, names: &[Text]) -> Cue {
        let line = match *event {
            Event::Died(seat) => text!("night-died", player = names[seat.0].clone()),
            Event::Named(seat) => names[seat.0].clone(),
            Event::Voted { yes, no } => text!("night-votes", yes = yes, no = no),
        };
        Cue::line(line).in_chat()
    }

    fn about_seat(_: &View, _: Seat) -> Text {
        Text::default()
    }

    fn comms(view: &View) -> Comms {
        let living = view.public.living.clone();
        let (voice, chat) = match (view.is_alive, view.public.is_night) {
            (false, _) => (Voice::MUTE, Chat::KeptFrom(living)),
            (true, true) => (Voice::DEAF, Chat::Closed),
            (true, false) => (Voice::FREE, Chat::Among(living)),
        };
        Comms {
            voice,
            chat,
            ..Comms::default()
        }
    }
}

impl<const FLAW: u8> Conforms for Night<FLAW> {
    const SECRETS: Secrets = Secrets::PerSeat;

    fn conserved(&self) -> Vec<i64> {
        vec![self.wolf.0 as i64]
    }

    fn disguised(&self, viewer: Option<Seat>, dice: &mut Dice) -> Self {
        let mut other = self.clone();
        if self.outcome().is_some() {
            return other;
        }
        let mut others = self.public.living.clone();
        others.retain(|&seat| Some(seat) != viewer);
        if viewer != Some(self.wolf) {
            other.wolf = others[dice.below(others.len())];
        }
        for seat in &others {
            if let Some(pick) = &mut other.picks[seat.0] {
                *pick = others[dice.below(others.len())].0;
            }
        }
        other
    }

    fn probes(&self, _: Seat, dice: &mut Dice) -> Vec<usize> {
        vec![dice.below(14), dice.below(14)]
    }
}
