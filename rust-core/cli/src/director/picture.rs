//! `madang table director --png`.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use madang_engine::Language;
use madang_render::{Frame, Painter};

use super::files::edition;

/// The screen that `mode` names as a PNG, after the `moves` of a first run if there are any.
pub(crate) fn picture(
    mode: Option<&str>,
    options: &[String],
    position: Option<&str>,
    moves: &str,
    mut seed: u64,
    language: Language,
) -> Result<Vec<u8>> {
    ensure!(
        position.is_none(),
        "--position: the Director has none; give --seed and --moves"
    );
    let mut pointed = None;
    let mut files = Vec::new();
    for option in options {
        match option.split_once('=') {
            Some(("point", spot)) => pointed = Some(spot),
            Some(("content", file)) => files.push(PathBuf::from(file)),
            Some(("seed", number)) => {
                seed = number
                    .parse()
                    .with_context(|| format!("--option {option}"))?
            }
            _ => bail!(
                "--option {option}: the Director's options are point=SPOT, content=FILE and seed=N"
            ),
        }
    }
    let mut game = edition(&files, language)?.game(seed);
    for (index, typed) in moves.split_whitespace().enumerate() {
        if index == 0 && typed != "new" {
            game.run_command("new").map_err(|why| anyhow!(why))?;
        }
        game.run_command(typed)
            .map_err(|why| anyhow!("move {} ({typed}): {why}", index + 1))?;
    }
    if let Some(screen) = mode.or(moves.trim().is_empty().then_some("card")) {
        game.reach(screen).map_err(|why| anyhow!("--mode: {why}"))?;
    }
    let picture = game.picture(pointed);
    let mut spots: Vec<_> = picture
        .spots()
        .iter()
        .map(|spot| spot.name.as_str())
        .collect();
    if let Some(spot) = pointed.filter(|spot| !spots.contains(spot)) {
        spots.sort_unstable();
        spots.dedup();
        bail!(
            "--option point={spot}: this screen's spots are {}",
            spots.join(", ")
        );
    }
    let mut frame = Frame::new(4, 3);
    frame.show(&Painter::default(), picture);
    Ok(frame.png())
}
