//! What the owner decides: `config.toml`, the messages in `lang/`, and the games' data files.

mod content;
mod error;
mod file;
mod keys;
mod messages;
mod reader;
mod template;
mod values;

use std::io;
use std::sync::Arc;

use madang_engine::{Catalogue, Contents, Game, REQUIRE_LINK};

pub use self::error::ConfigError;
pub(crate) use self::file::ConfigFile;
pub use self::file::{check_config, check_config_bytes};
pub use self::messages::{built_in_catalogue, check_messages};
use crate::folder::{Folder, replace};
use crate::host::Host;
use crate::media::{MediaConfig, PORT, PortConfig};
use crate::voice::VoiceConfig;

const CONFIG: &str = "config.toml";
const LANG: &str = "lang";

/// The owner's files, as they were read at one moment.
pub(crate) struct OwnerConfig {
    pub(crate) file: ConfigFile,
    pub(crate) catalogue: Arc<Catalogue>,
    pub(crate) contents: Contents,
}

impl OwnerConfig {
    pub(crate) fn read(folder: &Folder, games: &[Arc<dyn Game>]) -> Result<Self, ConfigError> {
        let mut config = Self::read_without_content(folder, games)?;
        for game in games {
            config.read_content(folder, game.as_ref(), games)?;
        }
        Ok(config)
    }

    /// As [`Self::read`], but a mistake in one game's files does not keep every game from starting.
    pub(crate) fn read_at_start(
        folder: &Folder,
        games: &[Arc<dyn Game>],
    ) -> Result<Self, ConfigError> {
        let mut config = Self::read_without_content(folder, games)?;
        for game in games {
            if let Err(mistake) = config.read_content(folder, game.as_ref(), games) {
                let line = mistake.with_advice(
                    "고친 뒤 /마당 새로고침을 입력할 때까지는 기본 내용만 써요.",
                    "Only the built-in content is used until you fix it and type /madang reload.",
                );
                tracing::error!("{line}");
                let built_in = config.contents.read(game.as_ref(), &[]);
                built_in.expect("built-in content is sound");
            }
        }
        Ok(config)
    }

    pub(crate) fn voice(&self) -> VoiceConfig {
        VoiceConfig {
            bot: self.file.bot(),
            login_needs_link: self.file.settings.choice(&REQUIRE_LINK) == "server",
            channel: self.file.channel.map(Into::into),
            language: self.file.language(),
            catalogue: self.catalogue.clone(),
        }
    }

    pub(crate) fn media(&self, host: &Host) -> MediaConfig {
        MediaConfig {
            port: PortConfig {
                port: self.file.settings.number(&PORT) as u16,
                public_url: self.file.public_url.clone(),
                loopback_only: host.loopback_only,
            },
            catalogue: self.catalogue.clone(),
        }
    }

    fn read_without_content(folder: &Folder, games: &[Arc<dyn Game>]) -> Result<Self, ConfigError> {
        let file = file::read(&folder.join(CONFIG), games)?;
        let catalogue = messages::read(&folder.join(LANG), games)
            .map_err(|mistake| ConfigError::new(&mistake, file.language(), games))?;
        Ok(Self {
            file,
            catalogue: Arc::new(catalogue),
            contents: Contents::default(),
        })
    }

    fn read_content(
        &mut self,
        folder: &Folder,
        game: &dyn Game,
        games: &[Arc<dyn Game>],
    ) -> Result<(), ConfigError> {
        let Some(content) = game.content() else {
            return Ok(());
        };
        content::files(folder, content)
            .and_then(|files| self.contents.read(game, &files))
            .map_err(|mistake| ConfigError::new(&mistake, self.file.language(), games))
    }
}

/// Makes whatever is missing in the folder, and proves that it can be written.
pub(crate) fn write_missing_files(folder: &Folder, games: &[Arc<dyn Game>]) -> io::Result<()> {
    tempfile::tempfile_in(folder.join("."))?;
    let config = folder.join(CONFIG);
    if !config.try_exists()? {
        replace(&config, template::template(games).as_bytes())?;
    }
    for game in games {
        if let Some(content) = game.content() {
            content::write_example(folder, content)?;
        }
        if let Some(library) = game.media_library() {
            content::write_first_files(folder, library.as_ref())?;
        }
    }
    messages::publish(&folder.join(LANG), games)
}
