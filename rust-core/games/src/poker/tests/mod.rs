mod betting;
mod conformance;
mod secrecy;

type Scene = crate::cards::tests::Scene<super::Poker>;
