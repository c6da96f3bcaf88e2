mod clicking;
mod guide;
mod play;
mod ranking;
mod trials;

type TestTable = madang_betting::testing::TestTable<super::Seotda>;
