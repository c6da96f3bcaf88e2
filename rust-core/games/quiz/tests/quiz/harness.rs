//! A room with a quiz in it.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use madang_engine::{
    Answer, Catalogue, Event, Game, Language, PackStatus, Permissions, Programme, Request, Text,
    Ticks, ToClient, built_in_messages,
};
use madang_testkit::{Scene, id};
use serde_json::Value;

use crate::media::{FakeMedia, ListedSong};

/// Each song's title, its other name and its artist. Only the first has a video.
pub(crate) const SONGS: [[&str; 3]; 6] = [
    ["아리랑", "Arirang", ""],
    ["작은 별", "Little Star", "Mozart"],
    ["Für Elise", "엘리제를 위하여", "Beethoven"],
    ["징글벨", "Jingle Bells", "Pierpont"],
    ["나비야", "Lightly Row", ""],
    ["자장가", "Lullaby", "Brahms"],
];

pub(crate) fn english(text: &Text) -> String {
    let catalogue = Catalogue::new(&built_in_messages(&[madang_quiz::game()]), &[]).unwrap();
    catalogue.plain(text, Language::English)
}

/// The name of the file that a sound event plays.
pub(crate) fn file_of(sound: &str) -> &str {
    sound.rsplit(':').next().unwrap()
}

pub(crate) struct Harness {
    scene: Scene,
    names: Vec<&'static str>,
    pub(crate) media: FakeMedia,
    pub(crate) game: Arc<dyn Game>,
}

impl Harness {
    /// A server with that many songs of 16 s, so that a hint comes every 5 s. Those with Korean
    /// names read Korean.
    pub(crate) fn new(names: &[&'static str], songs: usize) -> Self {
        let song = |(file, [title, other_name, artist]): (usize, [_; 3])| ListedSong {
            file,
            title,
            other_name,
            artist,
            seconds: 16,
        };
        let media = FakeMedia {
            header: "file,title,answers,artist,length",
            songs: SONGS
                .into_iter()
                .take(songs)
                .enumerate()
                .map(song)
                .collect(),
            ..FakeMedia::default()
        };
        let game = madang_quiz::game();
        let mut scene = Scene::new(vec![game.clone(), crate::other_game::game()]);
        for name in names {
            scene.join_as(
                name,
                if ["Mina", "Junho"].contains(name) {
                    "ko_kr"
                } else {
                    "en_us"
                },
                Permissions::PLAYER,
            );
        }
        Self {
            scene,
            names: names.to_vec(),
            media,
            game,
        }
    }

    /// A server with no list and this many files, which are called `Tune 0` and so on.
    pub(crate) fn with_files(names: &[&'static str], files: usize) -> Self {
        let mut quiz = Self::new(names, 0);
        quiz.media.unlisted = (0..files).map(|it| format!("Tune {it}.mp3")).collect();
        quiz
    }

    /// Runs `/madang songs`, and gives what it says, in English.
    pub(crate) fn songs_command(&self, arguments: &str) -> Vec<String> {
        let mut told = Vec::new();
        let mut tell = |line| told.push(english(&line));
        let library = self.game.media_library().unwrap();
        let outcome = library.run_command("songs", arguments, &self.media, &mut tell);
        told.extend(outcome.err().as_ref().map(english));
        told
    }

    /// The same, with the first song playing.
    pub(crate) fn playing(names: &[&'static str], songs: usize) -> Self {
        let mut quiz = Self::new(names, songs);
        quiz.play("musicquiz");
        quiz
    }

    /// From the host's command to the first song, whose title this gives.
    pub(crate) fn play(&mut self, command: &str) -> &'static str {
        self.start(command);
        self.deliver();
        self.load_packs();
        self.next_song()
    }

    pub(crate) fn start(&mut self, command: &str) {
        self.scene.command(self.names[0], command);
        for name in &self.names[1..] {
            self.scene.command(name, "musicquiz join");
        }
        self.scene.command(self.names[0], "musicquiz start");
    }

    /// Runs the room's work with the media service, and gives what the engine has yet to hear.
    pub(crate) fn cut_songs(&mut self) -> Vec<Answer> {
        // For storage to answer.
        self.scene.tick();
        let Some(Request::WorkWithMedia(job)) = self.scene.requests.pop() else {
            panic!("no album was ordered")
        };
        let mut answers = Vec::new();
        job.run(&self.media, &mut |answer| answers.push(answer));
        answers
    }

    /// Tells the room what came of its album in the end.
    pub(crate) fn deliver(&mut self) {
        let outcome = self.cut_songs().pop().unwrap();
        self.answer(outcome);
    }

    /// The effects of these types that a player was sent, oldest first.
    pub(crate) fn sent(&mut self, name: &str, types: &[&str]) -> Vec<Value> {
        let effects = self
            .client(name)
            .wire
            .iter()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok());
        effects
            .filter(|effect| types.iter().any(|kind| effect["type"] == *kind))
            .collect()
    }

    pub(crate) fn answer_pack(&mut self, name: &str, status: PackStatus) {
        let offer = self.sent(name, &["offer_pack"]).pop().unwrap();
        self.send(Event::Pack {
            player: id(name),
            id: offer["id"].as_str().unwrap().parse().unwrap(),
            status,
        });
    }

    pub(crate) fn load_packs(&mut self) {
        for name in self.names.clone() {
            self.answer_pack(name, PackStatus::Loaded);
        }
    }

    /// The sound event that a player's pack is playing.
    pub(crate) fn sound(&mut self, name: &str) -> Option<String> {
        let last = self.sent(name, &["play_music", "stop_music"]).pop()?;
        (last["type"] == "play_music").then(|| last["sound"].as_str().unwrap().to_owned())
    }

    /// The title of the song that a player's pack is playing.
    pub(crate) fn heard(&mut self, name: &str) -> Option<&'static str> {
        Some(SONGS[file_of(&self.sound(name)?).parse::<usize>().ok()?][0])
    }

