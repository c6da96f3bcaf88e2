//! Reads text and delimited files as people really save them.
//!
//! ```
//! let text = madang_text_files::decode(b"\xB0\xA1\xBC\xF6;\xC1\xA6\xB8\xF1\r\n")?;
//! let [_commas, mut semicolons, _tabs] = madang_text_files::readings(&text);
//! assert_eq!(semicolons.next().unwrap().cells, ["가수", "제목"]);
//! # Ok::<(), madang_text_files::NotText>(())
//! ```

#![forbid(unsafe_code)]

mod delimited;
mod text;

pub use delimited::{DELIMITERS, Row, readings, write_row};
pub use text::{FileError, NotText, append, decode, line_at, read_text};
