//! What the owner decides, as far as the engine itself is concerned.

use std::sync::Arc;

use crate::rewards::{DAILY_REWARDS, REWARD_COMMANDS};
use crate::{Catalogue, Contents, Game, Language, Messages, Setting, SettingKind, Settings};

/// Everything that a reload can change.
#[derive(Clone)]
pub struct Config {
    /// The values of [`declared_settings`].
    pub settings: Settings,
    /// [`built_in_messages`], with the owner's changes.
    pub catalogue: Arc<Catalogue>,
    /// What the games have made of their data files.
    pub contents: Contents,
    /// Whether the server has a Discord bot.
    pub discord: bool,
}

impl Config {
    /// The language of the console.
    pub fn console_language(&self) -> Language {
        Language::of(self.settings.choice(&LANGUAGE))
    }
}

/// The engine's settings and those of `games`.
pub fn declared_settings(games: &[Arc<dyn Game>]) -> Vec<Setting> {
    let own = [
        LANGUAGE,
        WELCOME,
        REQUIRE_LINK,
        DISABLED_GAMES,
        ADMINS_ONLY,
        RECRUITING,
        AWAY,
        BALLOT_COUNTDOWN,
        BALLOT_LIMIT,
        REWARD_COMMANDS,
        DAILY_REWARDS,
        VIDEO_ENABLED,
    ];
    own.iter()
        .chain(games.iter().flat_map(|game| game.info().settings))
        .copied()
        .collect()
}

/// The engine's messages and those of `games`.
pub fn built_in_messages(games: &[Arc<dyn Game>]) -> Vec<Messages> {
    let own = Messages {
        ko: include_str!("../lang/ko.ftl"),
        en: include_str!("../lang/en.ftl"),
    };
    let mut all = vec![
        own,
        crate::menu::MESSAGES,
        crate::party::MESSAGES,
        crate::video::MESSAGES,
    ];
    for messages in games.iter().flat_map(|game| {
        game.shared_messages()
            .into_iter()
            .chain([game.info().messages])
    }) {
        if !all.contains(&messages) {
            all.push(messages);
        }
    }
    all
}

/// `ko` or `en`: the language of the console.
pub const LANGUAGE: Setting = Setting {
    key: "general.language",
    kind: SettingKind::Choice {
        default: "en",
        of: &["en", "ko"],
    },
    ko: "콘솔의 답, 설정 오류, 디스코드 채널에 올리는 글의 언어. 플레이어에게는 각자의 게임 언어로 보여 줍니다.",
    en: "The language of the console, of errors in this file and of the Discord channel. Players read their own client's.",
};

pub(crate) const WELCOME: Setting = Setting {
    key: "general.welcome",
    kind: SettingKind::Flag { default: true },
    ko: "접속한 플레이어에게 마당을 소개하는 한 줄을 보여 줍니다.",
    en: "Show one line about Madang to each player who joins.",
};

/// `server`, `game` or `off`: what needs a linked Discord account.
pub const REQUIRE_LINK: Setting = Setting {
    key: "discord.require-link",
    kind: SettingKind::Choice {
        default: "game",
        of: &["server", "game", "off"],
    },
    ko: "디스코드 연동이 필요한 때: server(서버에 접속할 때, OP 제외), game(헤드셋 음소거를 쓰는 게임을 할 때), off(필요 없음). \
         토큰이 없으면 적용되지 않습니다.",
    en: "What needs a linked Discord account: server (joining, operators aside), game (games that deafen) or off. \
         It has no effect without a token.",
};

/// The ids of the games that are not on offer.
pub const DISABLED_GAMES: Setting = Setting {
    key: "games.disabled",
    kind: SettingKind::List { longest: 64 },
    ko: "이 서버에서 끌 게임. 예: [\"포커\", \"섯다\"]. 저장된 판은 지우지 않습니다.",
    en: "The games that nobody may play here, such as [\"poker\", \"seotda\"]. Their saved tables are kept.",
};

pub(crate) const ADMINS_ONLY: Setting = Setting {
    key: "room.admins-only",
    kind: SettingKind::Flag { default: false },
    ko: "관리자(madang.admin)만 방을 열 수 있게 합니다.",
    en: "Let only admins (madang.admin) open rooms.",
};

pub(crate) const RECRUITING: Setting = Setting {
    key: "room.recruiting-seconds",
    kind: SettingKind::seconds(60),
    ko: "참가자를 모집하는 시간. 0이면 방장이 시작할 때까지 기다립니다.",
    en: "How long a room recruits. With 0 it waits for its host to start.",
};

pub(crate) const AWAY: Setting = Setting {
    key: "room.away-seconds",
    kind: SettingKind::seconds(60),
    ko: "접속이 끊긴 플레이어의 자리를 맡아 두는 시간. 0이면 제한이 없습니다.",
    en: "How long a player who disconnects keeps their place. 0 is no limit.",
};

pub(crate) const BALLOT_COUNTDOWN: Setting = Setting {
    key: "ballot.countdown-seconds",
    kind: SettingKind::seconds(5),
    ko: "과반이 끄덕인 뒤 통과될 때까지 반대할 수 있는 시간. 0이면 바로 통과됩니다.",
    en: "How long anyone may still object once a majority nods. With 0 it passes at once.",
};

pub(crate) const BALLOT_LIMIT: Setting = Setting {
    key: "ballot.limit-seconds",
    kind: SettingKind::seconds(30),
    ko: "투표가 결론 없이 끝나기까지의 시간. 0이면 제한이 없습니다.",
    en: "How long before a ballot ends undecided. 0 is no limit.",
};

pub(crate) const VIDEO_ENABLED: Setting = Setting {
    key: "video.enabled",
    kind: SettingKind::Flag { default: true },
    ko: "모드를 설치한 플레이어에게 영상을 보여 주고, 데이터팩에도 그렇다고 알립니다(#server mq_video_mod).",
    en: "Show video to players who have the mod, and tell datapacks so (#server mq_video_mod).",
};
