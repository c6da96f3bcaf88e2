//! `config.toml`. The server and `madang check` read it with the same code, so they cannot
//! disagree.

use std::env;
use std::path::Path;
use std::sync::Arc;

use madang_discord::{Options, TestEndpoint};
use madang_engine::{Game, LANGUAGE, Language, Secret, Settings, text};
use madang_store::{MySqlUrl, Snowflake};
use madang_text_files::{decode, read_text};

use super::error::{ConfigError, at, unreadable};
use super::{keys, reader, template, values};
use crate::calendar::Calendar;

const TOKEN_VARIABLE: &str = "MADANG_DISCORD_TOKEN";

/// The config as it was understood. Its `Debug` shows no secret.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ConfigFile {
    pub(crate) settings: Settings,
    pub(crate) token: Option<Secret>,
    pub(crate) guild: Option<Snowflake>,
    pub(crate) channel: Option<Snowflake>,
    pub(crate) calendar: Calendar,
    pub(crate) test_endpoint: Option<TestEndpoint>,
    pub(crate) database: Option<MySqlUrl>,
    /// With no slash at its end.
    pub(crate) public_url: Option<String>,
}

impl ConfigFile {
    pub(super) fn language(&self) -> Language {
        Language::of(self.settings.choice(&LANGUAGE))
    }

    /// What the bot runs with, if there is to be one.
    pub(super) fn bot(&self) -> Option<Options> {
        let test_endpoint = self.test_endpoint.clone();
        Some(Options {
            token: self.token.clone()?,
            guild: self.guild.map(Into::into),
            last_guild: None,
            test_endpoint,
        })
    }
}

/// Reads the file, and lets the environment's token take the place of its own.
pub(super) fn read(path: &Path, games: &[Arc<dyn Game>]) -> Result<ConfigFile, ConfigError> {
    let text = read_text(path, 1)
        .map_err(|error| ConfigError::new(&unreadable(path, &error), Language::English, games))?;
    let mut file = parse(path, &text, games)?;
    let variable = env::var_os(TOKEN_VARIABLE).unwrap_or_default();
    let token = values::token(&variable.to_string_lossy()).map_err(|cause| {
        let cause = text!("config-variable", cause = cause);
        ConfigError::new(
            &at(TOKEN_VARIABLE.as_ref(), None, cause),
            file.language(),
            games,
        )
    })?;
    file.token = token.or(file.token);
    Ok(file)
}

fn parse(path: &Path, text: &str, games: &[Arc<dyn Game>]) -> Result<ConfigFile, ConfigError> {
    reader::parse(path, text, games)
        .map_err(|mistake| ConfigError::new(&mistake, reader::language(text), games))
}

/// Reads a config as the server would, and lists every value as understood, one `key = value` to a
/// line. The token and the database's password are left out.
///
/// # Errors
/// The server would refuse the file, in the same words.
pub fn check_config(path: &Path, games: &[Arc<dyn Game>]) -> Result<String, ConfigError> {
    Ok(template::listing(&read(path, games)?, &keys::all(games)))
}

/// [`check_config`] for a file's contents, and without the environment.
pub fn check_config_bytes(bytes: &[u8], games: &[Arc<dyn Game>]) -> Result<String, ConfigError> {
    let path = Path::new("config.toml");
    let text = decode(bytes).map_err(|cause| {
        let cause = text!("config-unreadable", cause = cause.to_string());
        ConfigError::new(&at(path, None, cause), Language::English, games)
    })?;
    Ok(template::listing(
        &parse(path, &text, games)?,
        &keys::all(games),
    ))
}
