//! The data folder: what the first start puts there, and what the owner has made of it.

mod content;
mod identity;
pub(crate) mod lang;
mod lock;
mod text_file;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use lock::FolderLock;
use madang_engine::{Catalogue, Contents, Game, LANGUAGE, Language};
use madang_quiz::FIRST_LIST;
use madang_store::Location;
pub use text_file::{FileError, read_text};
pub(crate) use text_file::{decode, line_at};

use crate::config::{self, ConfigFile};
use crate::{StartError, songs};

/// This server's id in `madang.db`. The file is its alone, so the debts there are ours wherever the folder is moved.
pub(crate) const LOCAL_SERVER: &str = "local";

/// Madang's own folder.
#[derive(Clone)]
pub(crate) struct Folder(PathBuf);

/// All that the owner has decided, as it was read at one moment.
pub(crate) struct Decisions {
    pub(crate) file: ConfigFile,
    pub(crate) catalogue: Arc<Catalogue>,
    pub(crate) contents: Contents,
}

impl Folder {
    /// Makes the folder if it is missing, and keeps every other Madang out of it.
    pub(crate) fn lock(path: &Path) -> Result<(Self, FolderLock), StartError> {
        let folder = Self(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
        match fs::create_dir_all(&folder.0).and_then(|()| FolderLock::take(&folder.0)) {
            Ok(Some(lock)) => Ok((folder, lock)),
            Ok(None) => Err(StartError(format!(
                "Another Madang is using {}. Stop that server first, or give this one a folder of \
                 its own.",
                folder.0.display()
            ))),
            Err(cause) => Err(folder.unwritable(&cause)),
        }
    }

    /// Makes whatever is missing in the folder, and proves that it can be written.
    pub(crate) fn furnish(&self, games: &[Arc<dyn Game>]) -> Result<(), StartError> {
        self.write_missing_files(games)
            .map_err(|cause| self.unwritable(&cause))
    }

    pub(crate) fn join(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub(crate) fn database_file(&self) -> PathBuf {
        self.join("madang.db")
    }

    /// Where the other plugins' folders are.
    pub(crate) fn parent(&self) -> &Path {
        self.0.parent().unwrap_or(&self.0)
    }

    /// Reads the config, the messages and the games' files. The error is one line that names the file, the line and
    /// the cause.
    pub(crate) fn read(&self, games: &[Arc<dyn Game>]) -> Result<Decisions, String> {
        let mut decisions = self.read_settings(games)?;
        games
            .iter()
            .try_for_each(|game| self.read_content(game.as_ref(), &mut decisions))?;
        Ok(decisions)
    }

    /// As [`Self::read`], but a mistake in one game's files does not keep every game from starting.
    pub(crate) fn read_at_start(&self, games: &[Arc<dyn Game>]) -> Result<Decisions, String> {
        let mut decisions = self.read_settings(games)?;
        for game in games {
            if let Err(mistake) = self.read_content(game.as_ref(), &mut decisions) {
                tracing::error!(
                    "{mistake}. Only the built-in content is used until you fix it and type /madang reload."
                );
                decisions
                    .contents
                    .read(game.as_ref(), &[])
                    .expect("built-in content is sound");
            }
        }
        Ok(decisions)
    }

    fn read_settings(&self, games: &[Arc<dyn Game>]) -> Result<Decisions, String> {
        let file =
            config::read(&self.join("config.toml"), games).map_err(|error| error.to_string())?;
        let catalogue = Arc::new(lang::read(&self.join("lang"), games)?);
        Ok(Decisions {
            file,
            catalogue,
            contents: Contents::default(),
        })
    }

    fn read_content(&self, game: &dyn Game, decisions: &mut Decisions) -> Result<(), String> {
        let Some(content) = game.content() else {
            return Ok(());
        };
        let language = Language::of(decisions.file.settings.choice(&LANGUAGE));
        let outcome = decisions
            .contents
            .read(game, &content::files(&self.0, content)?);
        outcome.map_err(|mistake| {
            decisions
                .catalogue
                .plain(&mistake, language)
                .trim_end_matches('.')
                .to_owned()
        })
    }

    /// Where the database is, and what this server is called in it.
    pub(crate) fn database(&self, file: &ConfigFile) -> Result<(Location, String), StartError> {
        let Some(url) = file.database.clone() else {
            return Ok((
                Location::File(self.database_file()),
                LOCAL_SERVER.to_owned(),
            ));
        };
        let server = identity::of_server(&self.join("server-id"))
            .map_err(|cause| self.unwritable(&cause))?;
        Ok((Location::MySql(url), server))
    }

    fn write_missing_files(&self, games: &[Arc<dyn Game>]) -> io::Result<()> {
        tempfile::tempfile_in(&self.0)?;
        let config = self.join("config.toml");
        if !config.try_exists()? {
            replace(&config, config::template(games).as_bytes())?;
        }
        let list = self.join(songs::LIST);
        if !list.try_exists()? {
            fs::create_dir_all(self.join("quiz"))?;
            replace(&list, FIRST_LIST.as_bytes())?;
        }
        games
            .iter()
            .filter_map(|game| game.content())
            .try_for_each(|content| content::furnish(&self.0, content))?;
        lang::publish(&self.join("lang"), games)
    }

    fn unwritable(&self, cause: &io::Error) -> StartError {
        let folder = self.0.display();
        StartError(format!(
            "Cannot write to {folder}: {cause}. Make it a folder that the server's user may write to."
        ))
    }
}

/// Writes a file so that a crash leaves either the old one or the new.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Opened by us, since `tempfile` would make it readable by the server's user alone.
    let mut draft = tempfile::Builder::new()
        .suffix(".tmp")
        .make_in(path.parent().unwrap_or(path), |name| {
            fs::File::create_new(name)
        })?;
    draft.write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path().persist(path)?)
}
