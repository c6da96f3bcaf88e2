//! Turns in the open: the first with five stones on one row has won.

use madang_engine::{Name, Sound, Text, Ticks, text};
use madang_render::{Color, Rect};
use madang_table::conformance::{Conforms, Secrets};
use madang_table::{
    BOARD, Cue, Dice, Drawing, Input, Log, Looks, Mode, Opponent, Outcome, Policies, Rules, Seat,
    Setup, Sheet, TableInfo, Thought, Waiting,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const MESSAGES: &str = "row-name = Row
help-row = Five on a row.
row-malformed = “{ $typed }” is not a point.
row-occupied = There is already a stone on { $point }.
row-five = Five on a row.
row-full = The board is full.
row-placed = { $player } plays { $point }
";
const CELL: i32 = 24;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Row {
    seats: usize,
    /// Even seats play against odd ones.
    has_teams: bool,
    stones: Vec<String>,
}

fn points() -> impl Iterator<Item = String> {
    (1..=15).flat_map(|row| ('a'..='o').map(move |column| format!("{column}{row}")))
}

fn cell(point: &str) -> Rect {
    let column = i32::from(point.as_bytes()[0] - b'a');
    let row: i32 = point[1..].parse().unwrap();
    Rect::new(12 + column * CELL, 12 + (15 - row) * CELL, CELL, CELL)
}

impl Row {
    fn side(&self, seat: Seat) -> usize {
        self.team(seat).unwrap_or(seat.0)
    }

    /// How many stones a seat's side has on the row of `point`.
    fn count(&self, seat: Seat, point: &str) -> usize {
        let stones = self.stones.iter().enumerate();
        let own =
            stones.filter(|(index, _)| self.side(Seat(index % self.seats)) == self.side(seat));
        own.filter(|(_, stone)| stone[1..] == point[1..]).count()
    }

    fn think(game: &Self, actions: &[String], _: &mut Thought<'_>) -> String {
        let seat = game.waiting().seats()[0];
        let best = actions.iter().max_by_key(|point| game.count(seat, point));
        best.unwrap().clone()
    }
}

impl Rules for Row {
    const INFO: &'static TableInfo = &TableInfo {
        policies: Policies::BOARD,
        version: 2,
        ..super::info(
            Name::new("row", "한줄"),
            &[
                Mode {
                    name: Name::new("duel", "대결"),
                    seats: 2..=2,
                },
                Mode {
                    name: Name::new("party", "여럿"),
                    seats: 2..=12,
                },
                Mode {
                    name: Name::new("teams", "편"),
                    seats: 4..=4,
                },
            ],
            MESSAGES,
        )
    };
    const OPPONENT: Option<Opponent<Self>> = Some(Opponent::new(Self::think));

    type Action = String;
    type Event = (Seat, String);
    type View = Self;

    fn set_up(setup: &Setup, _: &mut Log<Self::Event>) -> Result<Self, Text> {
        Ok(Self {
            seats: setup.seats,
            has_teams: setup.mode().name.en == "teams",
            stones: Vec::new(),
        })
    }

    fn parse(_: &Self, typed: &str) -> Result<String, Text> {
        let point = points().find(|point| point == typed);
        point.ok_or_else(|| text!("row-malformed", typed = typed))
    }

    fn waiting(&self) -> Waiting {
        let last = Seat((self.stones.len() + self.seats - 1) % self.seats);
        if self
            .stones
            .last()
            .is_some_and(|it| self.count(last, it) == 5)
        {
            let place = |seat| {
                if self.side(seat) == self.side(last) {
                    1
                } else {
                    2
                }
            };
            let places = Seat::all(self.seats).map(place).collect();
            Waiting::Over(Outcome::ranked(places, text!("row-five")))
        } else if self.stones.len() == 15 * 15 {
            Waiting::Over(Outcome::ranked(vec![1; self.seats], text!("row-full")))
        } else {
            Waiting::turn(last.next(self.seats))
        }
    }

    fn actions(&self, seat: Seat) -> Vec<String> {
        if self.waiting().seats() != [seat] {
            return Vec::new();
        }
        points().filter(|it| !self.stones.contains(it)).collect()
    }

    fn apply(
        &mut self,
        seat: Seat,
        point: &String,
        log: &mut Log<Self::Event>,
    ) -> Result<(), Text> {
        if self.waiting().seats() != [seat] {
            return Err(text!("table-not-your-turn"));
        }
        if self.stones.contains(point) {
            return Err(text!("row-occupied", point = point.as_str()));
        }
        self.stones.push(point.clone());
        log.public((seat, point.clone()));
        Ok(())
    }

    fn view(&self, _: Option<Seat>) -> Self {
        self.clone()
    }

    fn team(&self, seat: Seat) -> Option<usize> {
        self.has_teams.then_some(seat.0 % 2)
    }

    /// Version 1 was for two, and stored only its stones.
    fn upgrade(version: u32, stones: Value) -> Option<Value> {
        (version == 1).then(|| json!({ "seats": 2, "has_teams": false, "stones": stones }))
    }
}

impl Looks for Row {
    type Spot = String;
    type Draft = ();

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, String>) {
        sheet.fill(BOARD, Color::BLACK);
        for point in points() {
            sheet.spot(cell(&point), point);
        }
        for point in &drawing.view.stones {
            sheet.fill(cell(point).inset(3), Color::WHITE);
        }
        for motion in drawing.motions {
            let (x, y) = motion.glide((0, 0), cell(&motion.event.1).centre());
            sheet.fill(Rect::new(x, y, 4, 4), Color::hex(0xDC0000));
        }
    }

    fn input(_: &Self, (): &mut (), input: Input<'_, String>) -> Result<Option<String>, Text> {
        input.spot().map(Some)
    }

    /// Only a stone in the far corner is shown moving.
    fn present((seat, point): &Self::Event, names: &[Text]) -> Cue {
        let line = text!(
            "row-placed",
            player = names[seat.0].clone(),
            point = point.as_str()
        );
        let motion = Ticks(if point == "o1" { 20 } else { 0 });
        Cue::line(line).with_sound(Sound::Move).with_motion(motion)
    }

    fn about_seat(_: &Self, _: Seat) -> Text {
        Text::default()
    }
}

impl Conforms for Row {
    const SECRETS: Secrets = Secrets::None;

    fn conserved(&self) -> Vec<i64> {
        let vacant = points().filter(|it| !self.stones.contains(it)).count();
        vec![(vacant + self.stones.len()) as i64]
    }

    fn disguised(&self, _: Option<Seat>, _: &mut Dice) -> Self {
        self.clone()
    }

    fn probes(&self, _: Seat, dice: &mut Dice) -> Vec<String> {
        points().skip(dice.below(220)).take(5).collect()
    }
}
