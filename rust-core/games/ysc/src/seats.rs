//! Who plays, in what order, and how each is doing.

use std::ops::{Index, IndexMut};

use madang_engine::{Color, PlayerId, Room, Text, text};

use super::word::Word;

/// Everyone who began the game, those who have left it included.
pub(super) struct Seats {
    order: Vec<Seat>,
    /// Those who are no longer guessing, in the order that they stopped.
    retired: Vec<PlayerId>,
    last_turn: Option<PlayerId>,
}

pub(super) struct Seat {
    pub(super) player: PlayerId,
    pub(super) plain_name: String,
    pub(super) word: Option<Word>,
    /// None while they are still guessing.
    pub(super) fate: Option<Fate>,
    pub(super) turns: u32,
    pub(super) wrong_guesses: u32,
    /// How many of their turns in a row have passed by themselves.
    pub(super) idle_turns: u32,
    /// Once they have left the room: the players whose words had been chosen by then.
    pub(super) left_knowing: Option<Vec<PlayerId>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Succeeded,
    GaveUp,
    Left,
}

impl Seat {
    pub(super) fn is_guessing(&self) -> bool {
        self.fate.is_none()
    }

    pub(super) fn has_succeeded(&self) -> bool {
        self.fate == Some(Fate::Succeeded)
    }

    pub(super) fn name(&self) -> Text {
        Text::name(&self.plain_name)
    }

    /// Their word, while they must not learn it.
    pub(super) fn secret(&self) -> Option<&Word> {
        if !self.is_guessing() {
            return None;
        }
        self.word.as_ref()
    }

    pub(super) fn word_text(&self) -> Text {
        self.word
            .as_ref()
            .map_or_else(|| text!("ysc-no-word").color(Color::Gray), Word::text)
    }
}

impl Seats {
    pub(super) fn new(room: &Room<'_>) -> Self {
        let seat = |(player, name): (PlayerId, &str)| Seat {
            player,
            plain_name: name.to_owned(),
            word: None,
            fate: None,
            turns: 0,
            wrong_guesses: 0,
            idle_turns: 0,
            left_knowing: None,
        };
        Self {
            order: room.members().map(seat).collect(),
            retired: Vec::new(),
            last_turn: None,
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Seat> {
        self.order.iter()
    }

    pub(super) fn retired(&self) -> impl Iterator<Item = &Seat> {
        self.retired.iter().map(|&player| &self[player])
    }

    pub(super) fn anyone_guessing(&self) -> bool {
        self.iter().any(Seat::is_guessing)
    }

    pub(super) fn next_without_word(&self, room: &Room<'_>) -> Option<PlayerId> {
        let present = room.present();
        let wordless = self
            .iter()
            .filter(|seat| seat.is_guessing() && seat.word.is_none());
        wordless
            .map(|seat| seat.player)
            .find(|player| present.contains(player))
    }

    /// The first player after the last turn's who is present and has a word to find.
    pub(super) fn next_to_ask(&self, room: &Room<'_>) -> Option<PlayerId> {
        let present = room.present();
        let (before, after) = self
            .order
            .split_at(self.last_turn.map_or(0, |player| self.position(player) + 1));
        let askers = after
            .iter()
            .chain(before)
            .filter(|seat| seat.secret().is_some());
        askers
            .map(|seat| seat.player)
            .find(|player| present.contains(player))
    }

    pub(super) fn had_last_turn(&self, player: PlayerId) -> bool {
        self.last_turn == Some(player)
    }

    pub(super) fn give_turn(&mut self, player: PlayerId) {
        self[player].turns += 1;
        self.last_turn = Some(player);
    }

    pub(super) fn send_to_the_back(&mut self, player: PlayerId) {
        let position = self.position(player);
        self.order[position..].rotate_left(1);
    }

    pub(super) fn leave(&mut self, room: &mut Room<'_>, player: PlayerId) {
        if self[player].is_guessing() {
            self.retire(room, player, Fate::Left);
        }
        let known = self
            .iter()
            .filter(|seat| seat.word.is_some())
            .map(|seat| seat.player)
            .collect();
        self[player].left_knowing = Some(known);
    }

    /// Ends a player's guessing, and tells them their word.
    pub(super) fn retire(&mut self, room: &mut Room<'_>, player: PlayerId, fate: Fate) {
        self.retired.push(player);
        let seat = &mut self[player];
        seat.fate = Some(fate);
        match fate {
            Fate::Succeeded => {
                room.announce(
                    text!(
                        "ysc-succeeded",
                        target = seat.name(),
                        word = seat.word_text()
                    )
                    .color(Color::Green),
                );
                return;
            }
            Fate::GaveUp => room.announce(text!("ysc-gave-up", player = seat.name())),
            Fate::Left => {}
        }
        if let Some(word) = &seat.word {
            room.post(player, text!("ysc-your-word", word = word.text()));
        }
    }

    fn position(&self, player: PlayerId) -> usize {
        self.order
            .iter()
            .position(|seat| seat.player == player)
            .expect("every member has a seat")
    }
}

impl Index<PlayerId> for Seats {
    type Output = Seat;

    fn index(&self, player: PlayerId) -> &Seat {
        &self.order[self.position(player)]
    }
}

impl IndexMut<PlayerId> for Seats {
    fn index_mut(&mut self, player: PlayerId) -> &mut Seat {
        let position = self.position(player);
        &mut self.order[position]
    }
}
