//! Everything that the meters show. No chance comes into it, so a copy of it previews a choice
//! exactly.

use crate::content::{
    Asset, Collapse, Content, Disposition, Ending, Id, Member, Scar, Side, Tag, Taint,
};
use crate::terms::{Good, Goods, Intervention, Risk, Term};

const STARTING_RESOURCES: u8 = 4;
const INTERVENTION_COST: u8 = 6;
/// A disposition is the leader's when it is this many tags ahead of every other.
const LEAD: usize = 2;

/// A faction's favour goes no further than this either way, so that it can always be won back or
/// lost.
pub(crate) const MOST_FAVOUR: i8 = 8;
/// From this much favour a member is an ally, and from as much below zero an enemy.
pub(crate) const DECIDED: i8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Agency {
    pub(crate) goods: Goods,
    /// The level of each [`Risk`].
    pub(crate) risks: [u8; 4],
    /// The favour of each faction.
    pub(crate) favour: [i8; 4],
    /// In the order that they were given. Only dispositions repeat.
    pub(crate) tags: Vec<Tag>,
    /// Oldest first.
    pub(crate) assets: Vec<Held>,
    /// Oldest first.
    pub(crate) contamination: Vec<Taint>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Held {
    pub(crate) asset: Id<Asset>,
    /// Whether its pipeline has run this week.
    pub(crate) resting: bool,
}

/// The phase, counted from 0, of a world with so many scars.
pub(crate) fn phase_of(scars: usize) -> usize {
    match scars {
        0..=3 => 0,
        4..=7 => 1,
        _ => 2,
    }
}

impl Intervention {
    pub(crate) fn cost(self) -> Goods {
        let resource = match self {
            Self::Bribe => Good::Budget,
            Self::Books => Good::Intelligence,
            Self::Audit => Good::Personnel,
        };
        Goods::of([(resource, INTERVENTION_COST)])
    }

    pub(crate) fn risk(self) -> Risk {
        match self {
            Self::Bribe => Risk::Tolerance,
            Self::Books => Risk::Entropy,
            Self::Audit => Risk::Resistance,
        }
    }
}

impl Agency {
    pub(crate) fn new() -> Self {
        Self {
            goods: Goods::of(
                Good::RESOURCES
                    .iter()
                    .map(|&good| (good, STARTING_RESOURCES)),
            ),
            risks: [0; 4],
            favour: [0; 4],
            tags: Vec::new(),
            assets: Vec::new(),
            contamination: Vec::new(),
        }
    }

    pub(crate) fn level(&self, risk: Risk) -> u8 {
        self.risks[risk as usize]
    }

    /// How many contamination cards in the deck threaten `risk`.
    pub(crate) fn looming(&self, content: &Content, risk: Risk) -> usize {
        self.contamination
            .iter()
            .filter(|&&taint| content.threat(taint) == risk)
            .count()
    }

    pub(crate) fn scars(&self) -> impl Iterator<Item = Id<Scar>> {
        self.tags.iter().filter_map(|&tag| {
            if let Tag::Scar(scar) = tag {
                Some(scar)
            } else {
                None
            }
        })
    }

    pub(crate) fn phase(&self) -> usize {
        phase_of(self.scars().count())
    }

    pub(crate) fn favour_of(&self, member: &Member) -> i8 {
        self.favour[member.faction as usize] + member.bias
    }

    /// The disposition that the director is known for, if one stands out.
    pub(crate) fn leader(&self) -> Option<Id<Disposition>> {
        let held = self.tags.iter().filter_map(|&tag| {
            if let Tag::Disposition(id) = tag {
                Some(id)
            } else {
                None
            }
        });
        let count = |id| held.clone().filter(|&other| other == id).count();
        let first = held.clone().max_by_key(|&id| count(id))?;
        let second = held
            .clone()
            .filter(|&id| id != first)
            .map(count)
            .max()
            .unwrap_or(0);
        (count(first) >= second + LEAD).then_some(first)
    }

    pub(crate) fn affords(&self, side: &Side) -> bool {
        self.goods.covers(side.spend) && !(side.forfeits && self.assets.is_empty())
    }

    pub(super) fn sign(&mut self, content: &Content, side: &Side) {
        self.goods.trade(side.spend, side.gain);
        self.contamination.extend(&side.shuffle);
        if let Some(risk) = side.raise {
            self.raise(risk);
        }
        if side.forfeits {
            self.assets.pop();
        }
        self.assets.extend(side.asset.map(|asset| Held {
            asset,
            resting: false,
        }));
        for &tag in &side.tags {
            if let Tag::Disposition(id) = tag {
                for (favour, change) in self.favour.iter_mut().zip(content.dispositions[id].favour)
                {
                    *favour = (*favour + change).clamp(-MOST_FAVOUR, MOST_FAVOUR);
                }
            } else if self.tags.contains(&tag) {
                continue;
            }
            self.tags.push(tag);
        }
    }

    pub(super) fn pay_for(&mut self, intervention: Intervention) {
        self.goods.trade(intervention.cost(), Goods::default());
        self.raise(intervention.risk());
    }

    fn raise(&mut self, risk: Risk) {
        self.risks[risk as usize] = (self.level(risk) + 1).min(Risk::LEVELS);
    }

    /// The ending that these meters have come to: of those that match, the first of the highest
    /// tier.
    pub(crate) fn ending(&self, content: &Content, impeached: bool) -> Option<Id<Ending>> {
        let collapse = if impeached {
            Some(Collapse::Impeachment)
        } else {
            let risk = Risk::ALL
                .iter()
                .find(|&&risk| self.level(risk) == Risk::LEVELS);
            risk.and_then(|risk| Collapse::named(risk.word()))
        };
        let matching = content
            .endings
            .iter()
            .filter(|(_, ending)| self.meets(ending, collapse));
        matching
            .min_by_key(|(_, ending)| (ending.tier() as u8, ending.is_plain()))
            .map(|(id, _)| id)
    }

    pub(crate) fn meets(&self, ending: &Ending, collapse: Option<Collapse>) -> bool {
        let mut told = self.tags.iter();
        ending.on.is_none_or(|on| collapse == Some(on))
            && ending.beats.iter().all(|beat| told.any(|tag| tag == beat))
            && ending
                .leader
                .is_none_or(|leader| self.leader() == Some(leader))
            && self.goods.covers(ending.having)
            && ending.lacking.iter().all(|&good| self.goods[good] == 0)
    }
}
