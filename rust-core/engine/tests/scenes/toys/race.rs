//! Games in which the players place in the order that they say `done`. They save themselves.

use madang_engine::{
    Ballot, Bar, BarColor, Command, Game, GameInfo, Messages, Name, Play, PlayerId, Record, Room,
    RoomEvent, Standing, Text, Tick, Ticks, View,
};

const DONE: Command = Command::new("done", Name::new("done", "완주"));
const ASK: Command = Command::new("ask", Name::new("ask", "질문"));
const MESSAGES: Messages = Messages {
    ko: "dash-name = 달리기\nhelp-dash = 둘이 달립니다.\nrelay-name = 이어달리기\n\
         help-relay = 여럿이 달립니다.\nhelp-done = 완주합니다.\nhelp-ask = 묻습니다.\n",
    en: "dash-name = Dash\nhelp-dash = Two run.\nrelay-name = Relay\n\
         help-relay = Many run.\nhelp-done = Finishes.\nhelp-ask = Asks.\n",
};
/// Whoever has not finished by then has missed a turn.
const LAP: Ticks = Ticks::seconds(60);

/// For exactly two.
pub(crate) const DASH: Race = Race(&GameInfo {
    id: "dash",
    label: Name::new("dash", "달리기"),
    players: 2..=2,
    deafens: false,
    objective: None,
    commands: &[DONE, ASK],
    settings: &[],
    messages: MESSAGES,
});

/// For three to six, of whom some may come late.
pub(crate) const RELAY: Race = Race(&GameInfo {
    id: "relay",
    label: Name::new("relay", "이어달리기"),
    players: 3..=6,
    deafens: false,
    objective: None,
    commands: &[DONE, ASK],
    settings: &[],
    messages: MESSAGES,
});

pub(crate) struct Race(&'static GameInfo);

struct Heat {
    runners: Vec<PlayerId>,
    finished: Vec<PlayerId>,
    began: Tick,
    lap_end: Option<Tick>,
    is_over: bool,
}

impl Game for Race {
    fn info(&self) -> &'static GameInfo {
        self.0
    }

    fn has_audience(&self) -> bool {
        true
    }

    fn start(&self, room: &mut Room<'_>) -> Box<dyn Play> {
        Box::new(Heat::new(room))
    }

    fn resume(&self, room: &mut Room<'_>, _: &Record) -> Option<Box<dyn Play>> {
        Some(self.start(room))
    }
}

impl Heat {
    fn new(room: &mut Room<'_>) -> Self {
        room.save_room(1, String::new);
        Self {
            runners: room.members().map(|(player, _)| player).collect(),
            finished: Vec::new(),
            began: room.now(),
            lap_end: Some(room.now() + LAP),
            is_over: false,
        }
    }

    fn still_running(&self) -> Vec<PlayerId> {
        let mut runners = self.runners.clone();
        runners.retain(|runner| !self.finished.contains(runner));
        runners
    }

    fn end_if_decided(&mut self, room: &mut Room<'_>) {
        let mut rest = self.still_running();
        rest.retain(|runner| room.members().any(|(member, _)| member == *runner));
        if self.is_over || rest.len() > 1 {
            return;
        }
        self.finished.extend(rest);
        self.finished.extend(self.still_running());
        let standings = (1..).zip(&self.finished).map(|(place, &player)| Standing {
            player,
            name: String::new(),
            place,
            won: place == 1,
        });
        room.keep_result(standings.collect(), true);
        self.is_over = true;
        self.lap_end = None;
    }
}

impl Play for Heat {
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        match event {
            RoomEvent::Command { id: "ask", .. } => {
                room.open_ballot(Ballot::new(Text::literal("Faster?")));
            }
            // A rematch.
            RoomEvent::Command { .. } if self.is_over => *self = Self::new(room),
            RoomEvent::Command { player, .. } if !self.finished.contains(&player) => {
                self.finished.push(player);
            }
            RoomEvent::Joined(player) if self.runners.contains(&player) => {
                return Err(Text::literal("You have had your run."));
            }
            RoomEvent::Joined(player) => self.runners.push(player),
            RoomEvent::Deadline => {
                self.lap_end = None;
                for runner in self.still_running() {
                    room.missed_turn(runner, self.began);
                }
            }
            RoomEvent::Verdict { verdict, .. } => {
                room.announce(Text::literal(format!("{verdict:?}")));
            }
            _ => {}
        }
        if !self.is_over {
            room.save_room(1, String::new);
        }
        self.end_if_decided(room);
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        self.lap_end
    }

    fn view(&self, player: PlayerId) -> View {
        let text = match self.runners.contains(&player) {
            _ if self.is_over => "Over",
            true => "Running",
            false => "Watching",
        };
        View {
            bar: Some(Bar {
                text: Text::literal(text),
                color: BarColor::Blue,
                timer: None,
            }),
            ..View::default()
        }
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn plays_short_handed(&self) -> bool {
        true
    }

    fn takes_latecomers(&self) -> bool {
        true
    }
}
