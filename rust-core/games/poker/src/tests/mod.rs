mod advance_fold;
mod betting;
mod clicking;
mod guide;
mod latecomers;
mod modes;
mod pots;
mod ranking;
mod rebuys;
mod room;
mod secrecy;
mod sitting_out;
mod stored;
mod trials;
mod vectors;
mod whole_game;

type TestTable = madang_betting::testing::TestTable<super::Poker>;
type Game = madang_betting::BettingGame<super::Poker>;
