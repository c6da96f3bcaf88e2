//! Positions with other programs' answers.

use madang_table::testing::{check_perft, vectors, words};

use super::Board;

#[test]
#[ignore = "needs ../shared"]
fn shared_vectors_agree() {
    for row in vectors("othello_perft.csv") {
        let board = Board::at("", &format!("{} {}", row["board"], row["to_move"]));
        assert_eq!(board.legal(), words(&row["moves"]), "{row:?}");
        check_perft(&board, &row, 3);
    }
}
