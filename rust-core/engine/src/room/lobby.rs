//! A room that is recruiting.

use super::state::{Member, Presence, RoomState};
use super::{LobbyRules, Verb};
use crate::config::REQUIRE_LINK;
use crate::context::Context;
use crate::{Bar, BarColor, Color, GameInfo, Language, PlayerId, Sound, Text, Timer, View, text};

impl Member {
    /// # Errors
    /// The refusal for a player who may not play in such a room.
    pub(super) fn enrol(
        context: &Context,
        info: &GameInfo,
        lobby_rules: &LobbyRules,
        player: PlayerId,
    ) -> Result<Self, Text> {
        let member = Self::spectator(context, info, player)?;
        let config = &context.config;
        if lobby_rules.deafens
            && config.discord
            && config.settings.choice(&REQUIRE_LINK) != "off"
            && !context.players[&player].linked
        {
            let link = text!("room-link-button")
                .color(Color::Green)
                .button("madang link");
            return Err(text!("room-needs-link", game = info.name(), link = link));
        }
        Ok(member)
    }

    /// # Errors
    /// The refusal for a player from whom the game is withheld.
    pub(super) fn spectator(
        context: &Context,
        info: &GameInfo,
        player: PlayerId,
    ) -> Result<Self, Text> {
        context.may_play(player, info)?;
        Ok(Self {
            player,
            name: context.players[&player].name.clone(),
            presence: Presence::Here,
            view: View::default(),
        })
    }
}

impl RoomState {
    pub(super) fn button(&self, verb: Verb, color: Color) -> Text {
        let command = verb.command(self.info);
        let line = format!("{} {}", command.words(Language::English), self.number);
        text!(format!("{}-button", command.id))
            .color(color)
            .button(line)
            .hover(command.usage())
    }

    pub(super) fn invitation(&self) -> Text {
        let join = self.button(Verb::Join, Color::Green);
        text!(
            "room-invitation",
            host = self.name(self.host),
            game = self.lobby_rules.name.clone(),
            join = join
        )
        .notice()
    }

    pub(super) fn invite(&self, context: &mut Context, player: PlayerId) {
        if !self.kicked.contains(&player) && context.may_play(player, self.info).is_ok() {
            context.tell(player, &self.invitation());
            context.sound(player, Sound::Attention);
        }
    }

    pub(super) fn tell_host_it_is_open(&self, context: &mut Context) {
        let start = self.button(Verb::Start, Color::Green);
        let stop = self.button(Verb::Stop, Color::Gray);
        let message = if self.uninvited.is_empty() {
            "room-opened"
        } else {
            "room-opened-again"
        };
        context.tell(
            self.host,
            &text!(
                message,
                game = self.lobby_rules.name.clone(),
                start = start,
                stop = stop
            )
            .notice(),
        );
        for note in &self.lobby_rules.notes {
            context.tell(self.host, &note.clone().notice());
        }
    }

    /// # Errors
    /// The refusal for a player who may not play, or for whom there is no place.
    pub(super) fn admit(&mut self, context: &mut Context, player: PlayerId) -> Result<(), Text> {
        if self.is_full() {
            return Err(text!("room-full", most = *self.lobby_rules.players.end()));
        }
        self.members.push(Member::enrol(
            context,
            self.info,
            &self.lobby_rules,
            player,
        )?);
        let count = self.members.len();
        let readers = if self.allows(context, player, "join") {
            self.others(None)
        } else {
            vec![player]
        };
        for member in readers {
            let button = match member {
                _ if self.is_full() => None,
                _ if member == self.host => Some(self.button(Verb::Start, Color::Green)),
                _ if member == player => Some(self.button(Verb::Leave, Color::Gray)),
                _ => None,
            };
            let joined = if member == player {
                text!("room-you-joined", count = count)
            } else {
                text!("room-joined", player = self.name(player), count = count)
            };
            if self.lobby_rules.has_screen && context.abilities.screens {
                context.action_bar(member, &joined);
            } else {
                let line = Text::join([joined.notice()].into_iter().chain(button), " ");
                context.tell(member, &line);
            }
            context.sound(member, Sound::Yes);
        }
        // The host may be away, with nobody until now to take over.
        self.set_presence(context, player, Presence::Here);
        Ok(())
    }

    /// # Errors
    /// Why the game cannot start yet.
    pub(super) fn require_present(&self, least: usize) -> Result<(), Text> {
        if self.present().count() < least {
            Err(text!("room-too-few", least = least))
        } else {
            Ok(())
        }
    }

    pub(super) fn lobby_view(&self, timer: Option<Timer>) -> View {
        let text = text!(
            "room-recruiting",
            game = self.lobby_rules.name.clone(),
            count = self.members.len()
        );
        View {
            bar: Some(Bar {
                text,
                color: BarColor::Blue,
                timer,
            }),
            ..View::default()
        }
    }
}
