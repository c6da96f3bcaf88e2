//! Longer trials of any betting game: its opponent, and its screens.

use std::sync::Arc;

use madang_engine::{Catalogue, Game, Language, Page, built_in_messages};
use madang_render::{Font, Frame, Painter, Picture, Rect};
use madang_table::testing::{self, PLAYERS};
use madang_table::{BOARD, Dice, Seat};

use crate::{BettingGame, House};

/// Few enough to be quick.
const THOUGHT_STEPS: u32 = 10;

/// In each mode by itself, the opponent takes chips from random play over `hands` hands, at tables
/// of every size and from every seat.
pub fn opponent_wins_chips<H: House>(modes: &[&str], hands: u64) {
    for mode in modes {
        let mut won = 0;
        for seed in 0..hands {
            let choices = format!("{mode} hands=1 chips=1000");
            let setup = testing::setup::<BettingGame<H>>(&choices, seed);
            let seat = Seat(Dice::numbered(!seed).below(setup.seats));
            let game: BettingGame<H> = testing::against_random(&setup, seat, seed, THOUGHT_STEPS);
            won += i64::from(game.public.betting[seat].chips) - 1000;
        }
        println!("{mode}: {won:+} chips in {hands} hands");
        assert!(won > 0, "{mode}: {won} chips in {hands} hands");
    }
}

/// Through one hand, all words can be read, and the average move changes at most an eighth of the
/// screen once its motions are over. With two seats, every move lights or dims all the buttons.
pub fn screens_are_legible_and_light<H: House>(mode: &str, seats: usize) {
    let painter = Painter::default();
    let mut frame = Frame::new(4, 3);
    let mut sent = Vec::new();
    for screen in screens::<H>(mode, seats) {
        assert_legible(&screen, BOARD, mode);
        let patches = frame.show(&painter, screen);
        sent.push(patches.iter().map(|it| it.pixels.len()).sum::<usize>());
    }
    let moves = &sent[1..];
    let mean = 100.0 * moves.iter().sum::<usize>() as f64 / (moves.len() * sent[0]) as f64;
    println!("{mode}, {seats} seats: {mean:.1}% a move");
    assert!(mean <= 12.5, "{mode}, {seats} seats: {mean:.1}%");
}

/// Every page of the guide can be read, in both languages.
pub fn guide_is_legible<H: House>() {
    let game: Arc<dyn Game> = madang_table::table::<BettingGame<H>>();
    let catalogue =
        Catalogue::new(&built_in_messages(&[game]), &[]).expect("nothing is overridden");
    for language in [Language::Korean, Language::English] {
        for page in H::GUIDE.pages {
            let text = catalogue.plain(&page.text(), language);
            let lines = Font::Normal.wrap(&text, Page::PICTURE_SIZE.0);
            assert!(lines.len() <= Page::TEXT_LINES, "{text}");
        }
        for page in H::GUIDE.render(&catalogue, language) {
            assert_legible(&page, Rect::new(0, 0, 512, 384), "the guide");
        }
    }
}

/// The first player's screen at the start of a hand, and after each move up to the showdown.
fn screens<H: House>(mode: &str, seats: usize) -> Vec<Picture> {
    let mut scene = testing::scene::<BettingGame<H>>(&format!("{mode} chips=1000000"), seats);
    scene.ticks(12);
    let mut screens = vec![scene.picture(PLAYERS[0])];
    let players = &PLAYERS[..seats];
    while let Some(name) = players
        .iter()
        .find(|name| scene.client(name).bar_text().starts_with("Your move"))
    {
        assert!(screens.len() < 200, "{}", scene.client(name).transcript());
        let bet = if screens.len() % (seats + 2) == 1 {
            "half"
        } else {
            "check"
        };
        for typed in [
            bet,
            "call",
            "check",
            "draw:12",
            "discard:1",
            "show:1",
            "swing",
        ] {
            scene.command(name, &format!("move {typed}"));
            if screens.last().map(felt_words) != Some(felt_words(&scene.picture(PLAYERS[0]))) {
                break;
            }
        }
        scene.ticks(8);
        screens.push(scene.picture(PLAYERS[0]));
    }
    screens
}

/// These change only with a move, unlike the panel with its clocks.
fn felt_words(screen: &Picture) -> Vec<(Rect, &str)> {
    let on_felt = screen.lines().filter(|(rect, _)| rect.x < BOARD.right());
    on_felt.collect()
}

/// The font has every letter, and no line in `area` is cut short, leaves it or runs into another.
fn assert_legible(screen: &Picture, area: Rect, mode: &str) {
    let mut lines: Vec<_> = screen.lines().collect();
    for (_, line) in &lines {
        assert!(line.chars().all(|c| Font::Small.has(c)), "{mode}: {line}");
    }
    lines.retain(|(rect, line)| rect.x < area.right() && !line.is_empty());
    for (index, &(rect, line)) in lines.iter().enumerate() {
        assert!(!line.contains('…'), "{mode}: {line}");
        assert_eq!(rect.overlap(area), Some(rect), "{mode}: {line}");
        let crosses = |(other, _): &&(Rect, &str)| other.inset(1).overlap(rect.inset(1)).is_some();
        assert_eq!(lines[..index].iter().find(crosses), None, "{mode}: {line}");
    }
}
