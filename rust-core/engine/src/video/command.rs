//! `/madang video`.

use std::collections::BTreeSet;

use super::sync::{PendingVideo, Recipients};
use super::{Address, Clip, Showing, Source, VideoSync, parse_position};
use crate::config::VIDEO_ENABLED;
use crate::context::Context;
use crate::{Arguments, Command, Name, Sender, Text, text};

const PLAY: Name = Name::new("play", "재생");
const PAUSE: Name = Name::new("pause", "일시정지");
const RESUME: Name = Name::new("resume", "계속");
const SEEK: Name = Name::new("seek", "이동");
const STOP: Name = Name::new("stop", "정지");

pub(crate) const COMMAND: Command = Command::madang("video", "영상")
    .taking(Arguments::WordsThenPlayers(&[
        PLAY, PAUSE, RESUME, SEEK, STOP,
    ]))
    .for_admins()
    .on_console();

impl VideoSync {
    pub(crate) fn run_command(
        &mut self,
        context: &mut Context,
        sender: Sender,
        arguments: &str,
    ) -> Result<(), Text> {
        if !context.config.settings.flag(&VIDEO_ENABLED) {
            return Err(text!("video-disabled"));
        }
        let now = context.now_ms;
        let (verb, rest) = first_word(arguments);
        let news = if PLAY.is(verb) {
            return self.play(context, sender, rest);
        } else if PAUSE.is(verb) {
            for showing in self.showings(context, sender, rest)? {
                showing.clip.start_ms = showing.position_ms(now);
                showing.since_ms = None;
            }
            text!("video-paused")
        } else if RESUME.is(verb) {
            for showing in self.showings(context, sender, rest)? {
                showing.since_ms.get_or_insert(now);
            }
            text!("video-resumed")
        } else if SEEK.is(verb) {
            let (players, time) = last_word(rest);
            let position =
                parse_position(time).ok_or_else(|| text!("video-bad-time", time = time))?;
            let showings = self.showings(context, sender, players)?;
            if showings
                .iter()
                .any(|showing| showing.clip.end_ms.is_some_and(|end| end <= position))
            {
                return Err(text!("video-past-the-end"));
            }
            for showing in showings {
                showing.clip.start_ms = position;
                showing.since_ms = showing.since_ms.and(Some(now));
            }
            text!("video-moved", time = time)
        } else if STOP.is(verb) {
            if !self.is_busy() {
                return Err(text!("video-nothing-on"));
            }
            self.dismiss(&recipients(context, sender, rest)?);
            text!("video-stopped")
        } else {
            return Err(text!("video-usage"));
        };
        context.tell(sender, &news.notice());
        Ok(())
    }

    fn play(&mut self, context: &mut Context, sender: Sender, arguments: &str) -> Result<(), Text> {
        let (players, rest) = first_word(arguments);
        // A file's name may hold spaces, so only a last word that reads as a time is taken for one.
        let (what, from_ms) = match last_word(rest) {
            (what, time) if !what.is_empty() => {
                parse_position(time).map_or((rest, 0), |from| (what, from))
            }
            _ => (rest, 0),
        };
        let what = what.trim_matches('"');
        if what.is_empty() {
            return Err(text!("video-usage"));
        }
        let pending = PendingVideo {
            recipients: recipients(context, sender, players)?,
            sender,
            from_ms,
        };
        match what.split_once("://") {
            Some((scheme, _))
                if ["http", "https"]
                    .iter()
                    .any(|known| scheme.eq_ignore_ascii_case(known)) =>
            {
                self.start_clip(
                    context,
                    Clip {
                        address: Address::Url(what.to_owned()),
                        start_ms: 0,
                        end_ms: None,
                    },
                    pending,
                )
            }
            Some(_) => Err(text!("video-not-http")),
            None => {
                context.tell(sender, &text!("video-preparing").notice());
                self.request(context, Source::File(what.to_owned()), pending);
                Ok(())
            }
        }
    }

    /// What any of these players is watching, or everything when none is named. A video is never
    /// split among its recipients.
    fn showings(
        &mut self,
        context: &Context,
        sender: Sender,
        players: &str,
    ) -> Result<Vec<&mut Showing>, Text> {
        let named = recipients(context, sender, players)?;
        let concerned = self.active.iter_mut().filter(|video| match &named {
            Recipients::AllBut(_) => true,
            Recipients::Only(players) => players.iter().any(|&player| video.recipients.has(player)),
        });
        let showings = concerned.map(|video| &mut video.showing);
        Some(showings.collect::<Vec<_>>())
            .filter(|found| !found.is_empty())
            .ok_or_else(|| text!("video-nothing-on"))
    }
}

/// `@a` or nothing for everyone, or names and `@s` with commas between them.
fn recipients(context: &Context, sender: Sender, players: &str) -> Result<Recipients, Text> {
    if ["", "@a"].contains(&players) {
        return Ok(Recipients::EVERYONE);
    }
    let find = |name: &str| match sender {
        Sender::Player(player) if name == "@s" => Some(player),
        _ => context
            .players
            .iter()
            .find(|(_, player)| player.name.eq_ignore_ascii_case(name))
            .map(|(&id, _)| id),
    };
    let players = players
        .split(',')
        .map(|name| find(name.trim()).ok_or_else(|| text!("video-no-player", name = name)));
    players
        .collect::<Result<BTreeSet<_>, _>>()
        .map(Recipients::Only)
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(' ')
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

fn last_word(line: &str) -> (&str, &str) {
    line.rsplit_once(' ')
        .map_or(("", line), |(rest, word)| (rest.trim_end(), word))
}
