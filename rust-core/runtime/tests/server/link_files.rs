//! The readers of other plugins' link files.

use madang_runtime::parsers::{Pairs, read_journal, read_json};
use proptest::prelude::*;

use crate::config::seeded;

fn player(number: u8) -> String {
    format!("00000000-0000-4000-8000-0000000000{number:02x}")
}

fn account(number: u8) -> String {
    format!("1300000000000000{number:03}")
}

/// As the numbers given to [`player`] and [`account`].
fn numbers(pairs: &Pairs) -> Vec<(u8, u8)> {
    pairs
        .to_vec()
        .iter()
        .map(|(player, account)| (player.0.as_bytes()[15], (account.get() % 1000) as u8))
        .collect()
}

#[test]
fn a_journal_is_replayed_and_bad_lines_are_counted() {
    let [p1, p2, p3] = [1, 2, 3].map(player);
    let [a1, a2, a3] = [1, 2, 3].map(account);
    let journal = format!(
        "{a1} {p1} a note\n\nnonsense\n{a2} {p2}\n-{p2}\n12345 {p2}\n{a3} {p3}\n{a2} {}",
        &p3[..20]
    );
    let mut pairs = Pairs::default();
    assert_eq!(read_journal(&journal, &mut pairs), [3, 6, 8]);
    assert_eq!(numbers(&pairs), [(1, 1), (3, 3)]);
}

#[test]
fn json_is_read_either_way_round() {
    let [p1, p2, p3] = [1, 2, 3].map(player);
    let [a1, a2, a3] = [1, 2, 3].map(account);
    let json = format!(
        r#"{{"{a1}": "{p1}", "{p2}": "{a2}", "note": [], "{}": {a3}}}"#,
        p3.replace('-', "")
    );
    let mut pairs = Pairs::default();
    assert_eq!(read_json(&json, &mut pairs).unwrap(), [3]);
    assert_eq!(read_json(" \n", &mut pairs).unwrap(), [0; 0]);
    assert_eq!(numbers(&pairs), [(1, 1), (2, 2), (3, 3)]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_journal_ends_as_a_plain_list_would(steps in prop::collection::vec((0..7_u8, 0..5_u8, 0..5_u8), 0..40)) {
let mut journal = String::new();
let mut list = Vec::new();
        for (kind, who, whose) in steps {
let p = player(who);
let a = account(whose);
            journal += &match kind {
                0 => format!("-{p}\n"),
                1 => format!("-{a}\n"),
                2 => format!("-{a} {p}\n"),
                3 => format!("-{p} {a}\n"),
                _ => format!("{a} {p}\n"),
            };
            list.retain(|&(player, account)| (kind == 1 || player != who) && (kind == 0 || account != whose));
            list.extend((kind > 3).then_some((who, whose)));
        }
        list.sort_unstable();
        let mut pairs = Pairs::default();
        prop_assert!(read_journal(&journal, &mut pairs).is_empty());
        prop_assert_eq!(numbers(&pairs), list);
    }

    #[test]
    fn a_file_that_is_cut_short_invents_no_link(count in 1..6_u8, cut in any::<prop::sample::Index>()) {
        let journal: String = (0..count).map(|n| format!("{} {}\n", account(n), player(n))).collect();
        let mut pairs = Pairs::default();
        read_journal(&journal[..cut.index(journal.len())], &mut pairs);
        prop_assert!(numbers(&pairs).iter().all(|(player, account)| player == account));

        let entries: Vec<_> = (0..count).map(|n| format!(r#""{}":"{}""#, player(n), account(n))).collect();
let json = format!("{{{}}}", entries.join(","));
let mut pairs = Pairs::default();
        prop_assert!(read_json(&json[..1 + cut.index(json.len() - 1)], &mut pairs).is_err());
        prop_assert_eq!(pairs, Pairs::default());
    }

    #[test]
    fn noise_holds_no_link(noise in r#"[-0-9a-f {}\[\]":,\n가-힣]{0,120}"#) {
        let mut pairs = Pairs::default();
        prop_assert!(read_journal(&noise, &mut pairs).len() <= noise.lines().count());
        read_json(&noise, &mut pairs).ok();
        prop_assert_eq!(pairs, Pairs::default());
    }
}