    pub(crate) fn install_mod(&mut self, name: &str) {
        self.send(Event::Payload {
            player: id(name),
            channel: "mq_video_mod:hello".to_owned(),
            data: vec![1],
        });
    }

    pub(crate) fn programme(&mut self, name: &str) -> Programme {
        match ToClient::decode(self.client(name).payloads.last().unwrap()).unwrap() {
            ToClient::Programme { programme, .. } => programme,
            other => panic!("{name} was sent {other:?}"),
        }
    }

    /// Lets time pass until the first player has heard a song begin, and gives its title.
    pub(crate) fn next_song(&mut self) -> &'static str {
        self.next_sound();
        self.heard(self.names[0]).unwrap()
    }

    /// The same, giving its sound event.
    pub(crate) fn next_sound(&mut self) -> String {
        let first = self.names[0];
        let begun = |quiz: &mut Self| quiz.client(first).buttons.len();
        let before = begun(self);
        for _ in 0..Ticks::seconds(60).0 {
            self.tick();
            if begun(self) > before {
                return self.sound(first).unwrap();
            }
        }
        panic!("no song began:\n{}", self.client(first).transcript());
    }

    /// These players name the song that is playing, in this order.
    pub(crate) fn solve(&mut self, names: &[&str]) {
        let title = self.heard(self.names[0]).unwrap();
        for name in names {
            self.say(name, title);
        }
        self.await_judgement();
    }

    /// A player says a line, which is judged if it is a guess.
    pub(crate) fn guess(&mut self, name: &str, line: &str) {
        self.say(name, line);
        self.await_judgement();
    }

    pub(crate) fn await_judgement(&mut self) {
        self.ticks(5);
    }
}

impl Deref for Harness {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.scene
    }
}

impl DerefMut for Harness {
    fn deref_mut(&mut self) -> &mut Scene {
        &mut self.scene
    }
}
