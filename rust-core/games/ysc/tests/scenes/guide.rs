use madang_engine::{Catalogue, Language, built_in_messages, text};
use madang_render::Font;

#[test]
fn every_page_fits_in_both_languages() {
    let game = madang_ysc::game();
    let guide = game.guide().unwrap();
    let catalogue = Catalogue::new(&built_in_messages(&[game]), &[]).unwrap();
    for language in [Language::Korean, Language::English] {
        for page in guide.pages {
            let text = catalogue.plain(&text!(format!("{}-text", page.id)), language);
            assert!(Font::Normal.wrap(&text, 480).len() <= 6, "{text}");
        }
        for picture in guide.render(&catalogue, language) {
            for (_, text) in picture.lines() {
                assert!(!text.contains("ysc-"), "{text} is no message");
                assert!(text.chars().all(|c| Font::Normal.has(c)), "{text}");
            }
        }
    }
}
