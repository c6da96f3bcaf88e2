use madang_director::{Edition, OfflineGame};
use madang_engine::Language;
use madang_render::{Font, Frame, Painter, Rect};

const WALL: Rect = Rect::new(0, 0, 512, 384);

/// Every line is on the wall, in glyphs that the font has, and clear of every other.
#[track_caller]
fn assert_legible(game: &OfflineGame, pointed: Option<&str>) {
    let picture = game.picture(pointed);
    let lines: Vec<_> = picture
        .lines()
        .filter(|(_, line)| !line.is_empty())
        .collect();
    for (index, &(rect, line)) in lines.iter().enumerate() {
        assert_eq!(rect.overlap(WALL), Some(rect), "{line:?} leaves the wall");
        assert!(
            line.chars().all(|c| Font::Small.has(c)) && !line.contains('{'),
            "{line:?}"
        );
        // The title is drawn twice, for its shadow.
        let covered = lines[..index]
            .iter()
            .find(|(other, words)| other.overlap(rect.inset(2)).is_some() && *words != line);
        assert!(covered.is_none(), "{line:?} runs into {covered:?}");
    }
}

#[test]
fn every_screen_is_legible_in_both_languages() {
    for language in [Language::Korean, Language::English] {
        let edition = Edition::read(&[], language).unwrap();
        for seed in 0..3 {
            let mut game = edition.game(seed);
            for screen in [
                "title",
                "settings",
                "card",
                "council",
                "ending",
                "codex",
                "chronicle",
                "scars",
            ] {
                game.reach(screen).unwrap();
                assert_legible(&game, None);
            }
            for page in
                (1..=10).flat_map(|number| [format!("codex {number}"), format!("scars {number}")])
            {
                game.run_command(&page).unwrap();
                assert_legible(&game, None);
            }
        }
    }
}

#[test]
fn a_lean_sends_only_the_maps_that_it_changes() {
    let mut game = Edition::read(&[], Language::English).unwrap().game(1);
    game.run_command("new").unwrap();
    let painter = Painter::default();
    let mut frame = Frame::new(4, 3);
    assert_eq!(frame.show(&painter, game.picture(Some("left/1"))).len(), 12);
    let patches = frame.show(&painter, game.picture(Some("left/2")));
    assert!(
        !patches.is_empty() && patches.iter().all(|patch| patch.tile % 4 != 3),
        "the right column stays"
    );
}
