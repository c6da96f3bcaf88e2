//! Positions with other programs' answers.

use madang_table::testing::{check_perft, vectors, words};

use super::Board;

#[test]
#[ignore = "needs ../shared"]
fn shared_vectors_agree() {
    for row in vectors("janggi_perft.csv") {
        let board = Board::at("", &row["fen"]);
        assert_eq!(board.legal(), words(&row["moves"]), "{row:?}");
        assert_eq!(
            board.reading().contains("Check"),
            row["in_check"] == "1",
            "{row:?}"
        );
        check_perft(&board, &row, 2);
    }
}
