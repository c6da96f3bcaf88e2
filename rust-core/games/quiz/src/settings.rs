//! The `[quiz]` section of the config.

use madang_engine::{Setting, SettingKind};

pub(super) const ALL: [Setting; 5] = [ENABLED, ROUNDS, PACK_WAIT, REVEAL, SIDEBAR];

pub(super) const MOST_ROUNDS: u32 = 500;

pub(super) const ENABLED: Setting = Setting {
    key: "quiz.enabled",
    kind: SettingKind::Flag { default: true },
    ko: "음악퀴즈를 할 수 있게 하고, 데이터팩에도 그렇다고 알립니다(#server mq_chat_mod).",
    en: "Let the music quiz be played, and tell datapacks so (#server mq_chat_mod).",
};

pub(super) const ROUNDS: Setting = Setting {
    key: "quiz.rounds",
    kind: SettingKind::Number {
        default: 10,
        min: 1,
        max: MOST_ROUNDS,
    },
    ko: "한 판에 나오는 노래 수. 노래가 그보다 적으면 모두 나옵니다.",
    en: "How many songs a quiz has. If there are fewer, all of them are played.",
};

pub(super) const PACK_WAIT: Setting = Setting {
    key: "quiz.pack-wait-seconds",
    kind: SettingKind::Number {
        default: 45,
        min: 1,
        max: 600,
    },
    ko: "첫 곡을 틀기 전에 리소스 팩 다운로드를 기다리는 최대 시간.",
    en: "The longest that the first song waits for players to load the resource pack.",
};

pub(super) const REVEAL: Setting = Setting {
    key: "quiz.reveal-seconds",
    kind: SettingKind::Number {
        default: 6,
        min: 1,
        max: 600,
    },
    ko: "정답과 우승자를 화면에 보여 주는 시간.",
    en: "How long each answer, and the winner, stays on the screen.",
};

pub(super) const SIDEBAR: Setting = Setting {
    key: "quiz.sidebar",
    kind: SettingKind::Flag { default: true },
    ko: "화면 오른쪽에 점수를 보여 줍니다. 다른 플러그인이나 데이터팩의 사이드바가 있으면 양보합니다.",
    en: "Show the points in a sidebar. It gives way to that of a datapack or another plugin.",
};
