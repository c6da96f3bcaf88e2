//! What players do. Each act runs at least one tick, so its consequences are there when it returns.

use madang_engine::{
    Answer, Click, Delivery, Event, Gesture, Permissions, Pose, Secret, Sender, Timed,
};

use crate::{Actor, Client, Scene, id};

/// A hand on a mouse: so many degrees in each tick, so many ticks in each swing, and then a rest.
const STEP: f32 = 15.0;
const SWING: usize = 4;
const REST: u32 = 15;

impl Scene {
    /// Queues an event for the next tick, for when several must share one.
    pub fn queue(&mut self, event: Event) {
        self.events.push(Timed {
            at: self.ticks * 50,
            event,
        });
    }

    /// Has the queued events reach the host so many milliseconds earlier, as those do that come
    /// while a tick is running.
    pub fn backdate_queue(&mut self, ms: u64) {
        for timed in &mut self.events {
            timed.at -= ms;
        }
    }

    /// Delivers an event.
    pub fn send(&mut self, event: Event) {
        self.queue(event);
        self.tick();
    }

    /// Delivers a service's answer.
    pub fn answer(&mut self, answer: Answer) {
        self.answers.push(answer);
        self.tick();
    }

    /// An ordinary player with an English client joins.
    pub fn join(&mut self, name: &str) {
        self.join_as(name, "en_us", Permissions::PLAYER);
    }

    /// A player joins.
    pub fn join_as(&mut self, name: &str, locale: &str, permissions: Permissions) {
        let player = id(name);
        let name = name.to_owned();
        let wire = self
            .actors
            .remove(&player)
            .map(|actor| actor.client.wire)
            .unwrap_or_default();
        let pose = Pose {
            flags: Pose::PRESENT,
            ..Pose::default()
        };
        let client = Client {
            wire,
            ..Client::default()
        };
        self.actors.insert(
            player,
            Actor {
                name: name.clone(),
                online: true,
                permissions: permissions.clone(),
                pose,
                client,
            },
        );
        self.send(Event::Join {
            player,
            name,
            locale: locale.to_owned(),
            permissions,
            host: None,
        });
        // Storage says whether a game is waiting for them.
        let is_rooms =
            |answer: &Answer| matches!(answer, Answer::Rooms { rooms, .. } if !rooms.is_empty());
        if self.answers.iter().any(is_rooms) {
            self.tick();
        }
    }

    /// These players join, and their greetings are forgotten.
    #[must_use]
    pub fn with_players(mut self, names: &[&str]) -> Self {
        for name in names {
            self.join(name);
        }
        self.clear_chat();
        self
    }

    /// The first of these players types `command`, which opens a room, and the rest accept the
    /// invitation.
    pub fn gather(&mut self, command: &str, names: &[&str]) {
        self.command(names[0], command);
        let label = command.split_once(' ').map_or(command, |(label, _)| label);
        for name in &names[1..] {
            self.press(name, &format!("{label} join"));
        }
    }

    /// A player disconnects.
    pub fn quit(&mut self, name: &str) {
        let actor = self.actor(name);
        actor.online = false;
        actor.pose = Pose::default();
        actor.client.title = None;
        actor.client.bar = None;
        actor.client.maps = None;
        self.watched_areas.remove(&id(name));
        self.send(Event::Quit { player: id(name) });
    }

    /// Whether a player is connected.
    pub fn is_online(&self, name: &str) -> bool {
        self.actors.get(&id(name)).is_some_and(|actor| actor.online)
    }

    /// A player types `/<line>`.
    pub fn command(&mut self, name: &str, line: &str) {
        let permissions = self.actor(name).permissions.clone();
        self.send(Event::Command {
            sender: id(name).into(),
            line: Secret::new(line.to_owned()),
            permissions,
        });
    }

    /// The console types a command.
    pub fn console_command(&mut self, line: &str) {
        let line = Secret::new(line.to_owned());
        self.send(Event::Command {
            sender: Sender::Console,
            line,
            permissions: Permissions::ADMIN,
        });
    }

    /// What a player is offered on pressing Tab after `/<line>`.
    pub fn complete(&mut self, name: &str, line: &str) -> Vec<String> {
        let permissions = self.actor(name).permissions.clone();
        self.snapshot.complete(id(name).into(), &permissions, line)
    }

    /// A player chats. The line reaches the console and every player that the engine allows.
    pub fn say(&mut self, name: &str, line: &str) {
        let delivery = self.snapshot.delivery(id(name), line);
        if let Delivery::Open { except } = &delivery {
            let shown = format!("<{name}> {line}");
            for (reader, actor) in &mut self.actors {
                let is_skipped = self.abilities.filters_chat && except.contains(reader);
                if actor.online && !is_skipped {
                    actor.client.hear(&shown);
                }
            }
            self.console.hear(&shown);
        }
        self.send(Event::Chat {
            player: id(name),
            text: Secret::new(line.to_owned()),
            hidden: delivery == Delivery::Hidden,
        });
    }

    /// The newest button in a player's chat whose command begins with `words`.
    pub fn button(&mut self, name: &str, words: &str) -> Click {
        let is_it = |click: &&Click| match click {
            Click::Custom { id, .. } => {
                id.replace('/', " ").starts_with(&format!("madang:{words}"))
            }
            Click::RunCommand { command } => {
                command.starts_with(&format!("/{words}"))
                    || command.starts_with(&format!("/madang {words}"))
            }
            _ => false,
        };
        self.client(name)
            .buttons
            .iter()
            .rfind(is_it)
            .unwrap_or_else(|| panic!("{name} has no button for {words}"))
            .clone()
    }

    /// A player clicks something.
    pub fn click(&mut self, name: &str, click: &Click) {
        let permissions = self.actor(name).permissions.clone();
        match click {
            Click::Custom { id: key, .. } => self.send(Event::Click {
                player: id(name),
                id: key.clone(),
                permissions,
            }),
            Click::RunCommand { command } => self.command(name, &command[1..]),
            _ => self.tick(),
        }
    }

    /// A player clicks their newest button for a command.
    pub fn press(&mut self, name: &str, words: &str) {
        let button = self.button(name, words);
        self.click(name, &button);
    }

    /// A player's pose, to be read in the next tick.
    pub fn pose(&mut self, name: &str) -> &mut Pose {
        &mut self.actor(name).pose
    }

    /// These players nod together. It takes about a second and a half.
    pub fn nod(&mut self, names: &[&str]) {
        self.swing(names, Gesture::Nod, 0..4);
        self.ticks(REST);
    }

    /// These players shake their heads together.
    pub fn shake(&mut self, names: &[&str]) {
        self.swing(names, Gesture::Shake, 0..4);
        self.ticks(REST);
    }

    /// Some of the swings of a gesture, counted from 0.
    pub fn swing(&mut self, names: &[&str], gesture: Gesture, swings: std::ops::Range<usize>) {
        for tick in swings.start * SWING..swings.end * SWING {
            let step = if (tick / SWING).is_multiple_of(2) {
                STEP
            } else {
                -STEP
            };
            for name in names {
                let pose = self.pose(name);
                *(if gesture == Gesture::Nod {
                    &mut pose.pitch
                } else {
                    &mut pose.yaw
                }) += step;
            }
            self.tick();
        }
    }
}
