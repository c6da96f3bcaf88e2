//! Text files as people really save them.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{EUC_KR, Encoding, UTF_8};

/// What is wrong with a file. Its `Display` is one line: the file, the line if there is one, and the cause.
#[derive(Debug, thiserror::Error)]
pub struct FileError {
    file: PathBuf,
    line: Option<usize>,
    cause: String,
}

impl FileError {
    pub(crate) fn new(file: &Path, line: Option<usize>, cause: impl Into<String>) -> Self {
        Self {
            file: file.to_owned(),
            line,
            cause: cause.into(),
        }
    }

    /// The same, with the file called `name`.
    pub(crate) fn naming(self, name: &str) -> Self {
        Self {
            file: name.into(),
            ..self
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self
            .line
            .map(|line| format!(", line {line}"))
            .unwrap_or_default();
        write!(f, "{}{line}: {}", self.file.display(), self.cause)
    }
}

/// The text of a file of at most `mebibytes`, with `\n` for its line ends.
///
/// # Errors
/// It is missing, too large, or not text in UTF-8, UTF-16 or CP949.
pub fn read_text(path: &Path, mebibytes: u64) -> Result<String, FileError> {
    let error = |cause| FileError::new(path, None, cause);
    let limit = mebibytes << 20;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length as u64 > limit => Err(error(format!(
            "it is larger than the limit of {mebibytes} MiB"
        ))),
        Ok(_) => decode(&bytes).map_err(|cause| error(cause.to_owned())),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            Err(error("there is no such file".to_owned()))
        }
        Err(cause) => Err(error(format!("cannot read it: {cause}"))),
    }
}

/// Takes what Notepad offers: UTF-8, UTF-16, and "ANSI", which on a Korean Windows is CP949.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    let unmarked = if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        EUC_KR
    };
    let (text, _, malformed) = Encoding::decode(unmarked, bytes);
    if malformed || text.contains('\0') {
        return Err("it is not text in UTF-8, UTF-16 or CP949; save it as UTF-8");
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The number of the line that holds the byte at `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}
