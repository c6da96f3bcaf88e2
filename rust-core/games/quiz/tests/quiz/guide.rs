//! The pages of `/musicquiz rules`.

use madang_engine::Language;

use crate::harness::catalogue;

#[test]
fn every_page_is_whole_and_on_the_wall_in_both_languages() {
    let guide = madang_quiz::game().guide().unwrap();
    for language in [Language::Korean, Language::English] {
        for picture in guide.render(&catalogue(), language) {
            for (place, line) in picture.lines() {
                assert!(place.x >= 16 && place.right() <= 496, "{line}");
                assert!(!line.contains("quiz-") && !line.ends_with('…'), "{line}");
            }
        }
    }
}
