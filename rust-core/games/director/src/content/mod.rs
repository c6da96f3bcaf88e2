//! What the content files say: the cards, the people on them, the council, the tags and the
//! endings.

mod cards;
mod entry;
mod named_list;
mod possible;
mod read;
mod world;

use madang_engine::{Language, Text};
use serde::{Deserialize, Serialize};

pub(super) use self::named_list::{Id, NamedList};
pub(super) use self::read::read;
use super::art::{Emblem, Look};
use super::terms::{CardKind, Faction, Good, Goods, Risk, Term, Turn, terms};

/// The built-in files and the owner's, read together and found sound.
pub(super) struct Content {
    pub(super) people: NamedList<Person>,
    pub(super) members: NamedList<Member>,
    pub(super) dispositions: NamedList<Disposition>,
    pub(super) scars: NamedList<Scar>,
    pub(super) stories: NamedList<()>,
    /// Each beat's story.
    pub(super) beats: NamedList<Id<()>>,
    pub(super) assets: NamedList<Asset>,
    pub(super) bills: NamedList<Bill>,
    pub(super) cards: NamedList<Card>,
    pub(super) endings: NamedList<Ending>,
}

/// Words in both languages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Line {
    pub(super) ko: String,
    pub(super) en: String,
}

/// Someone who brings cards, or sits on the council.
pub(super) struct Person {
    pub(super) name: Line,
    pub(super) role: Line,
    pub(super) look: Look,
}

pub(super) struct Member {
    pub(super) person: Person,
    pub(super) bench: Bench,
    pub(super) faction: Faction,
    /// What they think of the director, beyond what their faction does.
    pub(super) bias: i8,
}

terms! {
    /// Where a member sits.
    Bench { Board = "board", Branch = "branch" }
}

pub(super) struct Disposition {
    pub(super) name: Line,
    /// What each tag of it does to each faction.
    pub(super) favour: [i8; 4],
}

/// A narrative tag.
pub(super) struct Scar {
    pub(super) name: Line,
    pub(super) snippet: Line,
    pub(super) about: Subject,
    pub(super) stamp: Closing,
    pub(super) emblem: Emblem,
}

terms! {
    /// A snippet's type.
    Subject { System = "system", Person = "person" }
}

terms! {
    /// The stamps that close a snippet.
    Closing {
        InOrder = "in-order", Ongoing = "ongoing", Permanent = "permanent", Approved = "approved",
        Awaited = "awaited",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tag {
    Scar(Id<Scar>),
    Beat(Id<Id<()>>),
    Disposition(Id<Disposition>),
}

/// A contamination card in the deck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Taint {
    /// Any strike that raises this risk.
    Any(Risk),
    /// This very strike: the sequel to a decision.
    Sequel(Id<Card>),
}

pub(super) struct Card {
    pub(super) kind: CardKind,
    pub(super) who: Id<Person>,
    pub(super) title: Line,
    pub(super) text: Line,
    /// In the order of [`Turn`]. Only a project has the third.
    pub(super) sides: Vec<Side>,
    pub(super) source: Source,
    pub(super) phases: [bool; 3],
    pub(super) after: Vec<Tag>,
    pub(super) unless: Vec<Tag>,
    /// The story whose beats it gives.
    pub(super) story: Option<Id<()>>,
    pub(super) weight: usize,
}

/// How a card comes to the desk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    /// From the pool of its phase.
    Pool,
    /// As a [`Taint::Any`] of this risk.
    Contamination(Risk),
    /// Only as a [`Taint::Sequel`].
    Sequel,
    /// In this place among the opening cards of a first run.
    Lesson(u8),
}

pub(super) struct Side {
    pub(super) label: Line,
    pub(super) spend: Goods,
    pub(super) gain: Goods,
    pub(super) shuffle: Vec<Taint>,
    pub(super) raise: Option<Risk>,
    pub(super) asset: Option<Id<Asset>>,
    /// Whether it gives up the newest asset.
    pub(super) forfeits: bool,
    pub(super) tags: Vec<Tag>,
}

pub(super) struct Asset {
    pub(super) name: Line,
    pub(super) text: Line,
    pub(super) emblem: Emblem,
    pub(super) trigger: Trigger,
    pub(super) spend: Goods,
    pub(super) gain: Goods,
    pub(super) shreds: bool,
}

