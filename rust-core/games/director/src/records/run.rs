//! A run as it is stored: by names, so that it still means something after the content has been
//! edited.

use std::collections::BTreeMap;
use std::sync::Arc;

use madang_table::Dice;
use serde::{Deserialize, Serialize};

use super::Kept;
use crate::content::{Bench, Content, Id, Member, NamedList, Taint};
use crate::rules::{
    Action, Agency, Deck, Held, MOST_FAVOUR, Meeting, Motion, Run, SEATS, Stage, Strays,
};
use crate::terms::{CardKind, Faction, Good, Goods, Risk, Term, Vote};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedRun {
    dice: Dice,
    signatures: u32,
    goods: BTreeMap<String, u8>,
    risks: BTreeMap<String, u8>,
    favour: BTreeMap<String, i8>,
    tags: Vec<String>,
    /// Each with whether it is resting.
    assets: Vec<(String, bool)>,
    /// Each with the risk that it threatens, which stands in for a sequel that has gone.
    contamination: Vec<(String, Risk)>,
    stories: Vec<String>,
    signed: Vec<String>,
    lessons: Vec<String>,
    members: Vec<String>,
    carried: Vec<SavedMotion>,
    stage: SavedStage,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedMotion {
    Impeachment,
    Bill(String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedStage {
    Card(String),
    Council(SavedMotion, [Vote; SEATS]),
    Verdict(SavedMotion, [Vote; SEATS]),
    Adjourned(SavedMotion, [Vote; SEATS]),
}

impl Kept for SavedRun {
    const KIND: &'static str = "director-run";
}

impl SavedRun {
    /// None for a run that is over.
    pub(crate) fn of(run: &Run) -> Option<Self> {
        let Run {
            content,
            agency,
            deck,
            ..
        } = run;
        let motion = |motion| match motion {
            Motion::Impeachment => SavedMotion::Impeachment,
            Motion::Bill(bill) => SavedMotion::Bill(content.bills.name(bill).to_owned()),
        };
        let stage = match &run.stage {
            Stage::Card(card) => SavedStage::Card(content.cards.name(*card).to_owned()),
            Stage::Council(meeting) => SavedStage::Council(motion(meeting.motion), meeting.votes),
            Stage::Verdict(meeting) => SavedStage::Verdict(motion(meeting.motion), meeting.votes),
            Stage::Adjourned(meeting) => {
                SavedStage::Adjourned(motion(meeting.motion), meeting.votes)
            }
            Stage::Over(_) => return None,
        };
        let signed: Vec<_> = content
            .cards
            .iter()
            .map(|(id, _)| id)
            .filter(|id| deck.signed[id.index()])
            .collect();
        let taint = |&taint: &Taint| (content.taint_name(taint).to_owned(), content.threat(taint));
        let held = |held: &Held| (content.assets.name(held.asset).to_owned(), held.resting);
        let mut saved = Self {
            dice: run.dice.clone(),
            signatures: run.signatures,
            goods: by_word(|good: Good| agency.goods[good]),
            risks: by_word(|risk| agency.level(risk)),
            favour: by_word(|faction: Faction| agency.favour[faction as usize]),
            tags: agency
                .tags
                .iter()
                .map(|&tag| content.tag_name(tag).to_owned())
                .collect(),
            assets: agency.assets.iter().map(held).collect(),
            contamination: agency.contamination.iter().map(taint).collect(),
            stories: names(&content.stories, &deck.stories),
            signed: names(&content.cards, &signed),
            lessons: names(&content.cards, &deck.lessons),
            members: names(&content.members, &run.members),
            carried: run.carried.iter().copied().map(motion).collect(),
            stage,
        };
        let strays = &run.strays;
        put_back(&mut saved.tags, &strays.tags);
        put_back(&mut saved.assets, &strays.assets);
        put_back(&mut saved.stories, &strays.stories);
        put_back(&mut saved.signed, &strays.signed);
        for sequel in &strays.sequels {
            let stand_in = saved
                .contamination
                .iter_mut()
                .find(|(name, _)| name == sequel.1.word());
            if let Some(taint) = stand_in {
                taint.clone_from(sequel);
            }
        }
        Some(saved)
    }

    /// The run under `content`. What that lacks is set aside, and a missing card, bill or member is
    /// drawn anew.
    pub(crate) fn resume(&self, content: Arc<Content>) -> Run {
        let motion = |motion: &SavedMotion| match motion {
            SavedMotion::Impeachment => Some(Motion::Impeachment),
            SavedMotion::Bill(name) => content.bills.find(name).map(Motion::Bill),
        };
        let meeting = |saved, &votes| motion(saved).map(|motion| Meeting { motion, votes });
        let stage = match &self.stage {
            SavedStage::Card(name) => content.cards.find(name).map(Stage::Card),
            SavedStage::Council(motion, votes) => meeting(motion, votes).map(Stage::Council),
            SavedStage::Verdict(motion, votes) => meeting(motion, votes).map(Stage::Verdict),
            SavedStage::Adjourned(motion, votes) => meeting(motion, votes).map(Stage::Adjourned),
        };
        let mut signed = vec![false; content.cards.len()];
        for card in ids(&content.cards, &self.signed) {
            signed[card.index()] = true;
        }
        let stories = ids(&content.stories, &self.stories);
        let lessons = ids(&content.cards, &self.lessons);
        let mut run = Run {
            dice: self.dice.clone(),
            agency: self.agency(&content),
            deck: Deck {
                stories,
                signed,
                lessons,
            },
            members: self.members(&content),
            signatures: self.signatures,
            carried: self.carried.iter().filter_map(motion).collect(),
            stage: Stage::Adjourned(Meeting {
                motion: Motion::Impeachment,
                votes: [Vote::Undecided; SEATS],
            }),
            strays: self.strays(&content),
            content,
        };
        match (stage, &self.stage) {
            (Some(stage), _) => run.stage = stage,
            (None, SavedStage::Council(..)) => run.convene(),
            (None, SavedStage::Card(_)) => drop(run.deal()),
            (None, _) => drop(run.act(Action::Next)),
        }
        run
    }

    fn strays(&self, content: &Content) -> Strays {
        Strays {
            tags: missing(&self.tags, |name| content.tag(name)),
            assets: missing(&self.assets, |(name, _)| content.assets.find(name)),
            stories: missing(&self.stories, |name| content.stories.find(name)),
            signed: missing(&self.signed, |name| content.cards.find(name)),
            sequels: self
                .contamination
                .iter()
                .filter(|(name, _)| content.taint(name).is_none())
                .cloned()
                .collect(),
        }
    }

    fn agency(&self, content: &Content) -> Agency {
        let is_strike = |taint: &Taint| match *taint {
            Taint::Sequel(id) => content.cards[id].kind == CardKind::Strike,
            _ => true,
        };
        let taint = |(name, risk): &(String, Risk)| {
            content
                .taint(name)
                .filter(is_strike)
                .unwrap_or(Taint::Any(*risk))
        };
        let held = |(name, resting): &(String, bool)| {
            Some(Held {
                asset: content.assets.find(name)?,
                resting: *resting,
            })
        };
        Agency {
            goods: Goods::of(
                Good::ALL
                    .iter()
                    .map(|&good| (good, value(&self.goods, good).min(Goods::MOST))),
            ),
            risks: std::array::from_fn(|index| {
                value(&self.risks, Risk::ALL[index]).min(Risk::LEVELS)
            }),
            favour: std::array::from_fn(|index| {
                value(&self.favour, Faction::ALL[index]).clamp(-MOST_FAVOUR, MOST_FAVOUR)
            }),
            tags: self
                .tags
                .iter()
                .filter_map(|name| content.tag(name))
                .collect(),
            assets: self.assets.iter().filter_map(held).collect(),
            contamination: self.contamination.iter().map(taint).collect(),
        }
    }

    fn members(&self, content: &Content) -> Vec<Id<Member>> {
        let staying = ids(&content.members, &self.members);
        let spare = Bench::ALL
            .iter()
            .rev()
            .flat_map(|&bench| content.members.those(|member| member.bench == bench));
        let mut spare = spare.filter(|member| !staying.contains(member));
        let seat = |seat: usize| {
            self.members
                .get(seat)
                .and_then(|name| content.members.find(name))
        };
        (0..SEATS)
            .filter_map(|index| seat(index).or_else(|| spare.next()))
            .collect()
    }
}

fn by_word<T: Term, V>(value: impl Fn(T) -> V) -> BTreeMap<String, V> {
    T::ALL
        .iter()
        .map(|&term| (term.word().to_owned(), value(term)))
        .collect()
}

fn value<V: Copy + Default>(values: &BTreeMap<String, V>, term: impl Term) -> V {
    values.get(term.word()).copied().unwrap_or_default()
}

fn names<T>(list: &NamedList<T>, ids: &[Id<T>]) -> Vec<String> {
    ids.iter().map(|&id| list.name(id).to_owned()).collect()
}

fn ids<T>(list: &NamedList<T>, names: &[String]) -> Vec<Id<T>> {
    names.iter().filter_map(|name| list.find(name)).collect()
}

fn missing<T: Clone, F>(saved: &[T], find: impl Fn(&T) -> Option<F>) -> Vec<(usize, T)> {
    saved
        .iter()
        .cloned()
        .enumerate()
        .filter(|(_, item)| find(item).is_none())
        .collect()
}

fn put_back<T: Clone>(saved: &mut Vec<T>, strays: &[(usize, T)]) {
    for (place, item) in strays {
        saved.insert(saved.len().min(*place), item.clone());
    }
}
