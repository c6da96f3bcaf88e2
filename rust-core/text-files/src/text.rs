//! From a file to its text.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// What is wrong with a file. Its `Display` is one line: the file, the line if there is one, and
/// the cause.
#[derive(Debug, thiserror::Error)]
pub struct FileError {
    file: PathBuf,
    line: Option<usize>,
    cause: String,
}

impl FileError {
    /// `cause` begins in lower case.
    pub fn new(file: &Path, line: Option<usize>, cause: impl ToString) -> Self {
        Self {
            file: file.to_owned(),
            line,
            cause: cause.to_string(),
        }
    }

    /// The cause alone, for readers who are not to see the server's paths.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

/// Bytes that are no text.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not text in UTF-8, UTF-16 or CP949; save it as UTF-8")]
pub struct NotText;

/// The text of a file of at most `mebibytes`, with `\n` for its line ends.
///
/// # Errors
/// It is missing, too large, or not text.
pub fn read_text(path: &Path, mebibytes: u64) -> Result<String, FileError> {
    let limit = mebibytes << 20;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    let text = match read {
        Ok(length) if length as u64 > limit => {
            Err(format!("it is larger than the limit of {mebibytes} MiB"))
        }
        Ok(_) => decode(&bytes).map_err(|cause| cause.to_string()),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            Err("there is no such file".to_owned())
        }
        Err(cause) => Err(format!("cannot read it: {cause}")),
    };
    text.map_err(|cause| FileError::new(path, None, cause))
}

/// The text in `bytes`, with `\n` for its line ends. A byte order mark names the encoding. Without
/// one it is guessed as a browser would for a Korean site.
///
/// # Errors
/// They are malformed in that encoding, or hold a NUL.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, _, is_malformed) = encoding_of(bytes).decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(NotText);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A file's `bytes` with `lines` after them, in the file's own encoding and with its line ends. If
/// that encoding cannot spell them, all of it becomes UTF-8.
///
/// # Errors
/// As for [`decode`].
pub fn append(bytes: &[u8], lines: &str) -> Result<Vec<u8>, NotText> {
    let is_at_line_start = decode(bytes)?.chars().next_back().is_none_or(|c| c == '\n');
    let (text, encoding, _) = encoding_of(bytes).decode(bytes);
    let mut lines = format!("{}{lines}", if is_at_line_start { "" } else { "\n" });
    if text.contains("\r\n") {
        lines = lines.replace('\n', "\r\n");
    }
    let units = lines.encode_utf16();
    let encoded = if encoding == UTF_16LE {
        units.flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        units.flat_map(u16::to_be_bytes).collect()
    } else {
        let (encoded, _, is_lossy) = encoding.encode(&lines);
        // Without the mark, Excel takes UTF-8 for the system's own encoding.
        let needs_mark = encoding == UTF_8 && bytes.is_ascii() && !lines.is_ascii();
        if is_lossy || needs_mark {
            return Ok(format!("\u{FEFF}{text}{lines}").into_bytes());
        }
        encoded.into_owned()
    };
    Ok([bytes, &encoded].concat())
}

/// A byte order mark overrules it.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// The number of the line that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count()
}
