//! The 244 colours of a map: 61 base colours in four shades. A pixel is `4 × base + shade`, and
//! base 0 is transparent.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

const SHADES: [u32; 4] = [180, 220, 255, 135];

#[rustfmt::skip]
const BASES: [u32; 62] = [
    0x000000, 0x7FB238, 0xF7E9A3, 0xC7C7C7, 0xFF0000, 0xA0A0FF, 0xA7A7A7, 0x007C00, 0xFFFFFF, 0xA4A8B8, 0x976D4D,
    0x707070, 0x4040FF, 0x8F7748, 0xFFFCF5, 0xD87F33, 0xB24CD8, 0x6699D8, 0xE5E533, 0x7FCC19, 0xF27FA5, 0x4C4C4C,
    0x999999, 0x4C7F99, 0x7F3FB2, 0x334CB2, 0x664C33, 0x667F33, 0x993333, 0x191919, 0xFAEE4D, 0x5CDBD5, 0x4A80FF,
    0x00D93A, 0x815631, 0x700200, 0xD1B1A1, 0x9F5224, 0x95576C, 0x706C8A, 0xBA8524, 0x677535, 0xA04D4E, 0x392923,
    0x876B62, 0x575C5C, 0x7A4958, 0x4C3E5C, 0x4C3223, 0x4C522A, 0x8E3C2E, 0x251610, 0xBD3031, 0x943F61, 0x5C191D,
    0x167E86, 0x3A8E8C, 0x562C3E, 0x14B485, 0x646464, 0xD8AF93, 0x7FA796,
];

const FIRST_OPAQUE: u8 = 4;
const COUNT: u8 = 4 * BASES.len() as u8;

/// The colour of a map pixel.
pub(crate) fn rgb(pixel: u8) -> [u8; 3] {
    let [_, red, green, blue] = BASES[usize::from(pixel / 4)].to_be_bytes();
    [red, green, blue]
        .map(|channel| (u32::from(channel) * SHADES[usize::from(pixel % 4)] / 255) as u8)
}

/// The map pixel that looks most like `color`.
pub(crate) fn nearest(color: [u8; 3]) -> u8 {
    // A memo of a pure function, by the top six bits of each channel; 0 stands for not yet worked
    // out.
    static MEMO: [AtomicU8; 1 << 18] = [const { AtomicU8::new(0) }; 1 << 18];
    let slot = &MEMO[color
        .iter()
        .fold(0, |key, &channel| key << 6 | usize::from(channel >> 2))];
    match slot.load(Relaxed) {
        0 => {
            let middle = color.map(|channel| channel & !3 | 2);
            let best = (FIRST_OPAQUE..COUNT)
                .min_by_key(|&pixel| distance(middle, rgb(pixel)))
                .unwrap_or(FIRST_OPAQUE);
            slot.store(best, Relaxed);
            best
        }
        known => known,
    }
}

/// Squared, and weighted as the eye weighs it.
fn distance(one: [u8; 3], other: [u8; 3]) -> i32 {
    let gaps = one
        .into_iter()
        .zip(other)
        .map(|(one, other)| i32::from(one) - i32::from(other));
    gaps.zip([3, 4, 2])
        .map(|(gap, weight)| weight * gap * gap)
        .sum()
}
