//! Draws the pictures of a game's guide, with the cards and chips of its table.

use std::marker::PhantomData;

use madang_engine::{Sheet, Text, text};
use madang_render::{Color, Font, Rect};
use madang_table::{Pixel, Seat};

use super::action::Action;
use super::art::{self, CREAM, GOLD, Plate};
use super::betting::{Betting, Stake};
use super::{CardSize, Face, Limit, read_cards};

/// Stands for a card that is face down.
const BACK: &str = "?";

/// A picture of cards `C` on a cloth. Every place is counted from its top left corner.
pub struct Diagram<'a, 'b, C> {
    sheet: &'a mut Sheet<'b, ()>,
    area: Rect,
    cards: PhantomData<C>,
}

impl<'a, 'b, C: Face> Diagram<'a, 'b, C> {
    /// Covers `area` with cloth.
    pub fn new(sheet: &'a mut Sheet<'b, ()>, area: Rect, cloth: Color) -> Self {
        sheet.fill(area, cloth);
        Self {
            sheet,
            area,
            cards: PhantomData,
        }
    }

    /// A row of cards, typed with spaces between them. A `?` is face down, and a card in brackets
    /// is shaded, since it plays no part.
    ///
    /// # Panics
    /// One is not a card.
    pub fn cards(&mut self, centre: Pixel, size: CardSize, typed: &str) {
        let (width, height) = C::back(size).size;
        let (middle, y) = self.place(centre);
        let words: Vec<_> = typed.split(' ').collect();
        let pitch = width + 1;
        let first = middle - pitch * (words.len() as i32 - 1) / 2;
        for (index, word) in (0..).zip(words) {
            let centre = (first + pitch * index, y);
            let art = match word.trim_matches(['(', ')']) {
                BACK => C::back(size),
                name => read_cards::<C>(name).expect("it is a card")[0].face(size),
            };
            self.sheet.art(centre, art);
            if word.starts_with('(') {
                let card = Rect::around(centre, width, height);
                self.sheet.fill(card.inset(1), Color::BLACK.faded(42));
            }
        }
    }

    /// A heap of so many smallest bets.
    pub fn chips(&mut self, centre: Pixel, bets: u32) {
        let centre = self.place(centre);
        self.sheet.art(centre, art::heap(bets));
    }

    /// A line that stands out.
    pub fn heading(&mut self, centre: Pixel, words: &Text) {
        let centre = self.place(centre);
        self.sheet.centred(centre, Font::Normal, GOLD, words);
    }

    /// Up to two lines of small print, `width` wide.
    pub fn note(&mut self, centre: Pixel, width: i32, words: &Text) {
        let rect = Rect::around(self.place(centre), width, 2 * Font::Small.height());
        self.sheet.block(rect, Font::Small, CREAM, words);
    }

    /// Fills a page with the moves of someone who holds `hand`, before and after another has bet.
    /// The amounts are worked out by the rules.
    pub fn bets(&mut self, limit: Limit, hand: &str) {
        let mut betting = Betting::new(10, limit);
        let stake = Stake {
            chips: 500,
            staked: 50,
            live: true,
            ..Stake::default()
        };
        betting.stakes = vec![stake; 2];
        let unopened = text!("cards-guide-unopened", pot = betting.pot());
        self.moves(0, &unopened, &betting, hand);

        betting
            .act(Seat(1), &Action::Bet(limit.sizes()[0]))
            .expect("the smallest bet opens a round");
        let opened = text!(
            "cards-guide-opened",
            bet = betting.level,
            pot = betting.pot()
        );
        self.moves(self.area.height / 2, &opened, &betting, hand);
    }

    fn moves(&mut self, top: i32, heading: &Text, betting: &Betting, hand: &str) {
        self.heading((self.area.width / 2, top + 14), heading);
        self.cards((44, top + 60), CardSize::Small, hand);
        for (column, action) in (0..).zip(betting.actions(Seat(0))) {
            let x = 116 + 65 * column;
            let amount = betting.amount(Seat(0), &action);
            if let Some(amount) = amount {
                self.chips((x, top + 42), amount / betting.unit);
                self.note((x, top + 87), 60, &Text::literal(amount.to_string()));
            }
            let plate = match action {
                Action::Bet(_) => Plate::Red,
                _ => Plate::Light,
            };
            let centre = self.place((x, top + 69));
            self.sheet.art(centre, plate.art(62, 20));
            self.sheet
                .centred(centre, Font::Normal, plate.ink(), &action.label());
        }
    }

    fn place(&self, (x, y): Pixel) -> Pixel {
        (self.area.x + x, self.area.y + y)
    }
}
