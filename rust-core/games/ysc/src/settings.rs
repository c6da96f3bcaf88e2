//! The `[ysc]` section of the config.

use madang_engine::{Setting, SettingKind};

use super::word;

pub(super) const ALL: [Setting; 6] = [
    DEAFEN_WAIT,
    TALK,
    TALK_WARNING,
    TURN,
    NOD_DELAY,
    EXTRA_WORDS,
];

pub(super) const DEAFEN_WAIT: Setting = Setting {
    key: "ysc.deafen-wait-seconds",
    kind: SettingKind::seconds(5),
    ko: "디스코드가 헤드셋 음소거를 확인해 주기를 기다리는 시간. 지나면 헤드셋을 벗으라고 안내합니다. 0이면 제한이 없습니다.",
    en: "How long to wait for Discord to confirm a deafen before asking for the headset to come off. 0 is no limit.",
};

pub(super) const TALK: Setting = Setting {
    key: "ysc.talk-seconds",
    kind: SettingKind::seconds(180),
    ko: "제시어 하나를 정하는 시간. 지나면 목록에서 뽑습니다. 0이면 제한이 없습니다.",
    en: "How long a room has to choose a word before one is drawn from the list. 0 is no limit.",
};

pub(super) const TALK_WARNING: Setting = Setting {
    key: "ysc.talk-warning-seconds",
    kind: SettingKind::seconds(30),
    ko: "그 시간이 이만큼 남았을 때 알려 줍니다. 0이면 알리지 않습니다.",
    en: "Warn the room when this much of that time is left. With 0 there is no warning.",
};

pub(super) const TURN: Setting = Setting {
    key: "ysc.turn-seconds",
    kind: SettingKind::seconds(120),
    ko: "차례가 저절로 넘어가기까지의 시간. 세 번 잇따르면 포기로 칩니다. 0이면 제한이 없습니다.",
    en: "How long before a turn passes by itself. Three in a row count as giving up. 0 is no limit.",
};

pub(super) const NOD_DELAY: Setting = Setting {
    key: "ysc.nod-delay-seconds",
    kind: SettingKind::seconds(2),
    ko: "차례가 시작되고 이 시간 안에 시작한 끄덕임으로는 차례가 넘어가지 않습니다.",
    en: "A nod begun this early in a turn does not pass it.",
};

pub(super) const EXTRA_WORDS: Setting = Setting {
    key: "ysc.extra-words",
    kind: SettingKind::List {
        longest: word::LONGEST,
    },
    ko: "마당이 뽑는 제시어에 더할 것. 긴 목록은 words 폴더에 두세요. 예: [\"우리 반 반장\", \"민트초코\"]",
    en: "Words to add to those that Madang draws, such as [\"our mayor\", \"pesto\"]. Longer lists go in the words folder.",
};
