//! What the menu offers for a table.

use madang_engine::Language;
use madang_table::testing::catalogue;
use madang_table::{Looks, table};

use crate::toys::ante::Ante;
use crate::toys::night::Night;
use crate::toys::row::Row;

/// A line for each option, with the value in force in brackets.
fn offered<G: Looks>(choices: &str) -> Vec<String> {
    let say = |text| catalogue::<G>().plain(&text, Language::English);
    let mut lines = Vec::new();
    for option in table::<G>().menu_options(choices) {
        let mut labels: Vec<_> = option.values.into_iter().map(|it| say(it.label)).collect();
        labels[option.chosen] = format!("[{}]", labels[option.chosen]);
        lines.push(format!("{}: {}", say(option.name), labels.join(", ")));
    }
    lines
}

fn each_value_is_in_force_once_picked<G: Looks>(choices: &str) {
    let table = table::<G>();
    for option in table.menu_options(choices) {
        for value in option.values {
            let choices = format!("{choices} {}", value.word);
            assert!(table.lobby_rules(&choices).is_ok(), "{choices}");
            let after = table.menu_options(&choices);
            let after = after.iter().find(|it| it.name == option.name).unwrap();
            assert!(after.values[after.chosen].label == value.label, "{choices}");
        }
    }
}

#[test]
fn the_defaults_are_shown_as_in_force() {
    assert_eq!(
        offered::<Ante>(""),
        [
            "rounds: 3 rounds, 5 rounds, [10 rounds], 20 rounds, 30 rounds",
            "pot: double, [plain]",
            "bots: [none], 1, 2, 3, 5",
            "clock: none, [1 min], 3 min, 5 min, 10 min, 30 min",
            "turn: 5 s, 10 s, 15 s, [30 s], 60 s",
            "increment: [none], +2 s, +5 s, +10 s",
        ]
    );
    assert_eq!(offered::<Row>("")[0], "mode: [duel], party, teams");
    assert!(offered::<Row>("bots=1")[2].starts_with("clock: [none]"));
    assert!(offered::<Night>("")[0].starts_with("clock"));
}

#[test]
fn a_typed_number_takes_its_place_among_the_usual_ones() {
    assert!(offered::<Ante>("판수=7")[0].contains("5 rounds, [7 rounds], 10 rounds"));
}

#[test]
fn whatever_is_offered_can_be_picked() {
    for choices in ["", "party bots=7", "bots=1", "turn=0", "clock=3"] {
        each_value_is_in_force_once_picked::<Row>(choices);
    }
    for choices in ["", "rounds=999 pot=double", "turn=0", "clock=3"] {
        each_value_is_in_force_once_picked::<Ante>(choices);
    }
}
