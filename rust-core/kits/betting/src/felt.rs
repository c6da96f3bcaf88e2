//! Draws a card table: the seats round the edge, and the pot and the board between them.

use madang_engine::{Text, text};
use madang_render::{Color, Font, Rect};
use madang_table::{BOARD, Drawing, Motion, Seat, Sheet};

use super::action::{Action, Size};
use super::art::{self, GOLD, GREY, NIGHT, Plate};
use super::betting::Said;
use super::event::{Event, Word};
use super::game::Phase;
use super::layout::{MIDDLE, Place};
use super::looks::number;
use super::spot::Spot;
use super::view::View;
use super::{BettingGame, CardSize, Choice, Face, Forced, House, Opener, Step};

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
        .filter(|&seat| view.public.shown && won(view, seat) > 0);
    winners
        .filter_map(|seat| view.reading(seat))
        .flat_map(|reading| reading.cards)
        .collect()
}

fn won<H: House>(view: &View<H>, seat: Seat) -> u32 {
    if let Phase::Settled(won) = &view.public.phase {
        won[seat.0]
    } else {
        0
    }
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
        let paid: u32 = public.seats().map(|seat| won(self.view, seat)).sum();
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

        if let Some(news) = self.news() {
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

    /// What the viewer should do, or else what is worth knowing about the pot.
    fn news(&self) -> Option<Text> {
        let public = &self.view.public;
        let moving = self.view.mover().is_some();
        let betting = &public.betting;
        Some(match public.phase {
            Phase::Drawing(_) if moving => text!("cards-ask-draw"),
            Phase::Choosing(Choice::Discard, _) if moving => text!("cards-ask-discard"),
            Phase::Choosing(Choice::Show, _) if moving => text!("cards-ask-show"),
            Phase::Choosing(Choice::Declare, _) if moving => text!("cards-ask-declare"),
            Phase::Settled(_) if !betting.carried.is_empty() => {
                text!("cards-redeal-next", chips = betting.pot())
            }
            Phase::Settled(_) => return None,
            _ if !betting.carried.is_empty() => text!("cards-redeal"),
            _ => {
                // Until a round ends, unequal bets only look like side pots.
                let mut before = betting.clone();
                for stake in &mut before.stakes {
                    stake.staked -= stake.bet;
                }
                let pots = before.pots();
                let (main, sides) = pots.split_first().filter(|(_, sides)| !sides.is_empty())?;
                let sides = Text::join(sides.iter().map(|pot| number(pot.chips)), ", ");
                text!("cards-side-pots", main = main.chips, sides = sides)
            }
        })
    }

    fn cards(&mut self, seat: Seat, place: &Place) {
        let view = self.view;
        let own = view.viewer == Some(seat);
        let choosing =
            own && view.mover().is_some() && !matches!(view.public.phase, Phase::Betting(_));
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
        let won = won(self.view, seat);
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
        self.sheet.text(
            (left, rect.y + 13),
            Font::Small,
            chips_ink,
            stake.chips.to_string(),
        );

        let aside = match won {
            0 => public.drawn[seat.0]
                .iter()
                .map(usize::to_string)
                .collect::<Vec<_>>()
                .join("·"),
            won => format!("+{won}"),
        };
        self.sheet.text(
            (rect.right() - 5 - Font::Small.width(&aside), rect.y + 13),
            Font::Small,
            ink,
            aside,
        );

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

    /// Under a seat: that it is to play, what it last said, or what it held.
    fn tag(&mut self, seat: Seat, plate: Rect) {
        let public = &self.view.public;
        let stake = &public.betting[seat];
        let amount = |word: Text| {
            if stake.bet > 0 {
                word.and(number(stake.bet))
            } else {
                word
            }
        };
        let (look, words) = match (&public.phase, stake.said) {
            _ if public.awaited().contains(&seat) => (
                Plate::Gold,
                text!(if self.view.viewer == Some(seat) {
                    "cards-your-turn"
                } else {
                    "cards-to-play"
                }),
            ),
            _ if public.out[seat.0].is_some() && !stake.live => (Plate::Dark, text!("cards-out")),
            (_, Some(Said::Fold)) => (Plate::Dark, Action::Fold.label()),
            _ if !stake.live => return,
            (Phase::Settled(_), _) => {
                if !public.shown {
                    return;
                }
                let Some(reading) = self.view.reading(seat) else {
                    return;
                };
                let plays_on = public
                    .betting
                    .carried
                    .iter()
                    .any(|pot| pot.seats.contains(&seat));
                if plays_on {
                    (Plate::Red, Text::literal("▶").and(reading.brief))
                } else {
                    (Plate::Light, reading.brief)
                }
            }
            (Phase::Choosing(..), _) => (Plate::Light, text!("cards-ready")),
            (_, Some(Said::Drew(count))) => (Plate::Light, text!("cards-drew", count = count)),
            _ if stake.chips == 0 => (Plate::Red, amount(Action::Bet(Size::AllIn).label())),
            (_, Some(said)) => {
                let is_quiet = matches!(said, Said::Check | Said::Call);
                let word = Word {
                    said,
                    bet: stake.bet,
                    is_all_in: false,
                };
                (
                    if is_quiet { Plate::Light } else { Plate::Red },
                    word.label(),
                )
            }
            (_, None) if stake.bet > 0 => (Plate::Light, amount(text!("cards-blind"))),
            (_, None) => return,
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
