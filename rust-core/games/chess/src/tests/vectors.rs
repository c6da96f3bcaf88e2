//! Positions with other programs' answers.

use madang_table::testing::{check_perft, vectors};

use super::Board;

#[test]
#[ignore = "needs ../shared"]
fn shared_vectors_agree() {
    for (mode, file) in [("", "chess_perft.csv"), ("960", "chess960_perft.csv")] {
        for row in vectors(file) {
            let board = Board::at(mode, &row["fen"]);
            check_perft(&board, &row, 3);
            let signs = [
                ("Checkmate", "checkmate"),
                ("Stalemate", "stalemate"),
                ("enough", "insufficient"),
                ("Check!", "check"),
            ];
            let reading = board.reading();
            let status = signs
                .iter()
                .find(|(sign, _)| reading.contains(sign))
                .map_or("normal", |(_, status)| status);
            assert_eq!(status, row["status"], "{row:?}");
        }
    }
    for row in vectors("chess960_starts.csv") {
        let record = Board::new(&format!("960 start={}", row["number"])).record(["A", "B"]);
        assert!(
            record.contains(&format!("/{} w ", row["back_rank"])),
            "{row:?}"
        );
    }
}
