//! `cargo xtask demo`: four protocol clients play a whole game on the standalone server.

use anyhow::Result;

use crate::build::{self, Flavour};
use crate::process::Run;
use crate::tools::Tools;

pub(crate) fn play(tools: &mut Tools) -> Result<()> {
    // A missing tool is better reported before the long build than after it.
    tools.need_node()?;
    build::server(tools, Flavour::Debug)?;
    tools.node("node")?.arg("demo/main.js").run()
}
