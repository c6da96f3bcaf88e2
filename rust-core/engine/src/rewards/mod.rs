//! Which finished games earn a reward, and the owner's commands that pay it.
//!
//! Only a ranked game does, so never one against bots. Two friends can still take turns to lose, so
//! there is a limit for each day too.

mod command;

use std::collections::VecDeque;

pub use self::command::RewardCommand;
use crate::context::Context;
use crate::{Color, Effect, PlayerId, Setting, SettingKind, text};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// Each entry is a [`RewardCommand`].
pub const REWARD_COMMANDS: Setting = Setting {
    key: "rewards.commands",
    kind: SettingKind::List { longest: 1000 },
    ko: "사람끼리 한 게임이 끝나면 순위에 따라 콘솔에서 실행할 명령어. \
         예: [\"1: give {player} diamond 3\", \"2-3: give {player} emerald\", \"all: xp add {player} 20\"]",
    en: "Console commands to run by place when a game between people ends, \
         such as [\"1: give {player} diamond 3\", \"2-3: give {player} emerald\", \"all: xp add {player} 20\"].",
};

pub(crate) const DAILY_REWARDS: Setting = Setting {
    key: "rewards.daily-limit",
    kind: SettingKind::Number {
        default: 10,
        min: 0,
        max: 10_000,
    },
    ko: "한 사람이 24시간 동안 보상을 받을 수 있는 우승 횟수. 우승하지 못한 판도 따로 이만큼까지 받습니다. 0이면 제한이 없습니다.",
    en: "How many wins, and as many other places, earn one player a reward in 24 hours. 0 is no limit.",
};

/// How a game ended for one of its members.
pub(crate) struct Finish {
    pub(crate) game: &'static str,
    pub(crate) player: PlayerId,
    /// From 1, or 0 for none.
    pub(crate) place: u32,
    pub(crate) won: bool,
    pub(crate) ranked: bool,
}

#[derive(Default)]
pub(crate) struct Rewards {
    /// Those of the last day, oldest first.
    earned: VecDeque<Earned>,
}

struct Earned {
    at_ms: u64,
    player: PlayerId,
    /// Wins are counted apart, so that a run of bad luck does not use up their rewards.
    won: bool,
}

impl Rewards {
    /// Runs the commands for a finish, and returns the place that it is rewarded for, if any.
    pub(crate) fn pay(&mut self, context: &mut Context, finish: &Finish) -> Option<u32> {
        // In a draw everyone is first, and nobody has won.
        let has_place = finish.won || finish.place > 1;
        if !finish.ranked || !has_place {
            return None;
        }
        let name = &context.players.get(&finish.player)?.name;
        let entries = context.config.settings.list(&REWARD_COMMANDS);
        let lines: Vec<_> = entries
            .iter()
            .filter_map(|entry| RewardCommand::parse(entry).ok()?.line(finish, name))
            .collect();
        if !self.count(context, finish) {
            if !lines.is_empty() {
                let note = text!("rewards-used-up").color(Color::Gray);
                context.tell(finish.player, &note.notice());
            }
            return None;
        }
        for line in lines {
            context.effects.push(Effect::RunCommand { line });
        }
        Some(finish.place)
    }

    /// Counts one more reward for the player, unless that would pass the limit.
    fn count(&mut self, context: &Context, finish: &Finish) -> bool {
        let limit = context.config.settings.number(&DAILY_REWARDS);
        if limit == 0 {
            return true;
        }
        let at_ms = context.now_ms;
        let is_old = |earned: &Earned| at_ms.saturating_sub(earned.at_ms) >= DAY_MS;
        self.earned.drain(..self.earned.partition_point(is_old));

        let &Finish { player, won, .. } = finish;
        let is_alike = |earned: &&Earned| earned.player == player && earned.won == won;
        if self.earned.iter().filter(is_alike).count() >= limit as usize {
            return false;
        }
        self.earned.push_back(Earned { at_ms, player, won });
        true
    }
}
