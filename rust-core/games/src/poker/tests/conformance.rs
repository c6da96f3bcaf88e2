use madang_table::conformance;

use crate::cards::Sitting;
use crate::poker::Poker;

const TABLES: [&str; 12] = [
    "holdem",
    "seven",
    "seven-hilo",
    "badugi",
    "indian",
    "draw",
    "omaha",
    "holdem ranking=korean betting=korean chips=90 stake=7",
    "seven choice=off ranking=international betting=pot-limit",
    "seven-hilo low=korean",
    "seven-hilo low=any chips=45",
    "omaha low=eight chips=333",
];

#[test]
fn every_mode_conforms() {
    for choices in TABLES {
        conformance::check::<Sitting<Poker>>(choices, conformance::games(2));
    }
}
