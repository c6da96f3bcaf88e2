//! The art, all of it drawn by code, in colours that a map has exactly.

mod beings;
mod emblem;
mod look;
mod outline;
mod portrait;
mod stationery;

use madang_render::{Canvas, Color, Transform};

pub(super) use self::emblem::Emblem;
pub(super) use self::look::Look;
pub(super) use self::stationery::{CARD, band, paper, seal, skyline, stamp};

pub(super) const FELT: Color = Color::hex(0x0B4246);
pub(super) const PANEL: Color = Color::hex(0x191919);
pub(super) const RAISED: Color = Color::hex(0x2E3030);
pub(super) const DIM: Color = Color::hex(0x646464);
pub(super) const FAINT: Color = Color::hex(0xA4A8B8);
pub(super) const PAPER: Color = Color::hex(0xFFFCF5);
pub(super) const MANILA: Color = Color::hex(0xF7E9A3);
pub(super) const BRASS: Color = Color::hex(0xBA8524);
pub(super) const GOLD: Color = Color::hex(0xFAEE4D);
pub(super) const RED: Color = Color::hex(0xBD3031);
pub(super) const ROSE: Color = Color::hex(0xF27FA5);
pub(super) const ORANGE: Color = Color::hex(0xD87F33);
pub(super) const GREEN: Color = Color::hex(0x14B485);
pub(super) const AQUA: Color = Color::hex(0x5CDBD5);
pub(super) const SKY: Color = Color::hex(0x6699D8);
pub(super) const VIOLET: Color = Color::hex(0xB24CD8);
pub(super) const NAVY: Color = Color::hex(0x1B285E);

/// The colours that an emblem or a band can be asked for in.
const TINTS: [Color; 13] = [
    PAPER, FAINT, DIM, GOLD, BRASS, RED, ROSE, ORANGE, GREEN, AQUA, SKY, VIOLET, MANILA,
];

fn tint_number(tint: Color) -> u32 {
    TINTS.iter().position(|&known| known == tint).unwrap_or(0) as u32
}

/// How far a card leans: up to [`Self::STEPS`] to the right, or as many below zero to the left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Lean(pub(super) i32);

impl Lean {
    pub(super) const STEPS: i32 = 3;
    /// What it takes of an art's variant.
    const BITS: u32 = 3;

    pub(super) fn degrees(self) -> f32 {
        2.0 * self.0 as f32
    }

    fn pack(self, rest: u32) -> u32 {
        rest << Self::BITS | (self.0 + Self::STEPS).unsigned_abs()
    }

    /// Leans what is painted next, puts the origin in the middle, and gives the rest of the
    /// variant.
    fn unpack(canvas: &mut Canvas, variant: u32) -> u32 {
        let lean = Self((variant % (1 << Self::BITS)) as i32 - Self::STEPS);
        let (x, y) = canvas.bounds().centre();
        canvas.transform = Transform::from_translate(x as f32, y as f32).pre_rotate(lean.degrees());
        variant >> Self::BITS
    }
}
