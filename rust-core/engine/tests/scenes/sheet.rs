//! A sheet writes in its reader's language, and its spots are the game's own values.

use madang_engine::{Event, Screen, Sheet, View, text};
use madang_render::{Color, Font, Rect};
use madang_testkit::id;

use crate::toys::Puppet;

#[test]
fn each_reader_gets_their_own_language_and_their_own_pointed_spot() {
    let (mut scene, puppet) = Puppet::start(&["Ann", "Min"]);
    scene.send(Event::Locale {
        player: id("Min"),
        locale: "ko_kr".to_owned(),
    });
    let screen = Screen::new(2, 2, |sight| {
        let mut sheet = Sheet::<u8>::new(sight);
        sheet.write((0, 0), Font::Normal, Color::WHITE, &text!("puppet-name"));
        sheet.spot(Rect::new(0, 200, 40, 40), 7);
        if let Some(number) = sheet.pointed() {
            sheet.text(
                (0, 50),
                Font::Normal,
                Color::WHITE,
                (number * 2).to_string(),
            );
        }
        sheet.finish()
    });
    let view = View {
        screen: Some(screen),
        ..View::default()
    };
    puppet.show(&mut scene, &["Ann", "Min"], &view);
    scene.point("Min", "7");
    assert_eq!(scene.reading("Ann"), "Puppet");
    assert_eq!(scene.reading("Min"), "인형 14");
}
