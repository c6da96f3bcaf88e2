//! Seeded random games in which people join late, watch, idle, drop out and are kicked.

use std::collections::BTreeMap;

use madang_engine::Abilities;
use madang_testkit::Scene;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{add_lists, words_in};

const NAMES: [&str; 6] = ["Ann", "Bo", "Cy", "Di", "Yan", "Zed"];
const COMMON: [&str; 5] = ["pass", "pass", "ysc join", "ysc watch", "ysc words"];
const RARE: [&str; 7] = [
    "guess",
    "guess",
    "ysc leave",
    "ysc away",
    "ysc away",
    "ysc giveup",
    "ysc kick Yan",
];
/// Marks a line that somebody typed in open chat.
const GOSSIP: &str = "psst";

struct Evening {
    scene: Scene,
    rng: ChaCha8Rng,
    /// The word of each player who is still guessing.
    secrets: BTreeMap<String, String>,
    revealed: Vec<String>,
}

impl Evening {
    fn begin(seed: u8) -> Self {
        let abilities = Abilities {
            filters_chat: seed % 4 < 2,
            ..Abilities::default()
        };
        let mut scene = Scene::with(vec![madang_ysc::game()], abilities, seed).with_players(&NAMES);
        let list: String = (0..2000)
            .map(|number| format!("drawn{number}x\n"))
            .collect();
        add_lists(&mut scene, &[("ours.csv", &list)]).unwrap();
        scene.create(&["madang.ysc"]);
        let mode = ["classic", "quick"][usize::from(seed % 2)];
        scene.gather(&format!("ysc {mode} server"), &NAMES[..3]);
        scene.command("Ann", "ysc start");
        Self {
            scene,
            rng: ChaCha8Rng::seed_from_u64(seed.into()),
            secrets: BTreeMap::new(),
            revealed: Vec::new(),
        }
    }

    fn members(&self) -> Vec<&'static str> {
        let is_member = |name: &&str| self.scene.score("madang.ysc", name) > Some(0);
        NAMES.into_iter().filter(is_member).collect()
    }

    fn act(&mut self, act: usize) {
        let Self { scene, rng, .. } = self;
        let name = *NAMES.choose(rng).unwrap();
        match rng.random_range(0..100) {
            _ if !scene.is_online(name) => scene.join(name),
            0..40 => scene.command(name, COMMON.choose(rng).unwrap()),
            40..48 => scene.command(name, RARE.choose(rng).unwrap()),
            48..56 => scene.say(name, &format!("[suggest] chosen{act}x")),
            56..64 => scene.command(name, &format!("suggest chosen{act}x")),
            64..76 => {
                let vote = if rng.random_ratio(3, 4) { "yes" } else { "no" };
                for name in NAMES {
                    if scene.is_online(name) {
                        scene.command(name, vote);
                    }
                }
                scene.seconds(5);
            }
            76..90 => {
                let known = self.secrets.iter().filter(|(owner, _)| *owner != name);
                let words: Vec<_> = known.map(|(_, word)| word.as_str()).collect();
                scene.say(name, &format!("{GOSSIP} {}", words.join(" ")));
            }
            90..93 => scene.quit(name),
            93..98 => scene.pose(name).yaw += 20.0,
            _ => scene.seconds(rng.random_range(30..130)),
        }
    }

    /// Notes the words that were given out or revealed, and says whether the game goes on.
    fn read_chat(&mut self) -> bool {
        let lines = NAMES
            .map(|name| self.scene.client(name).chat.clone())
            .concat();
        let told = |part: &str| lines.iter().any(|line| line.contains(part));
        for line in lines.iter().filter(|_| !told("The ranking")) {
            if let Some((_, news)) = line.split_once("The word for ") {
                let (owner, word) = news.trim_end_matches("”.").split_once(" is “").unwrap();
                self.secrets.insert(owner.to_owned(), word.to_owned());
            }
            let listed = words_in(line).into_iter();
            self.secrets
                .extend(listed.filter(|(_, word)| word.ends_with('x')));
        }
        // A word is no secret once its owner has been told it in so many words, or has left.
        let members = self.members();
        self.secrets
            .retain(|owner, _| members.contains(&owner.as_str()));
        for name in NAMES {
            let client = self.scene.client(name);
            if client.was_told("Your word was") || client.was_told(&format!("{name} got it")) {
                self.revealed.extend(self.secrets.remove(name));
            }
        }
        self.secrets.retain(|_, word| !self.revealed.contains(word));
        self.scene.clear_chat();
        !told("The ranking") && !told("Too few players")
    }
}

#[test]
fn no_word_reaches_its_owner_or_anyone_outside_the_game() {
    let mut checked = 0;
    for seed in 0..12 {
        let mut evening = Evening::begin(seed);
        evening.read_chat();
        for act in 0..250 {
            let members = evening.members();
            let read = NAMES.map(|name| evening.scene.client(name).wire.len());
            let known = evening.secrets.clone();
            evening.act(act);
            for name in NAMES {
                assert!(!evening.scene.client(name).was_told("A bug in Madang"));
            }
            if !evening.read_chat() {
                break;
            }
            let members = [members, evening.members()].concat();
            for (owner, word) in &evening.secrets {
                if known.get(owner) != Some(word) {
                    evening.scene.assert_never_sent(owner, word);
                }
                for (name, read) in NAMES.into_iter().zip(read) {
                    let sent = &evening.scene.client(name).wire[read..];
                    for sent in sent.iter().filter(|sent| sent.contains(word)) {
                        let may_know = members.contains(&name) || sent.contains(GOSSIP);
                        assert!(may_know && name != owner, "seed {seed}, to {name}: {sent}");
                    }
                }
                checked += 1;
            }
        }
        // Left alone, the game runs down.
        let mut minutes = 0;
        while NAMES
            .iter()
            .any(|name| evening.scene.client(name).bar.is_some())
        {
            evening.scene.seconds(60);
            minutes += 1;
            assert!(minutes < 40, "seed {seed}: the room is wedged");
        }
        assert_eq!(evening.scene.deaf(), [""; 0], "seed {seed}");
    }
    assert!(checked > 2000, "the games must get far enough: {checked}");
}
