use super::TestTable;

#[test]
fn each_all_in_wins_only_what_it_matched_and_the_unmatched_part_goes_back() {
    // Aces for seat 1, kings for seat 2, jacks for seat 3 and queens for seat 0.
    let mut table = TestTable::new(
        "holdem",
        &[400, 100, 250, 900],
        "As Ks Js Qs Ah Kh Jh Qh 2c 7d 9c 3d 4c",
    );
    table.play("allin call call call");
    assert!(table.read(0).contains("Main 400 · Side 450, 300"));
    assert_eq!(table.play(". .").chips(), [300, 400, 450, 500]);
}

#[test]
fn a_folded_seats_chips_stay_in_the_pots_that_they_reached() {
    let mut table = TestTable::new("indian", &[500, 50, 500], "As 2c Kd");
    assert_eq!(
        table.play("allin raise:100 raise:300 fold").chips(),
        [510, 150, 390]
    );
}

#[test]
fn the_odd_chip_goes_to_the_first_winner_after_the_button() {
    let mut table = TestTable::new("indian stake=5", &[100; 3], "2c Ah As");
    assert_eq!(table.play("check check check").chips(), [102, 95, 103]);
}

#[test]
fn suits_break_that_tie_in_the_korean_ranking() {
    let mut table = TestTable::new("indian stake=5 ranking=korean", &[100; 3], "2c Ah As");
    assert_eq!(table.play("check check check").chips(), [110, 95, 95]);
}

/// Deals seven cards to each of three seats, checks to the end, and makes the `declarations`.
fn high_low(choices: &str, hands: [&str; 3], declarations: &str) -> Vec<u32> {
    let deck: String = (0..7)
        .flat_map(|card| [1, 2, 0].map(|seat| &hands[seat][2 * card..][..2]))
        .collect();
    let mut table = TestTable::new(
        &format!("seven-hilo choice=off stake=5 {choices}"),
        &[100; 3],
        &deck,
    );
    table.play(&"check ".repeat(15)).play(declarations).chips()
}

const FULL_HOUSE: &str = "KsKhKdQsQh9c9d";
const SIX_LOW: &str = "Ac2d3h4s6cJdTh";
const SIX_LOW_AND_FLUSH: &str = "Ah2s3s4c6sJsTs";
const NINE_LOW: &str = "9h7d5c4d2cJhQd";
const JUNK: &str = "KcQcTd9s8h7h5d";

#[test]
fn high_and_low_take_half_each_and_the_odd_chip_goes_high() {
    assert_eq!(
        high_low("", [FULL_HOUSE, SIX_LOW, JUNK], ""),
        [103, 102, 95]
    );
    assert_eq!(
        high_low("", [FULL_HOUSE, SIX_LOW, SIX_LOW_AND_FLUSH], ""),
        [103, 99, 98]
    );
}

#[test]
fn a_low_needs_an_eight_unless_any_will_do() {
    assert_eq!(
        high_low("", [FULL_HOUSE, NINE_LOW, JUNK], ""),
        [110, 95, 95]
    );
    assert_eq!(
        high_low("low=any", [FULL_HOUSE, NINE_LOW, JUNK], ""),
        [103, 102, 95]
    );
}

#[test]
fn a_seat_wins_only_the_half_that_it_declared() {
    assert_eq!(
        high_low("low=korean", [FULL_HOUSE, SIX_LOW, JUNK], "high low high"),
        [103, 95, 102]
    );
    assert_eq!(
        high_low("low=korean", [FULL_HOUSE, SIX_LOW, JUNK], "low low low"),
        [95, 110, 95]
    );
}

#[test]
fn a_swing_takes_both_halves_or_nothing() {
    assert_eq!(
        high_low(
            "low=korean",
            [JUNK, SIX_LOW_AND_FLUSH, NINE_LOW],
            "swing low high"
        ),
        [95, 110, 95]
    );
    assert_eq!(
        high_low(
            "low=korean",
            [FULL_HOUSE, SIX_LOW_AND_FLUSH, NINE_LOW],
            "swing low high"
        ),
        [103, 95, 102]
    );
}
