//! The handle that a player's own game holds.

use std::fs;
use std::path::Path;

use madang_engine::{Greeter, Greeting};
use madang_text_files::{FileError, line_at, read_text};
use serde::Deserialize;

use crate::folder::replace;
use crate::{Level, Log};

const TEMPLATE: &str = "\
# Madang on this player's own game. Changes count from the next launch.
# 플레이어 자신의 게임에 적용되는 마당 설정입니다. 바꾼 내용은 게임을 다시 켜면 적용됩니다.

# Tell a server that has the music_quiz datapack, but not Madang, that you have the mod, by sending /trigger once after
# each join. Any other server without Madang answers that with one red line in chat.
# music_quiz 데이터팩만 있고 마당은 없는 서버에, 접속할 때마다 /trigger를 한 번 보내 모드가 있다고 알립니다.
# 마당이 없는 다른 서버에서는 채팅에 빨간 오류가 한 줄 뜹니다.
trigger-route = false
";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct ClientConfig {
    trigger_route: bool,
}

/// Madang on a player's own game. It owns no thread, and there may be several in a process.
#[derive(Debug)]
pub struct Client {
    greeter: Greeter,
}

impl Client {
    /// Reads `client.toml` in `data_dir`, writing one if there is none. What is wrong with it is
    /// logged, and the defaults then hold: a player rarely reads a log, and should not lose the mod
    /// to a typo.
    pub fn start(data_dir: &Path, log: &Log) -> Self {
        let config = read_config(data_dir).unwrap_or_else(|error| {
            log(
                Level::Warn,
                &format!("{error}. The defaults hold until that is put right."),
            );
            ClientConfig::default()
        });
        Self {
            greeter: Greeter::new(config.trigger_route),
        }
    }

    /// The player has joined a server.
    pub fn joined(&mut self) {
        self.greeter.joined();
    }

    /// One client tick on a server, which has or has not registered Madang's channels so far.
    /// Returns what to send it.
    pub fn tick(&mut self, channels_known: bool) -> Option<Greeting> {
        self.greeter.tick(channels_known)
    }
}

fn read_config(data_dir: &Path) -> Result<ClientConfig, FileError> {
    let path = data_dir.join("client.toml");
    if !path.exists() {
        fs::create_dir_all(data_dir)
            .and_then(|()| replace(&path, TEMPLATE.as_bytes()))
            .map_err(|cause| FileError::new(&path, None, format!("cannot write it: {cause}")))?;
    }
    let text = read_text(&path, 1)?;
    toml::from_str(&text).map_err(|error| {
        FileError::new(
            &path,
            error.span().map(|span| line_at(&text, span.start)),
            error.message().replace('\n', ", "),
        )
    })
}
