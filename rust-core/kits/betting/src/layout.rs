//! Where each seat is on the felt. The viewer sits at the bottom, and play goes clockwise from
//! there.

use madang_render::Rect;
use madang_table::{BOARD, Seat};

use super::view::View;
use super::{CardSize, Choice, Face, House, Step};

pub(super) const MIDDLE: i32 = BOARD.width / 2;
const EDGE: i32 = 4;
const PLATE_HEIGHT: i32 = 27;
/// How far cards reach under their seat's plate.
const TUCK: i32 = 3;

/// One seat's part of the felt.
pub(super) struct Place {
    /// Its name and chips. Its cards are above, and its tag below.
    pub(super) plate: Rect,
    pub(super) size: CardSize,
    first_card: Rect,
    pitch: i32,
}

impl Place {
    pub(super) fn of<H: House>(view: &View<H>, seat: Seat) -> Self {
        let seats = view.hands.len();
        let held = most_cards(&view.public.house);
        let width = if held > 5 || held == 3 && seats <= 6 {
            114
        } else {
            92
        };
        let Some(other) =
            ((seat.0 + seats - view.viewer.map_or(0, |viewer| viewer.0)) % seats).checked_sub(1)
        else {
            return Self::new::<H>((MIDDLE, 342), 114, CardSize::Large, held, 256);
        };
        let size = if seats <= 5 && held <= 3 {
            CardSize::Medium
        } else {
            CardSize::Small
        };
        let (side, top): (&[i32], &[i32]) = match seats - 1 {
            1 => (&[], &[0]),
            2 => (&[160], &[]),
            3 => (&[180], &[0]),
            4 => (&[200], &[-72, 72]),
            5 => (&[222, 126], &[0]),
            6 => (&[222, 132], &[-66, 66]),
            7 => (&[240, 142], &[-102, 0, 102]),
            8 => (&[296, 212, 128], &[-60, 60]),
            _ => (&[296, 212, 128], &[-102, 0, 102]),
        };
        let left = EDGE + width / 2;
        let high = EDGE + H::Card::back(size).size.1 - TUCK;
        let mut anchors = (side.iter().map(|&y| (left, y)))
            .chain(top.iter().map(|&offset| (MIDDLE + offset, high)))
            .chain(side.iter().rev().map(|&y| (BOARD.width - left, y)));
        Self::new::<H>(
            anchors.nth(other).unwrap_or_default(),
            width,
            size,
            held,
            width,
        )
    }

    /// The cards are spaced for a full hand, so that none moves when the next is dealt.
    fn new<H: House>((x, y): (i32, i32), width: i32, size: CardSize, held: i32, room: i32) -> Self {
        let (card_width, card_height) = H::Card::back(size).size;
        let pitch = ((room - card_width) / (held - 1).max(1)).min(card_width + 2);
        let first_card = Rect::new(
            x - (card_width + pitch * (held - 1)) / 2,
            y + TUCK - card_height,
            card_width,
            card_height,
        );
        Self {
            plate: Rect::new(x - width / 2, y, width, PLATE_HEIGHT),
            size,
            first_card,
            pitch,
        }
    }

    pub(super) fn card(&self, place: usize) -> Rect {
        Rect {
            x: self.first_card.x + self.pitch * place as i32,
            ..self.first_card
        }
    }
}

fn most_cards(house: &impl House) -> i32 {
    let counts = house.steps().into_iter().scan(0, |held, step| {
        *held += match step {
            Step::Down(count) => count as i32,
            Step::Up => 1,
            Step::Choose(Choice::Discard) => -1,
            _ => 0,
        };
        Some(*held)
    });
    counts.max().unwrap_or(1)
}
