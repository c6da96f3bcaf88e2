//! From what someone asks for, to where it is, to when it plays. Times are in milliseconds.

/// Media that only the server's media service can find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A file of the [library](crate::MediaLibrary), exactly as an admin typed its name: it may try
    /// to lead out of the folder.
    File(String),
    /// One of the library's [numbered clips](crate::MediaLibrary::numbered_clip).
    Numbered(u32),
}

/// Where a client fetches a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// On this server. Each client makes it `http://HOST:port/path` with the host that it connected
    /// to.
    Served {
        /// The media service's port.
        port: u16,
        /// With its leading slash.
        path: String,
    },
    /// A whole `http` or `https` URL. A player is asked before their client contacts another host
    /// than the server.
    Url(String),
}

/// A stretch of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    /// Where the file is.
    pub address: Address,
    /// Where in the file the clip starts.
    pub start_ms: u64,
    /// Where in the file it ends. Without this the server cannot tell when it is over.
    pub end_ms: Option<u64>,
}

/// A clip on the server's clock. Whoever is given it, however late, sees the same moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Showing {
    /// What is left to play, as of `since_ms`.
    pub clip: Clip,
    /// When the clip's start is due, or `None` while it is paused there.
    pub since_ms: Option<u64>,
    /// The picture alone, for players who get the sound in another way.
    pub muted: bool,
}

impl Showing {
    /// `clip`, with its sound, from the moment `since_ms`.
    pub fn new(clip: Clip, since_ms: u64) -> Self {
        Self {
            clip,
            since_ms: Some(since_ms),
            muted: false,
        }
    }

    /// Where in the file it is at the server's time `now_ms`.
    pub fn position_ms(&self, now_ms: u64) -> u64 {
        self.clip.start_ms.saturating_add(
            self.since_ms
                .map_or(0, |since| now_ms.saturating_sub(since)),
        )
    }

    /// Whether it has reached the clip's end.
    pub fn is_over(&self, now_ms: u64) -> bool {
        self.clip
            .end_ms
            .is_some_and(|end| self.position_ms(now_ms) >= end)
    }
}

/// The milliseconds in `90`, `1:30`, `1:30.5` or `0:01:30`.
pub fn parse_position(text: &str) -> Option<u64> {
    let number = |digits: &str| {
        digits
            .bytes()
            .all(|byte| byte.is_ascii_digit())
            .then(|| digits.parse::<u32>().ok())?
    };
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let mut seconds = 0;
    for (index, part) in whole.split(':').enumerate() {
        let part = number(part).filter(|&part| index == 0 || (index < 3 && part < 60))?;
        seconds = seconds * 60 + u64::from(part);
    }
    number(fraction)?;
    Some(seconds * 1000 + u64::from(number(&format!("{fraction:0<3}")[..3])?))
}
