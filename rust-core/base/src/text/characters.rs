//! Characters that are not what they seem.

use icu_properties::CodePointMapData;
use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint, GeneralCategory};

/// Symbols to Unicode that are drawn as nothing: Minecraft's own sign for a colour code, the empty
/// braille cell, the placeholder for an object, and the notehead that is not there.
const BLANK_SYMBOLS: [char; 4] = ['§', '\u{2800}', '\u{FFFC}', '\u{1D159}'];

/// Whether a character shows nothing when it stands alone, as a space, a Hangul filler or an
/// accent with no letter under it.
pub fn is_blank(c: char) -> bool {
    use GeneralCategory::{Control, EnclosingMark, Format, NonspacingMark};
    c.is_whitespace()
        || BLANK_SYMBOLS.contains(&c)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
        || matches!(
            category(c),
            Control | Format | NonspacingMark | EnclosingMark
        )
}

/// `text` with a space for whatever would start a new line, steer a terminal or turn the writing
/// round, so that it cannot forge a line of chat or of the log.
pub fn one_line(text: &str) -> String {
    use GeneralCategory::{Control, LineSeparator, ParagraphSeparator};
    let steers = |c: char| {
        matches!(category(c), Control | LineSeparator | ParagraphSeparator)
            || CodePointSetData::new::<BidiControl>().contains(c)
    };
    text.replace(steers, " ")
}

fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}
