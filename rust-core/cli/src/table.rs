//! `madang table`: a table game's rules and screen, without a server.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::{ArgGroup, Args};
use madang_engine::{Catalogue, Language, Text, built_in_messages};
use madang_render::{Frame, Painter};
use madang_table::{Dice, Position, Setup, Table};

/// Choices made for a game unless `--option` says otherwise. Players begin janggi by choosing their
/// set-ups, but its moves are counted from the usual one.
const PRESETS: [(&str, &str); 1] = [("janggi", "setup=inner")];

#[derive(Args)]
#[command(group(ArgGroup::new("output").required(true)))]
pub(crate) struct Options {
    /// The game, such as omok, chess, baduk, janggi or othello
    id: String,
    /// One of the game's modes
    #[arg(long)]
    mode: Option<String>,
    /// One of the game's options; may be repeated
    #[arg(long = "option", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// The position to start from, in the game's own notation
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,
    /// Moves to play first, with spaces between them
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// How many play [default: the fewest that the mode takes]
    #[arg(long)]
    seats: Option<usize>,
    /// The seed of every shuffle
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The players' names, with commas between them
    #[arg(long, value_delimiter = ',')]
    names: Vec<String>,
    /// The language of the screen and of refusals
    #[arg(long, default_value = "en", value_parser = ["en", "ko"])]
    lang: String,
    /// Print the legal moves, one a line
    #[arg(long, group = "output")]
    legal: bool,
    /// Print the number of sequences of N moves
    #[arg(long, group = "output", value_name = "N")]
    perft: Option<u8>,
    /// Draw the screen of the seat to move
    #[arg(long, group = "output", value_name = "FILE")]
    png: Option<PathBuf>,
    /// Print the game's record: PGN for chess, SGF for baduk
    #[arg(long, group = "output")]
    export: bool,
}

pub(crate) fn run(options: &Options) -> ExitCode {
    match answer(options) {
        Ok(answer) => {
            // A closed pipe, as with `| head`, says nothing about the game.
            io::stdout().write_all(answer.as_bytes()).ok();
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("madang: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Does what was asked, and gives what there is to print.
fn answer(options: &Options) -> Result<String> {
    let language = Language::of(&options.lang);
    if crate::director::NAMES.contains(&options.id.as_str()) {
        let Options {
            mode,
            options,
            position,
            moves,
            seed,
            png,
            ..
        } = options;
        let file = png
            .as_deref()
            .context("the Director has only --png; `madang play director` plays it")?;
        return save(
            file,
            &crate::director::picture(
                mode.as_deref(),
                options,
                position.as_deref(),
                moves,
                *seed,
                language,
            )?,
        );
    }
    let tables = madang_games::tables();
    let table = tables
        .iter()
        .find(|table| table.table_info().label.is(&options.id))
        .with_context(|| {
            let ids: Vec<_> = tables
                .iter()
                .map(|table| table.table_info().label.en)
                .collect();
            format!(
                "there is no table game `{}`; there are {}",
                options.id,
                ids.join(", ")
            )
        })?;
    let catalogue = Catalogue::new(&built_in_messages(&madang_games::all()), &[])?;
    let (game, seats) = options.play(table.as_ref(), |why| {
        anyhow!(catalogue.plain(&why, language))
    })?;
    let name = |seat: usize| {
        let unnamed = || format!("{} {}", language.pick("참가자", "Player"), seat + 1);
        options.names.get(seat).cloned().unwrap_or_else(unnamed)
    };
    let names: Vec<_> = (0..seats).map(name).collect();

    if let Some(depth) = options.perft {
        Ok(format!("{}\n", game.perft(depth.into())))
    } else if let Some(file) = &options.png {
        let mut frame = Frame::new(4, 3);
        frame.show(
            &Painter::default(),
            game.picture(&catalogue, language, &names),
        );
        save(file, &frame.png())
    } else if options.export {
        Ok(game
            .export(&names)
            .with_context(|| format!("{} has no format for its record", options.id))?
            .contents)
    } else {
        Ok(game.legal().into_iter().map(|typed| typed + "\n").collect())
    }
}

fn save(file: &Path, png: &[u8]) -> Result<String> {
    std::fs::write(file, png).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(String::new())
}

impl Options {
    /// The game after the moves, and its number of seats.
    fn play(
        &self,
        table: &dyn Table,
        explain: impl Fn(Text) -> anyhow::Error,
    ) -> Result<(Box<dyn Position>, usize)> {
        let kind = table.table_info();
        let mut setup = Setup::new(kind, Dice::numbered(self.seed));
        for (_, preset) in PRESETS.iter().filter(|(id, _)| *id == kind.label.en) {
            setup.choose(preset).map_err(&explain)?;
        }
        if let Some(mode) = &self.mode {
            setup.choose(mode).map_err(&explain).context("--mode")?;
        }
        for option in &self.options {
            anyhow::ensure!(
                !kind.options.is_empty(),
                "--option {option}: {} has no options",
                self.id
            );
            anyhow::ensure!(
                option.contains('='),
                "--option {option}: write it as KEY=VALUE"
            );
            setup
                .choose(option)
                .map_err(&explain)
                .with_context(|| format!("--option {option}"))?;
        }
        setup
            .seat(self.seats.unwrap_or(setup.seats))
            .map_err(&explain)
            .context("--seats")?;
        anyhow::ensure!(
            self.names.len() <= setup.seats,
            "--names: there are only {} seats",
            setup.seats
        );
        setup.position.clone_from(&self.position);

        let mut game = table.set_up(&setup).map_err(&explain)?;
        for (number, typed) in (1..).zip(self.moves.split_whitespace()) {
            game.play(typed)
                .map_err(&explain)
                .with_context(|| format!("move {number} ({typed})"))?;
        }
        Ok((game, setup.seats))
    }
}
