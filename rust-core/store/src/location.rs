//! Where the database is.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use madang_base::Secret;
use sqlx::mysql::MySqlConnectOptions;

use crate::{Error, TlsFault};

/// Where the database is. Its `Display` and `Debug` show no password.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    /// An SQLite file, which is made if it is missing.
    File(PathBuf),
    /// A MySQL or MariaDB database, which must exist.
    MySql(MySqlUrl),
}

impl Location {
    /// One line on `error`, with what to do about it.
    pub fn explain(&self, error: &Error) -> String {
        let advice = match (error, self) {
            (Error::Newer { .. }, _) => "It was left untouched: update Madang.",
            (Error::Corrupt(_), Self::File(_)) => {
                "It was left untouched: restore a backup, or move the file away."
            }
            (Error::Corrupt(_), Self::MySql(_)) => {
                "It was left untouched: restore a backup, or use an empty database."
            }
            (Error::Down(cause), Self::File(_)) if cause.contains("locked") => {
                "Close the program that has the file open for writing."
            }
            (Error::Down(_), Self::File(_)) => {
                "Check the disk's free space and the file's permissions."
            }
            (Error::Down(_), Self::MySql(_)) => {
                "Check that it is running, and `storage.url` in config.toml."
            }
            (Error::Tls(TlsFault::OldCertificate), _) => {
                "Give the database a version 3 certificate. If nobody can listen in on the way to \
                 it, adding ?ssl-mode=disabled to `storage.url` also works."
            }
            (Error::Tls(TlsFault::WrongName), _) => {
                "The certificate that MySQL makes for itself names no host: with that one, write \
                 ssl-mode=verify_ca in `storage.url`."
            }
            (Error::Tls(TlsFault::UnknownIssuer), _) => {
                "Name its authority's certificate with ssl-ca=FILE in `storage.url`. MySQL keeps \
                 its own as ca.pem in its data folder."
            }
            (Error::Refused(_), _) => "Please report this as a bug.",
        };
        format!("Cannot use the database {self}: {error}. {advice}")
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::MySql(url) => url.fmt(f),
        }
    }
}

/// `mysql://user:password@host:port/database`. Its `Display` and `Debug` show no password.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MySqlUrl {
    url: Secret,
    shown: String,
}

/// A text is no [`MySqlUrl`]. The error does not repeat it, as it may hold a password.
#[derive(Debug, thiserror::Error)]
#[error(
    "must look like \"mysql://user:password@host:3306/database\", or be empty for the file madang.db"
)]
pub struct UrlError;

impl MySqlUrl {
    pub(crate) fn options(&self) -> Result<MySqlConnectOptions, sqlx::Error> {
        self.url.expose().parse()
    }
}

impl FromStr for MySqlUrl {
    type Err = UrlError;

    fn from_str(text: &str) -> Result<Self, UrlError> {
        let (scheme, rest) = text
            .trim()
            .trim_start_matches("jdbc:")
            .split_once("://")
            .ok_or(UrlError)?;
        let (credentials, address) = rest.rsplit_once('@').ok_or(UrlError)?;
        let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
        let known = ["mysql", "mariadb"]
            .iter()
            .any(|known| scheme.eq_ignore_ascii_case(known));
        if !known || user.is_empty() || user.contains(['/', '?', '#']) {
            return Err(UrlError);
        }
        // Hosting panels hand out passwords with these in them. Unescaped, a part would be taken
        // for the host, and shown.
        let password = password
            .replace('/', "%2F")
            .replace('?', "%3F")
            .replace('#', "%23");
        let url = format!("mysql://{user}:{password}@{address}");
        let options: MySqlConnectOptions = url.parse().map_err(|_| UrlError)?;
        let database = options.get_database().ok_or(UrlError)?;
        let shown = format!(
            "mysql://{}:{}/{database}",
            options.get_host(),
            options.get_port()
        );
        Ok(Self {
            url: Secret::new(url),
            shown,
        })
    }
}

impl fmt::Display for MySqlUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown)
    }
}

#[cfg(test)]
mod tests {
    use super::MySqlUrl;

    #[test]
    fn a_url_is_shown_without_its_password() {
        for text in [
            "mysql://madang:hunter2@db.example:3306/games",
            " mariadb://madang:hunter2@db.example/games?ssl-mode=required ",
            "jdbc:mysql://madang:12/hunter2?#@:@db.example/games",
        ] {
            let url: MySqlUrl = text.parse().unwrap();
            assert_eq!(url.to_string(), "mysql://db.example:3306/games");
            assert!(!format!("{url:?}").contains("hunter2"));
        }
    }

    #[test]
    fn a_url_needs_mysql_a_user_and_a_database() {
        for text in [
            "postgres://madang:pw@db.example/games",
            "mysql://madang:pw@db.example",
            "mysql://madang:pw@db.example:port/games",
            "jdbc:mysql://db.example/games?user=madang&password=p@w/d",
            "madang.db",
        ] {
            assert!(text.parse::<MySqlUrl>().is_err(), "{text}");
        }
    }
}
