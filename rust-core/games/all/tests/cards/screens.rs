use madang_render::{Font, Frame, Painter, Picture};
use madang_table::BOARD;

use crate::{has_turn, table};

const NAMES: [&str; 10] = [
    "Ann", "Bob", "Cy", "Dee", "Eun", "Flo", "Gil", "Hye", "Ivy", "Jun",
];

/// The first player's screen at the start of a hand, and after each move of it up to the showdown.
fn screens(command: &str, seats: usize) -> Vec<Picture> {
    let names = &NAMES[..seats];
    let mut scene = table(command, names);
    let mut screens = vec![scene.picture("Ann")];
    while let Some(name) = names.iter().find(|name| has_turn(&mut scene, name)) {
        let bet = if screens.len() % (seats + 2) == 1 {
            "half"
        } else {
            "check"
        };
        let before = scene.client(name).transcript().len();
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
            if scene.picture("Ann") != *screens.last().unwrap() {
                break;
            }
        }
        assert!(
            screens.len() < 200,
            "{}",
            &scene.client(name).transcript()[before..]
        );
        screens.push(scene.picture("Ann"));
    }
    screens
}

const TABLES: [(&str, usize); 10] = [
    ("poker holdem", 2),
    ("poker holdem", 6),
    ("poker omaha", 10),
    ("poker seven", 4),
    ("poker seven-hilo low=korean", 7),
    ("poker badugi", 5),
    ("poker indian", 8),
    ("poker draw", 3),
    ("seotda two", 9),
    ("seotda three", 5),
];

#[test]
fn words_are_legible_and_a_move_sends_under_a_tenth_of_the_screen() {
    let painter = Painter::default();
    for (command, seats) in TABLES {
        let screens = screens(&format!("{command} chips=1000000"), seats);
        screens
            .iter()
            .for_each(|screen| assert_legible(screen, command));

        let mut frame = Frame::new(4, 3);
        let mut show = |screen| {
            frame
                .show(&painter, screen)
                .iter()
                .map(|patch| patch.pixels.len())
                .sum::<usize>()
        };
        let sent: Vec<_> = screens.into_iter().map(&mut show).collect();
        let share = |pixels: usize| 100.0 * pixels as f64 / sent[0] as f64;
        let mean = share(sent[1..].iter().sum()) / (sent.len() - 1) as f64;
        println!(
            "{command}, {seats} seats: {mean:.1}% a move, at most {:.1}%",
            share(*sent[1..].iter().max().unwrap())
        );
        assert!(mean <= 10.0, "{command}, {seats} seats: {mean:.1}%");
    }
}

/// The font has every letter, and no line on the felt is cut short, leaves it or runs into another.
fn assert_legible(screen: &Picture, command: &str) {
    assert!(
        screen
            .lines()
            .flat_map(|(_, line)| line.chars())
            .all(|c| Font::Small.has(c)),
        "{command}"
    );
    let lines: Vec<_> = screen
        .lines()
        .filter(|(rect, line)| rect.x < BOARD.right() && !line.is_empty())
        .collect();
    for (index, &(rect, line)) in lines.iter().enumerate() {
        assert!(!line.contains('…'), "{command}: {line}");
        assert_eq!(rect.overlap(BOARD), Some(rect), "{command}: {line}");
        let crossed = lines[..index]
            .iter()
            .find(|(other, _)| other.inset(1).overlap(rect.inset(1)).is_some());
        assert_eq!(crossed, None, "{command}: {line}");
    }
}
