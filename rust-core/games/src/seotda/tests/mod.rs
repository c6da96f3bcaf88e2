mod play;
mod ranking;
mod trials;

type Scene = crate::cards::tests::Scene<super::Seotda>;
