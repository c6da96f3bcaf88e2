//! `madang hand`: a showdown, judged by the tables' own rules.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use madang_engine::{Catalogue, Language, Text, built_in_messages};
use madang_table::{Dice, Seat, Setup};

#[derive(Args)]
#[command(after_help = "\
The first line is the winning seats, counted from 0. In high-low the second is the low winners. A line is empty when
nobody has a low, or when seotda is dealt again. Each hand follows, by name.")]
pub(crate) struct Options {
    game: Game,
    /// Poker: holdem, omaha, seven, seven-hilo, badugi, draw or indian. Seotda: two or three
    #[arg(long)]
    mode: Option<String>,
    /// A house rule, such as ranking=korean or special=off
    #[arg(long, value_name = "KEY=VALUE")]
    option: Vec<String>,
    /// The five shared cards of hold'em and Omaha
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,
    /// One seat's cards, such as AsTd or 3a8a
    #[arg(required = true, value_name = "HAND")]
    hands: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Poker,
    Seotda,
}

pub(crate) fn run(options: &Options) -> ExitCode {
    let catalogue = Catalogue::new(&built_in_messages(&madang_games::all()), &[])
        .expect("there are no overrides");
    let (winners, names) = match judge(options) {
        Ok(showdown) => showdown,
        Err(why) => {
            eprintln!("madang: {}", catalogue.plain(&why, Language::English));
            return ExitCode::FAILURE;
        }
    };
    let winners = winners.iter().map(|seats| {
        seats
            .iter()
            .map(|seat| seat.0.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    });
    let names = options.hands.iter().zip(&names).map(|(hand, name)| {
        let [english, korean] =
            [Language::English, Language::Korean].map(|language| catalogue.plain(name, language));
        format!("{hand}: {english} · {korean}")
    });
    // A closed pipe, as with `| head -1`, is no failure.
    for line in winners.chain(names) {
        writeln!(io::stdout(), "{line}").ok();
    }
    ExitCode::SUCCESS
}

fn judge(options: &Options) -> Result<(Vec<Vec<Seat>>, Vec<Text>), Text> {
    let (id, showdown): (_, fn(&Setup, &str, &[String]) -> _) = match options.game {
        Game::Poker => ("poker", madang_poker::showdown),
        Game::Seotda => ("seotda", madang_seotda::showdown),
    };
    let kind = madang_games::tables()
        .iter()
        .map(|table| table.table_info())
        .find(|kind| kind.label.en == id);
    let mut setup = Setup::new(kind.expect("both games have a table"), Dice::numbered(0));
    for choice in options.mode.iter().chain(&options.option) {
        setup.choose(choice)?;
    }
    showdown(
        &setup,
        options.board.as_deref().unwrap_or_default(),
        &options.hands,
    )
}
