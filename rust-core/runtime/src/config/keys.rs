//! Every key of the config: the runtime's own, and those that the engine and the games declare.

use std::sync::Arc;

use madang_engine::{Game, Setting, declared_settings};

use crate::media::PORT;

#[derive(Clone, Copy)]
pub(super) enum Key {
    Token,
    Guild,
    Channel,
    TimeZone,
    StorageUrl,
    PublicUrl,
    TestEndpoint,
    TestCa,
    Declared(Setting),
}

/// Section by section, in the order of the template.
pub(super) fn all(games: &[Arc<dyn Game>]) -> Vec<Key> {
    let own = [
        Key::Token,
        Key::Guild,
        Key::Channel,
        Key::TestEndpoint,
        Key::TestCa,
        Key::StorageUrl,
        Key::Declared(PORT),
        Key::PublicUrl,
    ];
    let mut keys: Vec<_> = own
        .into_iter()
        .chain(declared_settings(games).into_iter().map(Key::Declared))
        .chain([Key::TimeZone])
        .collect();
    let sections: Vec<_> = keys.iter().map(|key| key.parts().0).collect();
    keys.sort_by_key(|key| {
        sections
            .iter()
            .position(|&section| section == key.parts().0)
    });
    keys
}

/// The key that `typed` was most likely meant to be. The last part counts extra, for a key in the
/// wrong section.
pub(super) fn nearest(typed: &str, keys: &[Key]) -> Option<&'static str> {
    let typed = typed.to_lowercase();
    let last = typed.rsplit('.').next().unwrap_or_default();
    let likeness = strsim::normalized_damerau_levenshtein;
    let scored = keys.iter().map(|key| {
        (
            likeness(&typed, key.name()) + likeness(last, key.parts().1),
            key.name(),
        )
    });
    scored
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

impl Key {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Token => "discord.token",
            Self::Guild => "discord.guild",
            Self::Channel => "discord.channel",
            Self::TimeZone => "general.time-zone",
            Self::StorageUrl => "storage.url",
            Self::PublicUrl => "media.public-url",
            Self::TestEndpoint => "discord.test-endpoint",
            Self::TestCa => "discord.test-ca",
            Self::Declared(setting) => setting.key,
        }
    }

    /// Its section, and its name there.
    pub(super) fn parts(self) -> (&'static str, &'static str) {
        self.name().split_once('.').unwrap_or(("", self.name()))
    }

    /// Its comment in Korean and English. A key without one is not for owners, and stays out of the
    /// template.
    pub(super) fn comment(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Token => Some([
                "디스코드 봇 토큰. 비워 두면 디스코드 없이 진행합니다. 환경 변수 MADANG_DISCORD_TOKEN이 있으면 그 값을 씁니다.",
                "The Discord bot's token. Leave it empty to play without Discord. MADANG_DISCORD_TOKEN overrides it.",
            ]),
            Self::Guild => Some([
                "디스코드 서버 ID. 봇이 서버 하나에만 들어가 있다면 비워 두어도 됩니다.",
                "The id of your Discord server. Leave it empty if the bot is in only one.",
            ]),
            Self::Channel => Some([
                "초대와 게임 결과를 올릴 디스코드 채팅 채널의 ID. 비워 두면 아무것도 올리지 않습니다.",
                "The id of a Discord text channel for invitations and results. Leave it empty to post nothing.",
            ]),
            Self::TimeZone => Some([
                "/마당 순위의 오늘과 이번 주를 나누는 시간대. 예: \"Asia/Seoul\". 비워 두면 이 컴퓨터의 시간대를 씁니다.",
                "The time zone of /madang top's today and week, such as \"Asia/Seoul\". Empty means this machine's.",
            ]),
            Self::StorageUrl => Some([
                "비워 두면 madang.db 파일에 저장합니다. 여러 서버가 연동과 전적을 함께 쓰려면 MySQL이나 MariaDB 주소를 적고 서버를 다시 시작하세요.",
                "Empty means the file madang.db. To share links and results between servers, use \
                 \"mysql://user:password@host:3306/database\" and restart.",
            ]),
            Self::PublicUrl => Some([
                "비워 두면 각 플레이어가 접속한 주소에서 내려받습니다. 프록시나 터널을 쓰거나 파일을 다른 곳에 올렸다면 그 주소를 적으세요.",
                "Empty means the address that each player connected to. Behind a proxy or a tunnel, or with the files \
                 hosted elsewhere, use \"https://example.com/quiz\".",
            ]),
            Self::TestEndpoint | Self::TestCa => None,
            Self::Declared(setting) => Some([setting.ko, setting.en]),
        }
    }
}
