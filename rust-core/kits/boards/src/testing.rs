//! What the tests of these games share.

use madang_engine::{Catalogue, Language, built_in_messages, text};
use madang_table::{Looks, table};

/// In both languages, each page of a game's guide shows all of its text, and no caption runs into
/// another.
///
/// # Panics
/// One does not, or the game has no guide.
pub fn guide_is_legible<G: Looks>() {
    let guide = G::GUIDE.expect("the game has a guide");
    let catalogue =
        Catalogue::new(&built_in_messages(&[table::<G>()]), &[]).expect("there are no overrides");
    for language in [Language::Korean, Language::English] {
        let pictures = guide.render(&catalogue, language);
        for (page, picture) in guide.pages.iter().zip(&pictures[1..]) {
            let lines: Vec<_> = picture.lines().collect();
            let shown: String = lines.iter().flat_map(|(_, line)| line.split(' ')).collect();
            let text = catalogue.plain(&text!(format!("{}-text", page.id)), language);
            let text: String = text.split_whitespace().collect();
            assert!(shown.contains(&text), "{} is cut short: {shown}", page.id);
            assert!(!shown.contains("-guide-"), "a message is missing: {shown}");
            for (index, (place, line)) in lines.iter().enumerate() {
                let is_clear = lines[..index]
                    .iter()
                    .all(|(other, _)| place.overlap(*other).is_none());
                assert!(is_clear, "{line} runs into other text");
            }
        }
    }
}