/// What sets an asset's pipeline going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Trigger {
    Card(CardKind),
    /// A strike that would raise this risk.
    Strike(Risk),
    /// Another pipeline has yielded this resource.
    Yield(Good),
}

/// A benefit bill if it gives, a targeting bill if it takes.
pub(super) struct Bill {
    pub(super) title: Line,
    pub(super) text: Line,
    pub(super) gain: Goods,
    pub(super) lose: Goods,
}

/// It matches when all of its conditions hold.
pub(super) struct Ending {
    pub(super) title: Line,
    pub(super) text: Line,
    pub(super) emblem: Emblem,
    pub(super) on: Option<Collapse>,
    pub(super) leader: Option<Id<Disposition>>,
    pub(super) beats: Vec<Tag>,
    pub(super) having: Goods,
    pub(super) lacking: Vec<Good>,
}

terms! {
    /// What has brought the director down.
    Collapse {
        Impeachment = "impeachment",
        Resistance = "resistance", Entropy = "entropy", Panic = "panic", Tolerance = "tolerance",
    }
}

terms! {
    /// The four tiers of endings, in the order in which they are tried.
    Tier { Politics = "politics", Chain = "chain", Variant = "variant", Basic = "basic" }
}

impl Line {
    pub(super) fn of(&self, language: Language) -> &str {
        language.pick(&self.ko, &self.en)
    }

    pub(super) fn text(&self) -> Text {
        Text::bilingual(&self.ko, &self.en)
    }
}

impl Bench {
    pub(super) const fn seats(self) -> usize {
        match self {
            Self::Board => 8,
            Self::Branch => 5,
        }
    }
}

impl Card {
    pub(super) fn side(&self, turn: Turn) -> Option<&Side> {
        self.sides.get(turn as usize)
    }

    /// The risk that a strike or a news event raises.
    pub(super) fn threat(&self) -> Option<Risk> {
        self.sides[Turn::Right as usize].raise
    }

    /// Whether it stays out when the pool is shuffled again.
    pub(super) fn is_once(&self) -> bool {
        self.kind == CardKind::Project || self.story.is_some()
    }
}

impl Ending {
    pub(super) fn tier(&self) -> Tier {
        if self.leader.is_some() {
            Tier::Politics
        } else if !self.beats.is_empty() {
            Tier::Chain
        } else if self.is_plain() && self.on != Some(Collapse::Tolerance) {
            Tier::Basic
        } else {
            Tier::Variant
        }
    }

    /// Whether it asks for nothing but its collapse.
    pub(super) fn is_plain(&self) -> bool {
        self.leader.is_none()
            && self.beats.is_empty()
            && self.having.is_empty()
            && self.lacking.is_empty()
    }
}

impl Content {
    pub(super) fn tag(&self, name: &str) -> Option<Tag> {
        if let Some(scar) = self.scars.find(name) {
            return Some(Tag::Scar(scar));
        }
        if let Some(beat) = self.beats.find(name) {
            return Some(Tag::Beat(beat));
        }
        self.dispositions.find(name).map(Tag::Disposition)
    }

    pub(super) fn tag_name(&self, tag: Tag) -> &str {
        match tag {
            Tag::Scar(id) => self.scars.name(id),
            Tag::Beat(id) => self.beats.name(id),
            Tag::Disposition(id) => self.dispositions.name(id),
        }
    }

    pub(super) fn taint(&self, name: &str) -> Option<Taint> {
        Risk::named(name)
            .map(Taint::Any)
            .or_else(|| self.cards.find(name).map(Taint::Sequel))
    }

    pub(super) fn taint_name(&self, taint: Taint) -> &str {
        match taint {
            Taint::Any(risk) => risk.word(),
            Taint::Sequel(card) => self.cards.name(card),
        }
    }

    /// The risk that a contamination card will threaten.
    pub(super) fn threat(&self, taint: Taint) -> Risk {
        match taint {
            Taint::Any(risk) => risk,
            Taint::Sequel(card) => self.cards[card]
                .threat()
                .expect("only strikes are shuffled in"),
        }
    }
}
