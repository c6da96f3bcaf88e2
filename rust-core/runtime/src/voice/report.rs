//! What the doctor says about Discord.

use std::time::Duration;

use madang_discord::{Checkup, Discord, Trouble, Voice};
use madang_engine::Finding::{self, Bad, Good, Note};
use madang_engine::{Color, Text, text};
use tokio::time::{Instant, timeout_at};

use super::VoiceService;

/// For asking Discord about all the players together.
const TIMEOUT: Duration = Duration::from_secs(10);

impl VoiceService {
    pub(crate) async fn examine(&self) -> Vec<Finding> {
        let Some(bot) = self.bot() else {
            let mut findings = vec![Note(text!("doctor-no-token"))];
            if self.config().channel.is_some() {
                findings.push(Bad(text!("doctor-post-no-bot")));
            }
            if let Ok(count @ 1..) = self.store.debt_count().await {
                findings.push(Bad(text!("doctor-debts", count = count)));
            }
            return findings;
        };
        let checkup = bot.checkup().await;
        let channel = self.examine_channel(&checkup);
        let mut findings = examine_bot(checkup);
        findings.extend(channel);
        findings.extend(self.left_deaf().await.map(Bad));
        // With a refused token nobody can be found, and nobody can link.
        if !bot.is_token_refused() {
            findings.extend(self.examine_players(&bot).await);
        }
        findings
    }

    async fn examine_players(&self, bot: &Discord) -> Vec<Finding> {
        let deadline = Instant::now() + TIMEOUT;
        let mut online = self.roster.online();
        online.sort_by_key(|player| player.name.to_lowercase());
        let mut findings = Vec::new();
        for player in online {
            let Some(account) = self.account(player.id) else {
                findings.push(Note(text!("doctor-player-unlinked", player = player.name)));
                continue;
            };
            let voice = timeout_at(deadline, bot.voice(account.into())).await;
            findings.push(examine_player(player.name, voice.unwrap_or(Voice::Unknown)));
        }
        findings
    }
}

fn examine_player(player: String, voice: Voice) -> Finding {
    match voice {
        Voice::In {
            channel,
            deaf: false,
        } => Good(text!("doctor-player", player = player, channel = channel)),
        Voice::In { channel, .. } => Note(text!(
            "doctor-player-deaf",
            player = player,
            channel = channel
        )),
        Voice::Out => Note(text!("doctor-player-out", player = player)),
        Voice::Unknown => Note(text!("doctor-player-unknown", player = player)),
        Voice::Hidden => Bad(text!("doctor-player-hidden", player = player)),
        Voice::NotMember => Bad(text!("doctor-player-not-member", player = player)),
    }
}

fn examine_bot(checkup: Checkup) -> Vec<Finding> {
    let mut findings = Vec::new();
    if let Some(bot) = checkup.bot {
        findings.push(Good(text!("doctor-token", bot = bot)));
    }
    if let Some(guild) = checkup.guild {
        findings.push(Good(text!("doctor-guild", guild = guild)));
        if checkup.channels.is_empty() {
            findings.push(Bad(text!("doctor-no-channels")));
        }
    }
    if let Some(trouble) = checkup.trouble {
        let mut line = explain(trouble);
        if let Some(cause) = checkup.cause {
            line = line.and(Text::literal(format!("({cause})")).color(Color::Gray));
        }
        findings.push(Bad(line));
    }
    let (ready, barred): (Vec<_>, Vec<_>) = checkup
        .channels
        .into_iter()
        .partition(|channel| channel.missing.is_empty());
    if !ready.is_empty() {
        let names: Vec<_> = ready.into_iter().map(|channel| channel.name).collect();
        findings.push(Good(text!("doctor-channels", channels = names.join(", "))));
    }
    for channel in barred {
        findings.push(Bad(text!(
            "doctor-channel-barred",
            channel = channel.name,
            missing = channel.missing.join(", ")
        )));
    }
    if let Some(invite) = checkup.invite {
        let link = Text::literal(&invite).color(Color::Aqua).opens(invite);
        findings.push(Note(text!("doctor-invite", link = link)));
    }
    findings
}

fn explain(trouble: Trouble) -> Text {
    text!(match trouble {
        Trouble::BadToken => "doctor-bad-token",
        Trouble::Unreachable => "doctor-unreachable",
        Trouble::NotInvited => "doctor-not-invited",
        Trouble::SeveralGuilds => "doctor-several-guilds",
        Trouble::NoGateway => "doctor-no-gateway",
        Trouble::Failing => "doctor-failing",
        Trouble::Unreadable => "doctor-unreadable",
        Trouble::CommandForbidden => "doctor-no-command",
        Trouble::NoCommand => "doctor-command-pending",
        Trouble::CommandRemoved => "doctor-command-removed",
    })
}
