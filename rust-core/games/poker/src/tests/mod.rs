mod betting;
mod modes;
mod pots;
mod ranking;
mod secrecy;
mod sitting;
mod trials;
mod vectors;

type Scene = madang_betting::tests::Scene<super::Poker>;
