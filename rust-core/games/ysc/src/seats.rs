//! Who plays, in what order, and how each is doing.

use std::ops::{Index, IndexMut};

use madang_engine::{Color, PlayerId, Room, Text, text};

use super::lists::Deck;
use super::word::Word;

/// Everyone who has played in the game, those who have left it included.
pub(super) struct Seats {
    order: Vec<Seat>,
    /// Those who are no longer guessing, in the order that they stopped.
    retired: Vec<PlayerId>,
    last_turn: Option<PlayerId>,
    pub(super) deck: Deck,
    /// Whether words are dealt from the deck, and not chosen by the players.
    pub(super) is_quick: bool,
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
    pub(super) missed_turns: u32,
    /// They came during a turn, and see no word until it is over or they must vote.
    pub(super) is_waiting: bool,
    pub(super) has_left: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Succeeded,
    GaveUp,
    Left,
}

impl Seat {
    fn new(player: PlayerId, name: &str) -> Self {
        Self {
            player,
            plain_name: name.to_owned(),
            word: None,
            fate: None,
            turns: 0,
            wrong_guesses: 0,
            missed_turns: 0,
            is_waiting: false,
            has_left: false,
        }
    }

    pub(super) fn needs_word(&self) -> bool {
        self.is_guessing() && self.word.is_none()
    }

    /// Whether they may see the other players' words.
    pub(super) fn is_in_the_know(&self) -> bool {
        !self.is_waiting && !self.has_left
    }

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
    pub(super) fn new(room: &Room<'_>, deck: Deck, is_quick: bool) -> Self {
        let seats = room.members().map(|(player, name)| Seat::new(player, name));
        Self {
            order: seats.collect(),
            retired: Vec::new(),
            last_turn: None,
            deck,
            is_quick,
        }
    }

    /// None for a spectator, unless they played and left.
    pub(super) fn get(&self, player: PlayerId) -> Option<&Seat> {
        self.iter().find(|seat| seat.player == player)
    }

    /// Seats a latecomer. One who left while guessing was told their word, and needs a new one;
    /// one who had finished keeps their place, and comes back to vote.
    pub(super) fn admit(&mut self, room: &Room<'_>, player: PlayerId) {
        if self.get(player).is_none() {
            let newcomer = room.members().find(|&(member, _)| member == player);
            self.order
                .extend(newcomer.map(|(player, name)| Seat::new(player, name)));
        } else if self[player].fate == Some(Fate::Left) {
            self.retired.retain(|&retired| retired != player);
            self[player].fate = None;
            self[player].word = None;
        }
        self[player].has_left = false;
    }

    /// Lets those who have been waiting see the words.
    pub(super) fn end_waiting(&mut self) {
        for seat in &mut self.order {
            seat.is_waiting = false;
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Seat> {
        self.order.iter()
    }

    pub(super) fn retired(&self) -> impl Iterator<Item = &Seat> {
        self.retired.iter().map(|&player| &self[player])
    }

    /// Whether the game should go on for anybody: a guesser who is not idle, though they may be
    /// offline.
    pub(super) fn anyone_guessing(&self, room: &Room<'_>) -> bool {
        self.iter()
            .any(|seat| seat.is_guessing() && !room.is_idle(seat.player))
    }

    pub(super) fn next_without_word(&self, room: &Room<'_>) -> Option<PlayerId> {
        let active = room.active();
        let wordless = self.iter().filter(|seat| seat.needs_word());
        wordless
            .map(|seat| seat.player)
            .find(|player| active.contains(player))
    }

    /// The first player after the last turn's who is active and has a word to find.
    pub(super) fn next_to_ask(&self, room: &Room<'_>) -> Option<PlayerId> {
        let active = room.active();
        let (before, after) = self
            .order
            .split_at(self.last_turn.map_or(0, |player| self.position(player) + 1));
        let askers = after
            .iter()
            .chain(before)
            .filter(|seat| seat.secret().is_some());
        askers
            .map(|seat| seat.player)
            .find(|player| active.contains(player))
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
        self[player].has_left = true;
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
            Fate::GaveUp => {
                room.announce_without(player, text!("ysc-gave-up", player = seat.name()));
                room.tell(player, text!("ysc-gave-up-yours"));
            }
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
