//! The host's side of a tick: read what is watched, run the engine, apply what comes back.

use std::mem::take;

use madang_engine::{Answer, Effect, Input, Output, Request, Score, Sender, Ticks};

use crate::Scene;
use crate::world::Watch;

/// How many steps an opponent thinks for.
const THOUGHT: u32 = 200;

impl Scene {
    /// Runs one tick.
    pub fn tick(&mut self) {
        self.report_blocks();
        self.ticks += 1;
        let poses: Vec<_> = self
            .watched_players
            .iter()
            .map(|player| self.actors[player].pose)
            .collect();
        let scores = self
            .watched_cells
            .iter()
            .map(|cell| match self.board.get(&cell.objective) {
                None => Score::default(),
                Some(scores) => match scores.get(&cell.holder) {
                    None => Score {
                        value: 0,
                        state: Score::UNSET,
                    },
                    Some(&value) => Score {
                        value,
                        state: Score::SET,
                    },
                },
            });
        let scores: Vec<_> = scores.collect();
        let events = take(&mut self.events);
        let answers = take(&mut self.answers);
        let output = self.engine.tick(Input {
            now_ms: self.ticks * 50,
            poses: &poses,
            scores: &scores,
            events,
            answers,
        });
        self.apply(output);
        for actor in self.actors.values_mut() {
            actor.client.title.take_if(|title| title.until < self.ticks);
        }
    }

    /// Runs that many ticks.
    pub fn ticks(&mut self, count: u32) {
        for _ in 0..count {
            self.tick();
        }
    }

    /// Runs that many seconds of ticks.
    pub fn seconds(&mut self, seconds: u32) {
        self.ticks(Ticks::seconds(seconds).0);
    }

    /// Moves the host's clock on, as if the server had not ticked for that long.
    pub fn skip_hours(&mut self, hours: u64) {
        self.ticks += hours * 60 * 60 * 20;
    }

    /// Stops Madang.
    pub fn shut_down(&mut self) {
        let output = self.engine.shut_down(self.has_storage);
        self.apply(output);
    }

    fn apply(
        &mut self,
        Output {
            effects,
            requests,
            snapshot,
        }: Output,
    ) {
        for effect in effects {
            self.apply_effect(effect);
        }
        for request in requests {
            self.serve(request);
        }
        if let Some(snapshot) = snapshot {
            self.snapshot = snapshot;
        }
    }

    fn apply_effect(&mut self, effect: Effect) {
        match effect {
            Effect::WatchPoses { players } => self.watched_players = players,
            Effect::WatchScores { cells } => self.watched_cells = cells,
            Effect::WatchBlocks { player, area } => {
                self.watched_areas.remove(&player);
                if let Some(area) = area {
                    let reported = Vec::new();
                    self.watched_areas.insert(player, Watch { area, reported });
                }
            }
            Effect::Turn { player, yaw, pitch } => {
                if let Some(actor) = self.actors.get_mut(&player) {
                    actor.pose.yaw = yaw;
                    actor.pose.pitch = pitch;
                }
            }
            Effect::SetScore {
                objective,
                holder,
                value,
            } => {
                self.set_score(&objective, &holder, value);
                self.writes += 1;
            }
            Effect::AddScore { objective, holder } => {
                self.set_score(
                    &objective,
                    &holder,
                    self.score(&objective, &holder)
                        .unwrap_or(0)
                        .saturating_add(1),
                );
                self.writes += 1;
            }
            Effect::RunCommand { line } => self.commands_run.push(line),
            Effect::Message {
                to: Sender::Console,
                ..
            } => self.console.show(effect, self.ticks),
            Effect::Message {
                to: Sender::Player(player),
                ..
            }
            | Effect::Title { player, .. }
            | Effect::ClearTitle { player }
            | Effect::ActionBar { player, .. }
            | Effect::BossBar { player, .. }
            | Effect::HideBossBar { player }
            | Effect::Sidebar { player, .. }
            | Effect::HideSidebar { player }
            | Effect::Payload { player, .. }
            | Effect::PlayMusic { player, .. }
            | Effect::StopMusic { player, .. }
            | Effect::OfferPack { player, .. }
            | Effect::RemovePack { player, .. }
            | Effect::ShowScreen { player, .. }
            | Effect::HideScreen { player }
            | Effect::Pixels { player, .. }
            | Effect::CatchClicks { player, .. }
            | Effect::Sound { player, .. } => {
                if let Some(actor) = self.actors.get_mut(&player).filter(|actor| actor.online) {
                    actor.client.show(effect, self.ticks);
                }
            }
        }
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Voices(voices) => {
                for (&player, voice) in &voices {
                    let was_deaf = self.voices.get(&player).is_some_and(|voice| voice.deaf);
                    if voice.deaf
                        && !was_deaf
                        && let Some(hearing) = self.discord
                    {
                        self.answers.push(Answer::Hearing { player, hearing });
                    }
                }
                self.voices = voices;
            }
            Request::Announce(text) => self.announced.push(text),
            Request::KeepResult(result) => self.results.push(result),
            Request::CountWins { player, ticket } => {
                let standings = self.results.iter().flat_map(|result| &result.standings);
                let wins = standings.filter(|it| it.player == player && it.won);
                let total = wins.count() as u32;
                self.answers.push(Answer::Wins {
                    player,
                    ticket,
                    total,
                });
            }
            Request::Work(job) => {
                let mut steps = 0..THOUGHT;
                self.answers.push(job.run(&mut || steps.next().is_some()));
            }
            Request::Save { key, record } if self.has_storage => {
                self.records.insert(key, record);
            }
            Request::Forget { key } if self.has_storage => {
                self.records.remove(&key);
            }
            Request::Load { key } if self.has_storage => {
                self.answers.push(Answer::Loaded {
                    record: self.records.get(&key).cloned(),
                    key,
                });
            }
            Request::SaveRoom {
                name,
                members,
                record,
            } if self.saves_rooms => {
                let record = record.evaluate().expect("the game can be saved");
                self.saved_rooms.insert(name, (members, record));
            }
            Request::RemoveRoom { name } => {
                self.saved_rooms.remove(&name);
            }
            Request::LoadRooms { player, ticket } => {
                let mut rooms = Vec::new();
                for (name, (members, record)) in &self.saved_rooms {
                    if members.contains(&player) {
                        rooms.push((name.clone(), record.clone()));
                    }
                }
                self.answers.push(Answer::Rooms {
                    player,
                    ticket,
                    rooms,
                });
            }
            other => self.requests.push(other),
        }
    }
}
