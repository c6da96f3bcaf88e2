//! Many seeded runs, played by simple strategies, to show how the content is balanced.

use std::collections::BTreeMap;
use std::sync::Arc;

use madang_table::Dice;
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use serde::Serialize;

use super::content::{Content, Tier};
use super::rules::{Action, Agency, DECIDED, Deed, Motion, Run, Stage};
use super::terms::{Good, Intervention, Risk, Term, Turn, Vote, terms};

/// A run that is still going after so many signatures counts as stuck.
pub(super) const PATIENCE: u32 = 2_000;

terms! {
    /// A way to play.
    Strategy { Random = "random", Careful = "careful", Left = "left", Right = "right" }
}

/// How one strategy's runs went.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// How many were played.
    pub runs: u32,
    /// The mean number of signatures in a run.
    pub mean_length: f64,
    /// The fewest signatures in a run.
    pub shortest: u32,
    /// The most.
    pub longest: u32,
    /// How many runs had no open action, or did not end.
    pub stuck: u32,
    /// How many runs came to each ending, by its id.
    pub endings: BTreeMap<String, u32>,
    /// The ids of the cards that none of the runs drew.
    pub undrawn: Vec<String>,
}

/// Plays the seeds from 0. The first is a first run, with its lessons, as a player's is.
pub(super) fn summarise(content: &Arc<Content>, strategy: Strategy, runs: u32) -> Summary {
    let endings = content
        .endings
        .iter()
        .map(|(id, _)| (content.endings.name(id).to_owned(), 0))
        .collect();
    let mut summary = Summary {
        runs,
        shortest: u32::MAX,
        endings,
        ..Summary::default()
    };
    let mut drawn = vec![false; content.cards.len()];
    let mut signatures = 0.0;
    for seed in 0..runs {
        let run = play(content, strategy, seed.into(), |_, deeds| {
            if let Some(&Deed::Signed(card, _)) = deeds.first() {
                drawn[card.index()] = true;
            }
        });
        match run.stage {
            Stage::Over(ending) => {
                *summary
                    .endings
                    .entry(content.endings.name(ending).to_owned())
                    .or_default() += 1
            }
            _ => summary.stuck += 1,
        }
        signatures += f64::from(run.signatures);
        summary.shortest = summary.shortest.min(run.signatures);
        summary.longest = summary.longest.max(run.signatures);
    }
    let undrawn = content.cards.iter().filter(|(id, _)| !drawn[id.index()]);
    summary.undrawn = undrawn
        .map(|(id, _)| content.cards.name(id).to_owned())
        .collect();
    Summary {
        mean_length: signatures / f64::from(runs),
        ..summary
    }
}

/// One run, as far as it goes. `watch` sees each action and what came of it.
pub(super) fn play(
    content: &Arc<Content>,
    strategy: Strategy,
    seed: u64,
    mut watch: impl FnMut(Action, &[Deed]),
) -> Run {
    let mut run = Run::new(content.clone(), Dice::numbered(seed), seed == 0);
    let mut rng = SmallRng::seed_from_u64(seed);
    while run.signatures < PATIENCE
        && let Some(action) = strategy.choose(&run, &mut rng)
        && let Ok(deeds) = run.act(action)
    {
        watch(action, &deeds);
    }
    run
}

impl Strategy {
    /// `left` and `right` take the other side only when theirs is disabled, and never step in at
    /// the council.
    pub(super) fn choose(self, run: &Run, rng: &mut SmallRng) -> Option<Action> {
        let open = run.open_actions();
        let habit = |turn| {
            [Action::Sign(turn), Action::Vote]
                .into_iter()
                .find(|action| open.contains(action))
        };
        match self {
            _ if open.len() < 2 => None,
            Self::Random => Some(open[rng.random_range(0..open.len())]),
            Self::Careful => open
                .iter()
                .copied()
                .max_by_key(|&action| prospect(run, action)),
            Self::Left => habit(Turn::Left),
            Self::Right => habit(Turn::Right),
        }
        .or(open.first().copied())
    }
}

/// What a careful director makes of `action`, from nothing but what the screen previews.
fn prospect(run: &Run, action: Action) -> i32 {
    let agency = run.preview(action);
    let fate = match (&run.stage, action) {
        (Stage::Council(meeting), _) if meeting.motion == Motion::Impeachment => {
            let margin = meeting.count(Vote::For) as i32 - meeting.count(Vote::Against) as i32;
            match action {
                Action::Vote if margin >= 0 => -50_000,
                Action::StepIn(Intervention::Bribe) => -300 * margin.max(0),
                Action::StepIn(Intervention::Books) => -200,
                _ => 0,
            }
        }
        _ => 0,
    };
    let end = agency
        .ending(&run.content, false)
        .map(|ending| run.content.endings[ending].tier());
    fate + end.map_or_else(
        || worth(run, &agency),
        |tier| {
            if tier == Tier::Chain {
                -90_000
            } else {
                -100_000
            }
        },
    )
}

fn worth(run: &Run, agency: &Agency) -> i32 {
    // In halves of a level: a contamination card can often be paid off.
    let dread = |&risk: &Risk| {
        let halves = 2 * i32::from(agency.level(risk)) + agency.looming(&run.content, risk) as i32;
        50 * halves + 4 * halves * halves
    };
    let stock = |&good: &Good| {
        (0..i32::from(agency.goods[good]))
            .map(|held| (34 - 3 * held).max(6))
            .sum::<i32>()
    };
    // It takes five members to block an impeachment, so only the warmest few matter.
    let mut favours = run.favours(agency);
    favours.sort_unstable();
    let cover: i32 = favours
        .iter()
        .rev()
        .take(6)
        .map(|&favour| i32::from(favour.min(DECIDED + 1)))
        .sum();
    Good::ALL.iter().map(stock).sum::<i32>() - Risk::ALL.iter().map(dread).sum::<i32>()
        + 300 * agency.assets.len() as i32
        + 5 * cover
}
