mod play;
mod ranking;
mod trials;

type Scene = madang_betting::tests::Scene<super::Seotda>;
