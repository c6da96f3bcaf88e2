//! `madang play director`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use madang_engine::Language;

#[derive(clap::Args)]
pub(crate) struct PlayOptions {
    /// The game
    #[arg(value_parser = super::NAMES)]
    id: String,
    /// The seed of the run [default: a random one, which is printed]
    #[arg(long)]
    seed: Option<u64>,
    /// The language
    #[arg(long, default_value = "en", value_parser = ["en", "ko"])]
    lang: String,
    /// A content file to add; may be repeated
    #[arg(long, value_name = "FILE")]
    content: Vec<PathBuf>,
}

pub(crate) fn play(options: &PlayOptions) -> ExitCode {
    super::exit(converse(options))
}

fn converse(options: &PlayOptions) -> Result<()> {
    let language = Language::of(&options.lang);
    let seed = options
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let mut game = super::files::edition(&options.content, language)?.game(seed);
    game.run_command("new").map_err(|why| anyhow!(why))?;

    let mut out = io::stdout().lock();
    let how = language.pick(
        "번호나 그 옆의 낱말을 입력하세요. 도감, 연대기, 상흔도 볼 수 있고, quit으로 끝냅니다.",
        "Type a number or the word beside it. codex, chronicle and scars open the records, and quit leaves.",
    );
    write!(out, "seed {seed}\n{how}\n\n{}\n> ", game.describe())?;
    out.flush()?;
    for line in io::stdin().lock().split(b'\n') {
        let answer = match String::from_utf8_lossy(&line?).trim() {
            "quit" | "q" | "exit" | "끝" => break,
            "" => game.describe(),
            line => game
                .run_command(shorthand(line))
                .map_or_else(|why| why, |()| game.describe()),
        };
        write!(out, "\n{answer}\n> ")?;
        out.flush()?;
    }
    Ok(writeln!(out)?)
}

fn shorthand(line: &str) -> &str {
    match line {
        "l" => "left",
        "r" => "right",
        "u" => "up",
        _ => line,
    }
}
