//! Positions with other programs' answers.

use madang_table::testing::vectors;

use super::Board;

#[test]
#[ignore = "needs ../shared"]
fn shared_vectors_agree() {
    for row in vectors("renju_forbidden.csv") {
        let position = format!("{}/{}", row["black"], row["white"]);
        let mut board = Board::at("renju", &position);
        let mut allowed = Board::at("free", &position).legal();
        let mut refusals = Vec::new();
        for (heading, reason) in [
            ("double_three", "threes"),
            ("double_four", "fours"),
            ("overline", "six"),
        ] {
            refusals.extend(row[heading].split_whitespace().map(|point| (point, reason)));
        }
        allowed.retain(|point| refusals.iter().all(|(forbidden, _)| point != forbidden));
        assert_eq!(board.legal(), allowed, "{row:?}");
        board.refuses(&refusals);
        for point in row["black_five"].split_whitespace() {
            assert!(
                Board::at("renju", &position)
                    .after(point)
                    .ending()
                    .starts_with("[1, 2]"),
                "{row:?}"
            );
        }
    }
}
