//! Showdowns judged by other programs, where they lie beside the checkout.

use madang_table::Seat;
use madang_table::testing::{self, Vector, vectors};

use super::ranking::worths;
use crate::Poker;
use crate::card::Card;
use crate::low::Badugi;
use madang_betting::{BettingGame, House, Laid};

fn lay(choices: &str, row: &Vector) -> (Poker, Laid<Card>) {
    let poker = Poker::new(&testing::setup::<BettingGame<Poker>>(choices, 0)).unwrap();
    let hands: Vec<_> = row["hands"].split(' ').map(str::to_owned).collect();
    let (held, shared) = poker.game.cards();
    (
        poker,
        Laid::read(
            &hands,
            held,
            row.get("board").map_or("", String::as_str),
            shared,
        )
        .unwrap(),
    )
}

fn list<T>(things: &[T], spell: impl Fn(&T) -> String) -> String {
    things.iter().map(spell).collect::<Vec<_>>().join(" ")
}

fn seats(seats: &[Seat]) -> String {
    list(seats, |seat| seat.0.to_string())
}

fn lows(poker: &Poker, laid: &Laid<Card>) -> String {
    list(&laid.contenders, |hand| {
        let low = poker.best_low(&hand.cards, &laid.board);
        low.map_or("-".to_owned(), |low| {
            low.ranks().replace("10", "T").replace('-', "")
        })
    })
}

#[test]
#[ignore = "needs ../shared"]
fn shared_high_hands_and_eight_or_better_agree() {
    let worths = worths();
    for row in vectors("poker_showdown.csv") {
        let choices = match row["game"].as_str() {
            "holdem" => "holdem",
            "omaha" => "omaha low=eight",
            "stud7" => "seven-hilo ranking=international",
            _ => "draw",
        };
        let (poker, laid) = lay(choices, &row);
        let highs: Vec<_> = laid
            .contenders
            .iter()
            .map(|hand| poker.best_high(&hand.cards, &laid.board).0)
            .collect();
        let classes = list(&highs, |high| format!("{:?}", high.class).to_lowercase());
        assert_eq!(classes, row["classes"].replace('_', ""), "{row:?}");
        let strengths = list(&highs, |high| {
            (1 + worths.partition_point(|better| better > high)).to_string()
        });
        assert_eq!(strengths, row["strengths"], "{row:?}");
        let winners = poker.winners(&laid.contenders, &laid.board);
        assert_eq!(seats(&winners[0]), row["high_winners"], "{row:?}");
        if let Some(low) = winners.get(1) {
            assert_eq!(
                (&seats(low), &lows(&poker, &laid)),
                (&row["low8_winners"], &row["low8"]),
                "{row:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_badugi_and_lows_without_a_qualifier_agree() {
    for row in vectors("poker_low.csv") {
        let is_badugi = row["game"] == "badugi";
        let (poker, laid) = lay(
            if is_badugi {
                "badugi"
            } else {
                "seven-hilo low=any"
            },
            &row,
        );
        assert_eq!(
            seats(poker.winners(&laid.contenders, &[]).last().unwrap()),
            row["winners"],
            "{row:?}"
        );
        let badugis = || {
            list(&laid.contenders, |hand| {
                Badugi::best(&hand.cards)
                    .0
                    .ranks()
                    .replace("10", "T")
                    .replace('-', "")
            })
        };
        let played = if is_badugi {
            badugis()
        } else {
            lows(&poker, &laid)
        };
        // A pair comes first in a low's name, and in its place among the ranks in the file.
        let sorted = |ranks: &str| {
            ranks
                .split(' ')
                .map(|hand| hand.chars().collect::<Vec<_>>())
                .map(|mut hand| {
                    hand.sort_unstable();
                    hand
                })
                .collect::<Vec<_>>()
        };
        assert_eq!(sorted(&played), sorted(&row["best_ranks"]), "{row:?}");
    }
}
