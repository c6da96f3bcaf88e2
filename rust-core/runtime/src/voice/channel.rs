//! The owner's Discord channel for invitations and results.

use madang_discord::Checkup;
use madang_engine::Finding::{self, Bad, Good};
use madang_engine::{Abilities, GameResult, Text, text};

use super::VoiceService;

impl VoiceService {
    /// Posts `text`, if there is a bot and a channel. It never waits.
    pub(crate) fn announce(&self, text: &Text) {
        let config = self.config();
        if let Some(channel) = config.channel
            && let Some(bot) = self.bot()
        {
            let line = config
                .catalogue
                .render(text, config.language, Abilities::default());
            bot.post(channel, &line.plain_without_buttons());
        }
    }

    /// Posts the result of a game, if it was a ranked one between people.
    pub(crate) fn announce_result(&self, result: &GameResult) {
        if !result.ranked || result.standings.len() < 2 {
            return;
        }
        let game = text!(format!("{}-name", result.game));
        let mut standings: Vec<_> = result.standings.iter().collect();
        standings.sort_by_key(|standing| standing.place);
        let line = if standings.iter().any(|standing| standing.won) {
            let places = standings.iter().map(|it| {
                text!(
                    "post-place",
                    place = it.place,
                    player = Text::name(&it.name)
                )
            });
            text!(
                "post-result",
                game = game,
                places = Text::join(places, " · ")
            )
        } else {
            let names = standings.iter().map(|it| Text::name(&it.name));
            text!("post-draw", game = game, players = Text::join(names, " · "))
        };
        self.announce(&line);
    }

    /// Nothing, unless the owner has named a channel and the bot has found its guild.
    pub(super) fn examine_channel(&self, checkup: &Checkup) -> Option<Finding> {
        let id = self.config().channel?;
        checkup.guild.as_ref()?;
        Some(match checkup.text_channels.get(&id) {
            None => Bad(text!("doctor-post-no-channel")),
            Some(channel) if channel.missing.is_empty() => {
                Good(text!("doctor-post", channel = &*channel.name))
            }
            Some(channel) => Bad(text!(
                "doctor-post-barred",
                channel = &*channel.name,
                missing = channel.missing.join(", ")
            )),
        })
    }
}
