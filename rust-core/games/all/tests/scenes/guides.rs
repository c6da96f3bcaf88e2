//! Every game teaches itself, and can be set up from the menu.

use madang_engine::{
    Catalogue, Game, Guide, Illustration, Language, Page, Sheet, Sight, Text, Tick,
    built_in_messages,
};
use madang_render::{Color, Font, Frame, Painter, Rect};

use crate::server;

const WALL: Rect = Rect::new(0, 0, 512, 384);
const LANGUAGES: [Language; 2] = [Language::Korean, Language::English];
/// What is left of the header beside a long name.
const TITLE_WIDTH: i32 = 276;

fn catalogue() -> Catalogue {
    Catalogue::new(&built_in_messages(&madang_games::all()), &[]).unwrap()
}

fn guide_of(game: &dyn Game) -> &'static Guide {
    let id = game.info().id;
    game.guide().unwrap_or_else(|| panic!("{id} has no guide"))
}

/// All but the test hooks' game.
fn games() -> impl Iterator<Item = std::sync::Arc<dyn Game>> {
    let games = madang_games::all().into_iter();
    games.filter(|game| game.info().id != "drill")
}

/// `text` in words that the screen's font has.
#[track_caller]
fn words(catalogue: &Catalogue, text: &Text, language: Language) -> String {
    let words = catalogue.plain(text, language);
    // A message that is missing comes out as its id.
    assert!(
        !words.is_empty() && words != format!("{text:?}"),
        "{text:?}"
    );
    let missing = words
        .chars()
        .find(|&it| it != '\n' && !Font::Normal.has(it));
    assert_eq!(missing, None, "{words}");
    words
}

#[test]
fn every_game_has_a_few_pages_whose_texts_fit_in_both_languages() {
    let catalogue = catalogue();
    let mut faults = Vec::new();
    for game in games() {
        let guide = guide_of(game.as_ref());
        assert!(
            guide.minutes > 0 && guide.pages.len() >= 3,
            "{}",
            game.info().id
        );
        for page in guide.pages {
            for language in LANGUAGES {
                let title = words(&catalogue, &page.title(), language);
                if Font::Normal.width(&title) > TITLE_WIDTH {
                    faults.push(format!(
                        "{} in {language:?}: the title is too wide",
                        page.id
                    ));
                }
                let text = words(&catalogue, &page.text(), language);
                let lines = Font::Normal.wrap(&text, Page::PICTURE_SIZE.0).len();
                if lines > Page::TEXT_LINES {
                    faults.push(format!("{} in {language:?}: {lines} lines", page.id));
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// Whether a picture changes every pixel of a rectangle of that size, and no other.
fn fills_its_rectangle(
    sight: &Sight<'_>,
    painter: &Painter,
    draw: Illustration,
    (width, height): (i32, i32),
) -> bool {
    // No page or cover really is here, so no picture can count on its place.
    let rect = Rect::new(23, 131, width, height);
    let [on_black, on_white] = [Color::BLACK, Color::WHITE].map(|ground| {
        let mut sheet = Sheet::new(sight);
        sheet.fill(WALL, ground);
        draw(&mut sheet, rect);
        let mut frame = Frame::new(4, 3);
        frame.show(painter, sheet.finish());
        frame.pixels().to_vec()
    });
    let ground = (on_black[0], on_white[0]);
    let mut pixels = (0..).zip(on_black.into_iter().zip(on_white));
    pixels.all(|(index, (black, white))| {
        let pixel = (index % WALL.width, index / WALL.width);
        if rect.contains(pixel) {
            black == white
        } else {
            (black, white) == ground
        }
    })
}

#[test]
fn every_picture_fills_its_rectangle_and_stays_inside_it() {
    let catalogue = catalogue();
    let painter = Painter::default();
    let mut faults = Vec::new();
    for language in LANGUAGES {
        let sight = Sight {
            catalogue: &catalogue,
            language,
            pointed: None,
            now: Tick::default(),
        };
        for game in games() {
            let guide = guide_of(game.as_ref());
            if !fills_its_rectangle(&sight, &painter, guide.cover, Guide::COVER_SIZE) {
                faults.push((game.info().id, language));
            }
            for page in guide.pages {
                if !fills_its_rectangle(&sight, &painter, page.picture, Page::PICTURE_SIZE) {
                    faults.push((page.id, language));
                }
            }
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn a_table_opened_from_the_menu_costs_a_first_timer_two_lines() {
    for table in madang_games::tables() {
        let label = table.info().label.en;
        let mut scene = server(&["Ann", "Bo"]);
        scene.command("Ann", &format!("games {label}"));
        scene.pick("Ann", &format!("games {label} open"));
        scene.settle();
        scene.assert_told("Ann", "[Read the rules]");
        let lines = ["Ann", "Bo"].map(|name| scene.client(name).chat.len());
        assert_eq!(lines, [2, 1], "{label}");
    }
}

#[test]
fn every_value_in_the_menu_can_be_chosen_and_is_then_shown_as_chosen() {
    let catalogue = catalogue();
    for game in games() {
        for option in game.menu_options("") {
            let name = words(&catalogue, &option.name, Language::English);
            words(&catalogue, &option.name, Language::Korean);
            assert!(option.chosen < option.values.len(), "{name}");
            for value in &option.values {
                let about = format!("{} {}", game.info().id, value.word);
                for language in LANGUAGES {
                    words(&catalogue, &value.label, language);
                }
                assert!(game.lobby_rules(&value.word).is_ok(), "{about}");
                let options = game.menu_options(&value.word);
                let same = options.iter().find(|it| it.name == option.name).unwrap();
                assert_eq!(same.values[same.chosen].word, value.word, "{about}");
            }
        }
    }
}

#[test]
fn a_table_of_six_first_timers_costs_each_two_lines() {
    let names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
    let mut scene = server(&names);
    scene.gather("poker", &names);
    scene.press("Ann", "poker start");
    for name in names {
        let client = scene.client(name);
        assert_eq!(client.chat.len(), 2, "{}", client.transcript());
    }
}
