//! Draws a card table: the seats round the edge, and the pot and the board between them.

use madang_engine::{Text, text};
use madang_render::{Color, Font, Rect};
use madang_table::{BOARD, Drawing, Motion, Seat, Sheet};

use super::action::Action;
use super::art::{self, GOLD, GREY, NIGHT, Plate};
use super::event::Event;
use super::game::Phase;
use super::layout::{MIDDLE, Place};
use super::spot::Spot;
use super::view::View;
use super::{BettingGame, CardSize, Choice, Face, Forced, House, Opener, Step, captions};

/// Lies over a card that plays no part.
const SHADE: Color = Color::BLACK.faded(23);
/// How far a picked card is lifted.
const LIFT: i32 = 6;
/// The room between the seats on either side.
const MIDDLE_WIDTH: i32 = 184;
/// Where cards are dealt from, and pots paid from.
const DEALER: (i32, i32) = (MIDDLE, 140);

pub(super) fn draw<H: House>(drawing: &Drawing<'_, BettingGame<H>>, sheet: &mut Sheet<'_, Spot>) {
    let view = drawing.view;
    sheet.art(BOARD.centre(), H::CLOTH);
    let mut felt = Felt {
        view,
        drawing,
        sheet,
        winning: winning_cards(view),
    };
    felt.middle();
    for seat in view.public.seats() {
        let place = Place::of(view, seat);
        felt.cards(seat, &place);
        felt.plate(seat, place.plate);
        felt.tag(seat, place.plate);
        if view.viewer == Some(seat) {
            felt.name_hand(seat, &place);
        }
    }
    felt.payouts();
}

/// After a showdown, the cards that won something.
fn winning_cards<H: House>(view: &View<H>) -> Vec<H::Card> {
    let winners = view
        .public
        .seats()
        .filter(|&seat| view.public.shown && view.public.won(seat) > 0);
    winners
        .filter_map(|seat| view.reading(seat))
        .flat_map(|reading| reading.cards)
        .collect()
}

struct Felt<'a, 'b, H: House> {
    view: &'a View<H>,
    drawing: &'a Drawing<'a, BettingGame<H>>,
    sheet: &'a mut Sheet<'b, Spot>,
    winning: Vec<H::Card>,
}

