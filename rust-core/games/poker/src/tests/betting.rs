use super::TestTable;

#[test]
fn the_blinds_follow_the_button_and_the_big_blind_may_raise() {
    let mut table = TestTable::new("holdem", &[500; 4], "");
    assert_eq!((table.chips(), table.turn()), (vec![500, 490, 480, 500], 3));
    table.play("call fold call");
    assert_eq!(
        (table.turn(), table.legal().as_str()),
        (2, "fold check min half pot allin")
    );
    assert_eq!(table.play("check").turn(), 1);
}

#[test]
fn heads_up_the_button_is_the_small_blind_and_speaks_first_only_before_the_flop() {
    let mut table = TestTable::new("holdem", &[500; 2], "");
    assert_eq!((table.chips(), table.turn()), (vec![490, 480], 0));
    assert_eq!(table.play("call check").turn(), 1);
    table.play("fold .");
    assert_eq!((table.chips(), table.turn()), (vec![500, 470], 1));
}

#[test]
fn nobody_pays_the_big_blind_twice_when_two_are_left() {
    let mut table = TestTable::new(
        "holdem",
        &[100, 500, 500],
        "3c As 7d 4c Ah 2c Kd 9s 5h Jc Qs",
    );
    table.play("allin fold call . . .");
    assert_eq!((table.chips(), table.turn()), (vec![0, 470, 600], 2));
}

#[test]
fn a_raise_is_at_least_the_last_one() {
    let mut table = TestTable::new("holdem", &[500; 3], "");
    assert_eq!(
        table.refusal("raise:39"),
        "That bet comes to 39, and the minimum is 40."
    );
    table.play("raise:70");
    assert_eq!(
        table.refusal("raise:119"),
        "That bet comes to 119, and the minimum is 120."
    );
    assert_eq!(
        table.refusal("raise:501"),
        "That bet comes to 501, and you have 500. You can go all in."
    );
    assert_eq!(table.play("min").chips(), [430, 380, 480]);
}

#[test]
fn a_short_all_in_does_not_reopen_the_betting() {
    let mut table = TestTable::new("holdem", &[500, 130, 500], "");
    table.play("raise:100 allin");
    assert_eq!(
        table.refusal("raise:209"),
        "That bet comes to 209, and the minimum is 210."
    );
    assert_eq!(table.play("call").legal(), "fold call");
    assert_eq!(
        table.refusal("allin"),
        "That all-in was less than a full raise, so you may only call or fold."
    );
}

#[test]
fn short_all_ins_that_add_up_to_a_raise_reopen_it() {
    let mut table = TestTable::new("holdem", &[130, 180, 900, 900], "");
    assert_eq!(
        table.play("raise:100 allin allin call").legal(),
        "fold call min half pot allin"
    );
}

#[test]
fn a_short_big_blind_is_called_in_full_and_heads_up_not_at_all() {
    assert_eq!(
        TestTable::new("holdem", &[500, 500, 5], "")
            .play("call")
            .chips(),
        [480, 490, 0]
    );
    let mut table = TestTable::new("holdem", &[500, 5], "");
    assert_eq!(table.chips(), [495, 0]);
    assert_eq!(
        table.attempt(0, "call").unwrap_err(),
        "It is not your turn."
    );
}

#[test]
fn all_in_against_a_smaller_all_in_is_a_call() {
    assert_eq!(
        TestTable::new("holdem", &[100, 500], "")
            .play("allin allin")
            .chips(),
        [0, 400]
    );
}

#[test]
fn omaha_is_limited_to_the_pot() {
    let mut table = TestTable::new("omaha", &[500; 3], "");
    assert_eq!(table.refusal("allin"), "The pot limit is 70.");
    assert_eq!(
        table.play("pot").refusal("raise:231"),
        "The pot limit is 230."
    );
}

#[test]
fn the_korean_calls_have_their_sizes() {
    let mut table = TestTable::new("badugi", &[1000; 4], "");
    assert_eq!(table.legal(), "fold check ping quarter half allin");
    assert_eq!(table.refusal("따당"), "There is no bet to double.");
    assert_eq!(table.play("삥 따당").chips(), [990, 980, 970, 990]);
    assert_eq!(
        table.refusal("ping"),
        "Ping only opens the betting, and there is a bet already."
    );
    // 20 to call and a quarter of 90; then 42 to call and half of 154.
    assert_eq!(table.play("쿼터 하프").chips(), [871, 980, 970, 948]);
    assert_eq!(
        table.refusal("raise:500"),
        "This table does not take that bet. It takes: Ping, Double, Quarter, Half, All in."
    );
    assert_eq!(table.play("다이 콜 올인").chips(), [871, 980, 871, 0]);
}

#[test]
fn a_wrong_move_says_why() {
    let mut table = TestTable::new("holdem", &[500, 100, 500], "");
    assert_eq!(
        table.attempt(1, "call").unwrap_err(),
        "It is not your turn."
    );
    assert_eq!(
        table.refusal("check"),
        "You cannot check: it costs 20 to call."
    );
    assert_eq!(
        table.refusal("draw:1"),
        "This is a betting round: bet, check, call or fold."
    );
    for typed in [
        "",
        "rase",
        "raise:",
        "raise:-5",
        "raise:99999999999",
        "draw:11",
        "discard:0",
        "show:12",
        "콜콜",
    ] {
        assert!(
            table
                .refusal(typed)
                .starts_with(&format!("“{typed}” is not a move. The moves are fold,"))
        );
    }
    table.play("fold allin");
    assert_eq!(
        table.attempt(0, "call").unwrap_err(),
        "You are not in this hand."
    );
    assert_eq!(
        table.refusal("raise:300"),
        "Nobody has the chips to answer a raise. Call or fold."
    );
    assert_eq!(
        table.play("fold").attempt(1, "check").unwrap_err(),
        "This hand is over."
    );
    assert_eq!(
        table.play(". call call").refusal("call"),
        "There is no bet to call. You can check."
    );
}
