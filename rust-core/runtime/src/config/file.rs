//! `config.toml`. The server and `madang check` read it with the same code, so they cannot
//! disagree.

use std::env;
use std::path::Path;
use std::sync::Arc;

use madang_discord::{Options, TestEndpoint};
use madang_engine::{Game, Secret, Settings};
use madang_store::{MySqlUrl, Snowflake};
use madang_text_files::{FileError, decode, read_text};

use super::{keys, reader, template, values};

const TOKEN_VARIABLE: &str = "MADANG_DISCORD_TOKEN";

/// The config as it was understood. Its `Debug` shows no secret.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ConfigFile {
    pub(crate) settings: Settings,
    pub(crate) token: Option<Secret>,
    pub(crate) guild: Option<Snowflake>,
    pub(crate) test_endpoint: Option<TestEndpoint>,
    pub(crate) database: Option<MySqlUrl>,
    /// With no slash at its end.
    pub(crate) public_url: Option<String>,
}

impl ConfigFile {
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
pub(super) fn read(path: &Path, games: &[Arc<dyn Game>]) -> Result<ConfigFile, FileError> {
    let mut file = reader::parse(path, &read_text(path, 1)?, games)?;
    let token = values::token(
        &env::var_os(TOKEN_VARIABLE)
            .unwrap_or_default()
            .to_string_lossy(),
    );
    file.token = token
        .map_err(|cause| FileError::new(TOKEN_VARIABLE.as_ref(), None, format!("it {cause}")))?
        .or(file.token);
    Ok(file)
}

/// Reads a config as the server would, and lists every value as understood, one `key = value` to a
/// line. The token and the database's password are left out.
///
/// # Errors
/// The server would refuse the file, in the same words.
pub fn check_config(path: &Path, games: &[Arc<dyn Game>]) -> Result<String, FileError> {
    Ok(template::listing(&read(path, games)?, &keys::all(games)))
}

/// [`check_config`] for a file's contents, and without the environment.
pub fn check_config_bytes(bytes: &[u8], games: &[Arc<dyn Game>]) -> Result<String, FileError> {
    let path = Path::new("config.toml");
    let keys = keys::all(games);
    let text = decode(bytes).map_err(|cause| FileError::new(path, None, cause))?;
    Ok(template::listing(
        &reader::parse(path, &text, games)?,
        &keys,
    ))
}