impl<'a, H: House> Felt<'a, '_, H> {
    fn middle(&mut self) {
        let View { public, board, .. } = self.view;
        let betting = &public.betting;
        let unit = betting.unit;
        let stakes = match public.house.forced() {
            Forced::Blinds => text!("cards-blinds", small = unit / 2, big = unit),
            Forced::Antes => text!("cards-ante", ante = unit),
        };
        let heading = self.sheet.say(&text!(
            "cards-heading",
            hand = public.hand,
            hands = public.hands,
            stakes = stakes
        ));
        self.sheet
            .label((MIDDLE, 112), Font::Small, art::CREAM, heading);

        let has_board = public
            .house
            .steps()
            .iter()
            .any(|step| matches!(step, Step::Board(_)));
        let y = if has_board { 136 } else { 166 };
        let paid: u32 = public.seats().map(|seat| public.won(seat)).sum();
        self.sheet.art(
            (MIDDLE - 42, y - 1),
            art::heap((betting.pot() + paid) / unit),
        );
        self.sheet.art((MIDDLE + 22, y), Plate::Dark.art(84, 20));
        let pot = self
            .sheet
            .say(&text!("cards-in-pot", chips = betting.pot() + paid));
        self.sheet.label((MIDDLE + 22, y), Font::Normal, GOLD, pot);

        let (width, height) = H::Card::back(CardSize::Medium).size;
        let slots = if has_board { 5 } else { 0 };
        let turning = self.dealing(|event| match event {
            Event::Turned(cards) => cards.len(),
            _ => 0,
        });
        for slot in 0..slots {
            let rect = Rect::around(
                (MIDDLE + (slot as i32 - 2) * (width + 2), 176),
                width,
                height,
            );
            match board.get(slot) {
                Some(&card) => match turning {
                    Some((motion, count)) if slot + count >= board.len() => {
                        self.flying_card(motion, CardSize::Medium, rect)
                    }
                    _ => self.card(Some(card), CardSize::Medium, rect, false),
                },
                None => self.sheet.fill(rect.inset(1), Color::BLACK.faded(30)),
            }
        }

        if let Some(news) = captions::news(self.view) {
            let lines = Font::Small.wrap(
                &self.sheet.say(&news),
                if has_board { MIDDLE_WIDTH } else { 144 },
            );
            for (row, line) in (0..3).zip(lines) {
                self.sheet.label(
                    (MIDDLE, if has_board { 210 } else { 196 } + 12 * row),
                    Font::Small,
                    GOLD,
                    line,
                );
            }
        }
    }

    /// Above the viewer's cards.
    fn name_hand(&mut self, seat: Seat, place: &Place) {
        if !self.view.public.betting[seat].live {
            return;
        }
        let reading = self.view.reading(seat);
        for (row, name) in (0..).zip(
            reading
                .iter()
                .flat_map(|reading| reading.names.iter().rev()),
        ) {
            self.pill(
                (MIDDLE, place.card(0).y - 20 - 19 * row),
                MIDDLE_WIDTH,
                Font::Normal,
                Plate::Dark,
                name,
            );
        }
    }

    fn cards(&mut self, seat: Seat, place: &Place) {
        let view = self.view;
        let own = view.viewer == Some(seat);
        let choosing = own
            && view.mover().is_some()
            && matches!(view.public.phase, Phase::Drawing(_) | Phase::Choosing(..));
        // Where cards overlap, faces lie on top of backs.
        let mut hand: Vec<_> = view.hands[seat.0].iter().enumerate().collect();
        hand.sort_by_key(|(_, held)| held.card.is_some());
        let dealing = self.dealing(|event| match event {
            Event::Dealt(count) if view.public.betting[seat].live => *count,
            _ => 0,
        });
        for (index, held) in hand {
            let picked = choosing && self.drawing.draft.contains(&index);
            let going = picked || view.chosen[seat.0] == Some(Action::Discard(index));
            let rest = place.card(index);
            let rect = Rect {
                y: rest.y - if going { LIFT } else { 0 },
                ..rest
            };
            match dealing {
                Some((motion, count)) if index + count >= view.hands[seat.0].len() => {
                    self.flying_card(motion, place.size, rect)
                }
                _ => self.card(held.card, place.size, rect, !view.public.betting[seat].live),
            }
            if going {
                self.sheet.art((rect.right() - 10, rect.y + 10), art::CROSS);
            } else if own && (held.open || view.chosen[seat.0] == Some(Action::Show(index))) {
                self.sheet.art((rect.x + 18, rect.y - 4), art::EYE);
            }
            if choosing && !matches!(view.public.phase, Phase::Choosing(Choice::Declare, _)) {
                self.sheet.spot(rect.union(rest), Spot::Card(index));
            }
        }
    }

    /// The motion of the cards that are on their way, and their number, given how many each event
    /// brings.
    fn dealing(
        &self,
        count: impl Fn(&Event<H>) -> usize,
    ) -> Option<(&'a Motion<'a, Event<H>>, usize)> {
        let motions = self.drawing.motions;
        let first = motions.iter().find(|motion| count(motion.event) > 0)?;
        Some((
            first,
            motions.iter().map(|motion| count(motion.event)).sum(),
        ))
    }

    fn flying_card(&mut self, motion: &Motion<'_, Event<H>>, size: CardSize, to: Rect) {
        self.sheet
            .art(motion.glide(DEALER, to.centre()), H::Card::back(size));
    }

    /// Chips slide from the pot to each winner.
    fn payouts(&mut self) {
        for motion in self.drawing.motions {
            if let Event::Won(seat, chips, _) = *motion.event {
                let centre = motion.glide(DEALER, Place::of(self.view, seat).plate.centre());
                self.sheet
                    .art(centre, art::heap(chips / self.view.public.betting.unit));
            }
        }
    }

    fn card(&mut self, card: Option<H::Card>, size: CardSize, rect: Rect, folded: bool) {
        self.sheet.art(
            rect.centre(),
            card.map_or(H::Card::back(size), |card| card.face(size)),
        );
        let lost =
            !self.winning.is_empty() && card.is_some_and(|card| !self.winning.contains(&card));
        if folded || lost {
            self.sheet.fill(
                rect.inset(1),
                if folded {
                    Color::BLACK.faded(42)
                } else {
                    SHADE
                },
            );
        }
    }

    fn plate(&mut self, seat: Seat, rect: Rect) {
        let public = &self.view.public;
        let stake = &public.betting[seat];
        let won = public.won(seat);
        let plate = if won > 0 { Plate::Gold } else { Plate::Dark };
        self.sheet
            .art(rect.centre(), plate.art(rect.width, rect.height));

        let ink = if stake.live || won > 0 {
            plate.ink()
        } else {
            GREY
        };
        let left = rect.x + 5;
        let name = &self.drawing.names[seat.0];
        self.sheet.text(
            (left, rect.y + 2),
            Font::Small,
            ink,
            Font::Small.shorten(name, rect.width - 22),
        );
        let chips_ink = if stake.live && won == 0 { GOLD } else { ink };
        let chips = stake.chips.to_string();
        let room = rect.width - 12 - Font::Small.width(&chips);
        self.sheet
            .text((left, rect.y + 13), Font::Small, chips_ink, chips);

        let aside = match won {
            0 => public.drawn[seat.0]
                .iter()
                .map(usize::to_string)
                .collect::<Vec<_>>()
                .join("·"),
            won => format!("+{won}"),
        };
        // Millions do not fit twice, and the log has the winnings too.
        let width = Font::Small.width(&aside);
        if width <= room {
            let corner = (rect.right() - 5 - width, rect.y + 13);
            self.sheet.text(corner, Font::Small, ink, aside);
        }

        if let Some(claim @ Action::Declare(_)) = &self.view.chosen[seat.0] {
            self.pill(
                (rect.centre().0, rect.y - 4),
                rect.width,
                Font::Small,
                Plate::Red,
                &claim.label(),
            );
        }
        if public.button == seat {
            let centre = (rect.right() - 8, rect.y + 6);
            let letter = if public.house.opener() == Opener::Winner {
                "cards-leader"
            } else {
                "cards-dealer"
            };
            let letter = self.sheet.say(&text!(letter));
            self.sheet.art(centre, art::BUTTON);
            self.sheet
                .label((centre.0 + 1, centre.1), Font::Small, NIGHT, letter);
        }
    }

    fn tag(&mut self, seat: Seat, plate: Rect) {
        let Some((look, words)) = captions::tag(self.view, seat) else {
            return;
        };
        self.pill(
            (plate.centre().0, plate.bottom() + 6),
            plate.width + 6,
            Font::Small,
            look,
            &words,
        );
    }

    /// Words on a plate of their own width, in the small font if need be.
    fn pill(&mut self, centre: (i32, i32), room: i32, font: Font, plate: Plate, words: &Text) {
        let words = self.sheet.say(words);
        let font = if font.width(&words) <= room - 8 {
            font
        } else {
            Font::Small
        };
        let words = font.shorten(&words, room - 6);
        // Widths go in steps, since each is remembered as art of its own.
        self.sheet.art(
            centre,
            plate.art(
                ((font.width(&words) + 12) / 4 * 4).min(room),
                font.height() + 2,
            ),
        );
        self.sheet.label(centre, font, plate.ink(), words);
    }
}
