//! The messages on the video channel: a version byte, a kind byte, then big-endian fields.
//!
//! A reader ignores trailing bytes and kinds that it does not know, so only a change of meaning
//! needs a new version.

use super::{Address, Clip, Showing};

/// The plugin channel, in both directions.
pub const CHANNEL: &str = "madang:video";
const VERSION: u8 = 1;

/// From the server. Every time is in milliseconds on the server's clock, but for `asked_ms`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum ToClient {
    /// All that the client should be doing, in place of whatever it was told before.
    Programme { sent_ms: u64, programme: Programme },
    /// The answer to [`ToServer::AskTime`], with when the question came and when the answer left.
    Time {
        asked_ms: u64,
        received_ms: u64,
        sent_ms: u64,
    },
}

/// What one player should be seeing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Programme {
    /// What is on.
    pub showing: Option<Showing>,
    /// What to fetch ahead.
    pub next: Option<Clip>,
}

/// From a client.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum ToServer {
    /// Asks for the server's time. `asked_ms` is on the client's clock, and comes back as it is.
    AskTime { asked_ms: u64 },
}

/// Why a payload was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PayloadError {
    /// Its sender speaks another version.
    #[error("the payload is of version {0}")]
    Version(u8),
    /// It is cut off, malformed, or of a kind from a later release.
    #[error("the payload is unreadable")]
    Unreadable,
}

impl ToClient {
    /// Its bytes.
    pub fn encode(&self) -> Vec<u8> {
        match self {
            Self::Programme { sent_ms, programme } => {
                encode(0, &[sent_ms, &programme.showing, &programme.next])
            }
            Self::Time {
                asked_ms,
                received_ms,
                sent_ms,
            } => encode(1, &[asked_ms, received_ms, sent_ms]),
        }
    }

    /// # Errors
    /// The bytes are no such message.
    pub fn decode(bytes: &[u8]) -> Result<Self, PayloadError> {
        decode(bytes, |kind, rest| match kind {
            0 => Some(Self::Programme {
                sent_ms: take(rest)?,
                programme: Programme {
                    showing: take(rest)?,
                    next: take(rest)?,
                },
            }),
            1 => Some(Self::Time {
                asked_ms: take(rest)?,
                received_ms: take(rest)?,
                sent_ms: take(rest)?,
            }),
            _ => None,
        })
    }
}

impl ToServer {
    /// Its bytes.
    pub fn encode(&self) -> Vec<u8> {
        let Self::AskTime { asked_ms } = self;
        encode(0, &[asked_ms])
    }

    /// # Errors
    /// The bytes are no such message.
    pub fn decode(bytes: &[u8]) -> Result<Self, PayloadError> {
        decode(bytes, |kind, rest| {
            (kind == 0).then_some(Self::AskTime {
                asked_ms: take(rest)?,
            })
        })
    }
}

fn encode(kind: u8, fields: &[&dyn Field]) -> Vec<u8> {
    let mut bytes = vec![VERSION, kind];
    for field in fields {
        field.put(&mut bytes);
    }
    bytes
}

fn decode<T>(
    bytes: &[u8],
    read: impl FnOnce(u8, &mut &[u8]) -> Option<T>,
) -> Result<T, PayloadError> {
    match bytes {
        [VERSION, kind, rest @ ..] => read(*kind, &mut &*rest).ok_or(PayloadError::Unreadable),
        [] | [VERSION] => Err(PayloadError::Unreadable),
        [version, ..] => Err(PayloadError::Version(*version)),
    }
}

fn take<T: Field>(rest: &mut &[u8]) -> Option<T> {
    T::take(rest)
}

trait Field {
    fn put(&self, bytes: &mut Vec<u8>);

    fn take(rest: &mut &[u8]) -> Option<Self>
    where
        Self: Sized;
}

macro_rules! number_fields {
    ($($number:ty),*) => {$(
        impl Field for $number {
            fn put(&self, bytes: &mut Vec<u8>) {
                bytes.extend(self.to_be_bytes());
            }

            fn take(rest: &mut &[u8]) -> Option<Self> {
                Some(Self::from_be_bytes(rest.split_off(..size_of::<Self>())?.try_into().ok()?))
            }
        }
    )*};
}
number_fields!(u16, u64);

impl Field for bool {
    fn put(&self, bytes: &mut Vec<u8>) {
        bytes.push((*self).into());
    }

    fn take(rest: &mut &[u8]) -> Option<Self> {
        (*rest.split_off_first()?).try_into().ok()
    }
}

/// Its length, then its UTF-8. No address comes near the 64 KiB at which it is cut.
impl Field for String {
    fn put(&self, bytes: &mut Vec<u8>) {
        let length = self.floor_char_boundary(u16::MAX.into());
        (length as u16).put(bytes);
        bytes.extend(&self.as_bytes()[..length]);
    }

    fn take(rest: &mut &[u8]) -> Option<Self> {
        let length = usize::from(take::<u16>(rest)?);
        Self::from_utf8(rest.split_off(..length)?.to_vec()).ok()
    }
}

impl<T: Field> Field for Option<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.is_some().put(bytes);
        if let Some(value) = self {
            value.put(bytes);
        }
    }

    fn take(rest: &mut &[u8]) -> Option<Self> {
        if take(rest)? {
            take(rest).map(Some)
        } else {
            Some(None)
        }
    }
}

impl Field for Clip {
    fn put(&self, bytes: &mut Vec<u8>) {
        let (port, text) = match &self.address {
            Address::Served { port, path } => (Some(*port), path),
            Address::Url(url) => (None, url),
        };
        for field in [&port as &dyn Field, text, &self.start_ms, &self.end_ms] {
            field.put(bytes);
        }
    }

    fn take(rest: &mut &[u8]) -> Option<Self> {
        let address = match take(rest)? {
            Some(port) => Address::Served {
                port,
                path: take(rest)?,
            },
            None => Address::Url(take(rest)?),
        };
        Some(Self {
            address,
            start_ms: take(rest)?,
            end_ms: take(rest)?,
        })
    }
}

impl Field for Showing {
    fn put(&self, bytes: &mut Vec<u8>) {
        for field in [&self.clip as &dyn Field, &self.since_ms, &self.muted] {
            field.put(bytes);
        }
    }

    fn take(rest: &mut &[u8]) -> Option<Self> {
        Some(Self {
            clip: take(rest)?,
            since_ms: take(rest)?,
            muted: take(rest)?,
        })
    }
}
