//! Packs a BDF font into the records that `src/font.rs` reads: `pack_font BDF OUTPUT BASELINE
//! HEIGHT`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};

const HAN: &str = "楚漢車包馬象士卒兵光";

fn main() -> Result<()> {
    let [_, input, output, baseline, height] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: pack_font BDF OUTPUT BASELINE HEIGHT");
    };
    let baseline: i32 = baseline.parse()?;
    let height: usize = height.parse()?;
    let mut glyphs = BTreeMap::new();
    for glyph in std::fs::read_to_string(input)?.split("STARTCHAR").skip(1) {
        let numbers = |key: &str| -> Result<Vec<i32>> {
            let line = glyph
                .lines()
                .find_map(|line| line.strip_prefix(key))
                .context("a glyph is incomplete")?;
            Ok(line
                .split_whitespace()
                .map(str::parse)
                .collect::<Result<_, _>>()?)
        };
        let Some(code) = u16::try_from(numbers("ENCODING")?[0])
            .ok()
            .filter(|&code| is_wanted(code))
        else {
            continue;
        };
        let [_, rows, left, bottom] = numbers("BBX")?[..] else {
            bail!("a glyph's BBX is not four numbers")
        };
        let mut bitmap = vec![0_u16; height];
        let lines = glyph.lines().skip_while(|line| *line != "BITMAP").skip(1);
        for (y, line) in (baseline - bottom - rows..baseline - bottom).zip(lines) {
            let bits = u32::from_str_radix(line, 16)? << (32 - 4 * line.len());
            if let Some(row) = usize::try_from(y).ok().and_then(|y| bitmap.get_mut(y)) {
                *row = (bits >> (16 + left.clamp(0, 15))) as u16;
            }
        }
        let advance = u8::try_from(numbers("DWIDTH")?[0])?;
        let record = code
            .to_be_bytes()
            .into_iter()
            .chain([advance])
            .chain(bitmap.into_iter().flat_map(u16::to_be_bytes));
        glyphs.insert(code, record.collect::<Vec<_>>());
    }
    Ok(std::fs::write(
        output,
        glyphs.into_values().flatten().collect::<Vec<_>>(),
    )?)
}

fn is_wanted(code: u16) -> bool {
    matches!(code, 0x20..=0x17F | 0x2010..=0x27BF | 0x3000..=0x301F | 0x3131..=0x3163 | 0xAC00..=0xD7A3)
        || HAN.encode_utf16().any(|han| han == code)
}
