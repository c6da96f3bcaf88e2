//! The hello by which a client says that it has the mod: both the sending and the reading of it.

use crate::Ticks;

pub(crate) const CHANNEL: &str = "mq_video_mod:hello";
/// One VarInt: the version.
const BODY: &[u8] = &[1];
const VARINT_MOST_BYTES: usize = 5;

/// A pack's login resets the score at some time after the join, and it must be back within 5 s even
/// over a slow link.
const RESEND: Ticks = Ticks::seconds(3);

/// The route for a server that runs only the datapack. A failed `/trigger` is a red line in chat,
/// and every command counts toward a spam kick, so it is sent once, when the pack has had time to
/// enable it.
const TRIGGER: &str = "trigger mq_video_mod set 1";
const TRIGGER_DELAY: Ticks = Ticks::seconds(3);

/// Whether `body` is a hello: empty, or a VarInt of any version, followed by anything.
pub(crate) fn is_hello(body: &[u8]) -> bool {
    body.is_empty()
        || body
            .iter()
            .take(VARINT_MOST_BYTES)
            .any(|byte| byte & 0x80 == 0)
}

/// What a client should send now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Greeting {
    /// A plugin message.
    Payload {
        channel: &'static str,
        data: &'static [u8],
    },
    /// A command, with no slash.
    Command(&'static str),
}

/// The client's schedule of hellos.
#[derive(Clone, Debug)]
pub struct Greeter {
    trigger_route: bool,
    since_join: u32,
    since_hello: Option<u32>,
}

impl Greeter {
    /// With `trigger_route`, a server that does not know the channel is sent `/trigger` instead.
    pub fn new(trigger_route: bool) -> Self {
        Self {
            trigger_route,
            since_join: 0,
            since_hello: None,
        }
    }

    /// The client has joined a server.
    pub fn joined(&mut self) {
        *self = Self::new(self.trigger_route);
    }

    /// One client tick on a server, which has or has not registered the channel so far.
    pub fn tick(&mut self, channel_known: bool) -> Option<Greeting> {
        self.since_join = self.since_join.saturating_add(1);
        if !channel_known {
            return (self.trigger_route && self.since_join == TRIGGER_DELAY.0)
                .then_some(Greeting::Command(TRIGGER));
        }
        let since_hello = self.since_hello.map_or(0, |ticks| (ticks + 1) % RESEND.0);
        self.since_hello = Some(since_hello);
        (since_hello == 0).then_some(Greeting::Payload {
            channel: CHANNEL,
            data: BODY,
        })
    }
}
