use madang_table::testing;

use super::TestTable;

#[test]
fn there_is_a_bet_on_each_card_and_the_winner_leads_the_next_hand() {
    let mut table = TestTable::new("two", &[100; 3], "2a 5a 3a 6a 7a 8a");
    assert_eq!(table.hands(Some(0)), ["2a", "?", "?"]);
    assert!(table.read(2).contains("|3 bright"));
    assert_eq!(table.play("삥 콜 콜").hands(Some(0)), ["2a6a", "??", "??"]);
    assert_eq!(table.play("체크 체크 하프 콜 다이").chips(), [50, 80, 170]);
    assert_eq!(table.hands(None), ["2a6a", "", "3a8a"]);
    assert_eq!(table.play(".").turn(), 2);
}

#[test]
fn with_three_cards_one_is_shown_and_at_the_end_one_is_dropped_in_secret() {
    let mut table = TestTable::new("three", &[100; 2], "3a 9a 7a 9b 6a 1b");
    assert_eq!(
        table.play("show:2 show:1 check check").hands(None),
        ["?7a?", "9a??"]
    );
    assert_eq!(
        table.play("check check discard:3").hands(None),
        ["?7a?", "9a??"]
    );
    assert_eq!(table.play("discard:3").hands(None), ["3a7a", "9a9b"]);
    assert_eq!(
        table.chips(),
        [110, 90],
        "the catcher was kept, though it had more points without it"
    );
}

#[test]
fn gusa_deals_again_for_the_same_pot_among_those_who_stayed() {
    let mut table = TestTable::new("two hands=1", &[100; 3], "4b 1a 5a 9b 2a / 3a 5a 8a 6a");
    table.play("ping call fold check check");
    assert!(table.read(2).contains("Re-deal for 50!"));
    assert_eq!(
        (table.play(".").hands(Some(0)), table.chips()),
        (["3a", "?", ""].map(String::from).into(), vec![80, 80, 90])
    );
    assert_eq!(table.play("half call check check").chips(), [155, 55, 90]);
    assert_eq!(table.play(".").places(), Some(vec![1, 3, 2]));
}

const TIE: &str = "2a 3b 5a 7a 6a 8b / 5a 3a 6a 8a";

#[test]
fn a_tie_is_dealt_again_between_the_tied_or_else_split() {
    let mut table = TestTable::new("two", &[100; 3], TIE);
    assert_eq!(
        table
            .play(&"check ".repeat(6))
            .play(". check check check check")
            .chips(),
        [90, 120, 90]
    );
    assert_eq!(
        TestTable::new("two ties=split", &[100; 3], TIE)
            .play(&"check ".repeat(6))
            .chips(),
        [105, 105, 90]
    );
}

#[test]
fn a_redeal_of_the_main_pot_leaves_a_side_pot_that_was_won() {
    let mut table = TestTable::new(
        "two",
        &[30, 100, 100],
        "4b 1a 5a 9b 2a 6a / 3a 5a 5b 8a 6a 7a",
    );
    assert_eq!(table.play("allin call call ping call").chips(), [0, 80, 60]);
    assert_eq!(
        table.play(". check check check check").chips(),
        [90, 80, 60]
    );
}

#[test]
fn whoever_is_left_of_a_tie_takes_the_pot() {
    let mut table = TestTable::new("two", &[100; 3], TIE);
    assert_eq!(
        table
            .play(&"check ".repeat(6))
            .withdraw(1)
            .play(".")
            .chips(),
        [120, 90, 90]
    );
}

#[test]
fn a_game_stored_in_version_1_plays_on() {
    let mut table = TestTable::open(1, include_str!("stored-1.json"));
    assert_eq!(table.hands(Some(1)), ["??", "5b10a"]);
    assert_eq!(table.play("show:2").hands(None), ["3a?", "?10a"]);
    assert!(table.read(0).contains("|Pot 20|Re-deal|"));
}

#[test]
fn a_game_stored_in_version_2_opens() {
    let mut table = TestTable::new("two chips=100", &[100; 2], "3a 5a 8a 6a");
    table.play("allin call .");
    testing::opens(2, include_str!("stored-2.json"), &table.game);
    assert_eq!(table.play("리바이").turn(), 0, "the winner still leads");
}

#[test]
fn a_seat_that_is_all_in_for_a_redeal_cannot_rebuy_yet() {
    let mut table = TestTable::new("two", &[100; 2], "4b 1a 9b 2a");
    assert_eq!(table.play("allin call .").chips(), [0, 0]);
    assert_eq!(
        table.attempt(0, "rebuy").unwrap_err(),
        "You can rebuy once you have lost all your chips."
    );
}

#[test]
fn the_main_pot_gives_the_lead_though_a_side_pot_is_bigger() {
    let mut table = TestTable::new("two", &[20, 200, 200], "3a 1a 5a 8a 2a 6a");
    assert_eq!(table.play("allin call call half half call").chips()[0], 60);
    assert_eq!(table.play(".").turn(), 0);
}
