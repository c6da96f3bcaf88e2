//! Typed cards, and showdowns between them away from any table.

use madang_engine::{Text, text};
use madang_table::Seat;

use super::{Contender, Face, House};

/// Reads cards, with or without spaces and commas between them. None may come twice.
pub fn read_cards<C: Face>(typed: &str) -> Result<Vec<C>, Text> {
    let deck: Vec<_> = C::deck()
        .into_iter()
        .map(|card| (card.to_string(), card))
        .collect();
    let mut cards = Vec::new();
    for mut rest in typed.split(|c: char| c.is_whitespace() || c == ',') {
        while !rest.is_empty() {
            let next = deck.iter().find(|(name, _)| {
                rest.get(..name.len())
                    .is_some_and(|it| it.eq_ignore_ascii_case(name))
            });
            let (name, card) = next.ok_or_else(|| text!(C::NOTATION, word = rest))?;
            cards.push(*card);
            rest = &rest[name.len()..];
        }
    }
    check_distinct(&cards)?;
    Ok(cards)
}

fn check_distinct<C: Face>(cards: &[C]) -> Result<(), Text> {
    let repeated = cards
        .iter()
        .enumerate()
        .find(|(place, card)| cards[..*place].contains(card));
    repeated.map_or(Ok(()), |(_, card)| {
        Err(text!("cards-twice", card = card.to_string()))
    })
}

/// Hands laid on the table to be compared.
pub struct Laid<C> {
    /// The hands, in the order given.
    pub contenders: Vec<Contender<C>>,
    /// The cards that they share.
    pub board: Vec<C>,
}

impl<C: Face> Laid<C> {
    /// Reads `hands` of `held` cards each, and a `board` of `shared` cards, all from one deck.
    pub fn read(hands: &[String], held: usize, board: &str, shared: usize) -> Result<Self, Text> {
        let board = read_cards(board)?;
        if board.len() != shared {
            return Err(text!(
                "cards-board-size",
                wanted = shared,
                given = board.len()
            ));
        }
        let mut contenders = Vec::new();
        let mut all = board.clone();
        for (seat, typed) in (0..).map(Seat).zip(hands) {
            let cards = read_cards(typed)?;
            if cards.len() != held {
                return Err(text!(
                    "cards-hand-size",
                    hand = typed.as_str(),
                    wanted = held,
                    given = cards.len()
                ));
            }
            all.extend(&cards);
            contenders.push(Contender {
                seat,
                cards,
                claim: None,
            });
        }
        check_distinct(&all)?;
        Ok(Self { contenders, board })
    }

    /// What each hand is called.
    pub fn names(&self, house: &impl House<Card = C>) -> Vec<Text> {
        self.contenders
            .iter()
            .map(|hand| Text::join(house.read(&hand.cards, &self.board).names, " / "))
            .collect()
    }
}
