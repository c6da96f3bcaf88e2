//! Text, in the Galmuri pixel font.
//!
//! A packed font is its glyphs in order of code. Each is the code (2 bytes), the advance (1), and 2
//! bytes for each row, leftmost pixel first; all big-endian.

const HEADER: usize = 3;

/// A size of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    /// Hangul 9 pixels high, in lines of 12.
    Small,
    /// Hangul 11 pixels high, in lines of 16.
    Normal,
    /// Twice that.
    Large,
}

impl Font {
    /// The height of a line.
    pub const fn height(self) -> i32 {
        self.rows() as i32 * self.scale()
    }

    /// The width of `text` on one line.
    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|c| self.advance(self.glyph(c))).sum()
    }

    /// Whether it has a glyph for `c`. Any other character is drawn as `?`.
    pub fn has(self, c: char) -> bool {
        self.find(c).is_some()
    }

    /// `text` in lines no wider than `width`, broken at spaces where that is possible.
    pub fn wrap(self, text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            for c in paragraph.chars() {
                line.push(c);
                if c != ' ' && self.width(&line) > width && line.len() > c.len_utf8() {
                    let rest = line.split_off(
                        line.rfind(' ')
                            .map_or(line.len() - c.len_utf8(), |space| space + 1),
                    );
                    lines.push(line.trim_end().to_owned());
                    line = rest;
                }
            }
            lines.push(line);
        }
        lines
    }

    /// `text`, cut short with `…` if it is wider than `width`.
    pub fn shorten(self, text: &str, width: i32) -> String {
        let mut kept = text.to_owned();
        let mut shown = kept.clone();
        while self.width(&shown) > width && kept.pop().is_some() {
            shown = format!("{kept}…");
        }
        shown
    }

    /// Calls `ink` with every pixel of `text`, counted from the line's top left corner.
    pub(crate) fn trace(self, text: &str, mut ink: impl FnMut(i32, i32)) {
        let mut left = 0;
        let scale = self.scale();
        for glyph in text.chars().map(|c| self.glyph(c)) {
            for y in 0..self.height() {
                let row = HEADER + 2 * (y / scale) as usize;
                let bits = u16::from_be_bytes([glyph[row], glyph[row + 1]]);
                let inked = (0..self.advance(glyph).min(16 * scale))
                    .filter(|x| bits << (x / scale) & 0x8000 != 0);
                for x in inked {
                    ink(left + x, y);
                }
            }
            left += self.advance(glyph);
        }
    }

    const fn rows(self) -> usize {
        if matches!(self, Self::Small) { 12 } else { 16 }
    }

    const fn scale(self) -> i32 {
        if matches!(self, Self::Large) { 2 } else { 1 }
    }

    fn advance(self, glyph: &[u8]) -> i32 {
        i32::from(glyph[2]) * self.scale()
    }

    fn glyph(self, c: char) -> &'static [u8] {
        self.find(c)
            .or_else(|| self.find('?'))
            .expect("every font has a question mark")
    }

    fn find(self, c: char) -> Option<&'static [u8]> {
        fn search<const SIZE: usize>(packed: &'static [u8], code: u16) -> Option<&'static [u8]> {
            let glyphs = packed.as_chunks::<SIZE>().0;
            let index = glyphs
                .binary_search_by_key(&code, |glyph| u16::from_be_bytes([glyph[0], glyph[1]]))
                .ok()?;
            Some(&glyphs[index])
        }
        let code = u16::try_from(c).ok()?;
        match self {
            Self::Small => search::<{ HEADER + 2 * Self::Small.rows() }>(
                include_bytes!("../fonts/small.bin"),
                code,
            ),
            _ => search::<{ HEADER + 2 * Self::Normal.rows() }>(
                include_bytes!("../fonts/normal.bin"),
                code,
            ),
        }
    }
}
