use madang_table::testing::scene;

type Game = madang_betting::BettingGame<crate::Seotda>;

#[test]
fn a_card_is_shown_by_clicking_it_and_nobody_waits_for_a_turn() {
    let mut scene = scene::<Game>("three", 2);
    scene.pick("Bob", "card2");
    assert!(scene.reading("Ann").contains("Ready"));
    scene.pick("Ann", "card1");
    assert!(scene.client("Ann").bar_text().starts_with("Your move"));
    assert!(scene.client("Bob").bar_text().starts_with("Ann to move"));
}

#[test]
fn practice_opponents_play_a_game_out_while_a_player_only_runs_out_of_time() {
    let mut scene = scene::<Game>("bots=3 hands=2 turn=1", 1);
    scene.seconds(120);
    scene.assert_told("Ann", "By net result after 2 hands.");
}
