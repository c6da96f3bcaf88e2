//! A room that is recruiting.

use super::Verb;
use super::party::{Member, Party, Presence};
use crate::config::REQUIRE_LINK;
use crate::stage::Stage;
use crate::{
    About, Bar, BarColor, Color, Language, Permission, PlayerId, Sound, Text, Timer, View, text,
};

impl Member {
    /// # Errors
    /// The refusal for a player who may not play this game.
    pub(super) fn enrol(stage: &Stage, about: &About, player: PlayerId) -> Result<Self, Text> {
        let online = stage
            .players
            .get(&player)
            .ok_or_else(|| text!("command-players-only"))?;
        let config = &stage.config;
        if about.deafens
            && config.discord
            && config.settings.choice(&REQUIRE_LINK) != "off"
            && !online.linked
        {
            let link = text!("room-link-button")
                .color(Color::Green)
                .button("madang link");
            return Err(text!("room-needs-link", game = about.name(), link = link));
        }
        Ok(Self {
            player,
            name: online.name.clone(),
            presence: Presence::Here,
            view: View::default(),
        })
    }
}

impl Party {
    pub(super) fn button(&self, verb: Verb, color: Color) -> Text {
        let command = verb.command(self.about);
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
            game = self.terms.name.clone(),
            join = join
        )
        .notice()
    }

    pub(super) fn invite(&self, stage: &mut Stage, player: PlayerId) {
        if stage
            .players
            .get(&player)
            .is_some_and(|player| player.permissions.allow(Permission::Play))
        {
            stage.tell(player, &self.invitation());
            stage.sound(player, Sound::Attention);
        }
    }

    pub(super) fn tell_host_it_is_open(&self, stage: &mut Stage) {
        let start = self.button(Verb::Start, Color::Green);
        let stop = self.button(Verb::Stop, Color::Gray);
        let message = if self.uninvited.is_empty() {
            "room-opened"
        } else {
            "room-opened-again"
        };
        stage.tell(
            self.host,
            &text!(
                message,
                game = self.terms.name.clone(),
                start = start,
                stop = stop
            )
            .notice(),
        );
        self.terms
            .notes
            .iter()
            .for_each(|note| stage.tell(self.host, &note.clone().notice()));
    }

    /// # Errors
    /// The refusal for a player who may not play, or for whom there is no place.
    pub(super) fn admit(&mut self, stage: &mut Stage, player: PlayerId) -> Result<(), Text> {
        if self.is_full() {
            return Err(text!("room-full", most = *self.terms.players.end()));
        }
        self.members.push(Member::enrol(stage, self.about, player)?);
        let joined = text!(
            "room-joined",
            player = self.name(player),
            count = self.members.len()
        )
        .notice();
        let readers = if self.allows(stage, player, "join") {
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
            stage.tell(
                member,
                &Text::join([joined.clone()].into_iter().chain(button), " "),
            );
            stage.sound(member, Sound::Yes);
        }
        // The host may be away, with nobody until now to take over.
        self.set_presence(stage, player, Presence::Here);
        Ok(())
    }

    /// # Errors
    /// Why the game cannot start yet.
    pub(super) fn numbers(&self, least: usize) -> Result<(), Text> {
        if self.present().count() < least {
            Err(text!("room-too-few", least = least))
        } else {
            Ok(())
        }
    }

    pub(super) fn lobby_view(&self, timer: Option<Timer>) -> View {
        let text = text!(
            "room-recruiting",
            game = self.terms.name.clone(),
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
