mod betting;
mod clicking;
mod modes;
mod pots;
mod ranking;
mod room;
mod secrecy;
mod trials;
mod vectors;
mod whole_game;

type TestTable = madang_betting::testing::TestTable<super::Poker>;
type Game = madang_betting::BettingGame<super::Poker>;
