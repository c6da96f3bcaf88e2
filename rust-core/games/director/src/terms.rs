//! The game's fixed vocabulary, spelt the same in content files, stored runs and message ids.

use std::ops::{Index, IndexMut};

use madang_engine::{Text, text};

/// An enum whose every variant has a word.
pub(super) trait Term: Copy + 'static {
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    fn named(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|term| term.word() == word)
    }

    /// What a player reads: the message `director-<word>`.
    fn name(self) -> Text {
        text!(format!("director-{}", self.word()))
    }
}

macro_rules! terms {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub(crate) enum $name {
            $(#[serde(rename = $word)] $variant),+
        }

        impl $crate::terms::Term for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }
    };
}
pub(super) use terms;

terms! {
    /// What can be earned and spent: three resource tags, then three tokens.
    Good {
        Budget = "budget", Intelligence = "intelligence", Personnel = "personnel",
        Force = "force", Cover = "cover", Lore = "lore",
    }
}

terms! {
    /// What ends a run at its fifth level.
    Risk {
        Entropy = "entropy", Resistance = "resistance", Panic = "panic", Tolerance = "tolerance",
    }
}

terms! {
    /// A bloc of the council.
    Faction {
        Wardens = "wardens", Scholars = "scholars", Bursars = "bursars", Neighbours = "neighbours",
    }
}

terms! {
    /// A kind of card, which fixes what its sides may do.
    CardKind {
        Daily = "daily", Crisis = "crisis", Operation = "operation",
        Project = "project", Strike = "strike", News = "news",
    }
}

terms! {
    /// A way to turn the head.
    Turn { Left = "left", Right = "right", Up = "up" }
}

terms! {
    /// A way to step in at the council.
    Intervention { Bribe = "bribe", Books = "books", Audit = "audit" }
}

terms! {
    /// How a member votes on a motion.
    Vote { For = "for", Against = "against", Undecided = "undecided", Abstains = "abstains" }
}

impl Good {
    pub(super) const RESOURCES: &[Self] = &[Self::Budget, Self::Intelligence, Self::Personnel];
    pub(super) const TOKENS: &[Self] = &[Self::Force, Self::Cover, Self::Lore];
}

impl Risk {
    pub(super) const LEVELS: u8 = 5;
}

/// So many of each [`Good`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Goods([u8; 6]);

impl Goods {
    /// The screen has room for two digits.
    pub(super) const MOST: u8 = 99;

    pub(super) fn of(counts: impl IntoIterator<Item = (Good, u8)>) -> Self {
        let mut goods = Self::default();
        for (good, count) in counts {
            goods[good] = count;
        }
        goods
    }

    /// Those of which there are any.
    pub(super) fn iter(self) -> impl Iterator<Item = (Good, u8)> {
        Good::ALL
            .iter()
            .copied()
            .zip(self.0)
            .filter(|&(_, count)| count > 0)
    }

    pub(super) fn total(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(super) fn covers(self, cost: Self) -> bool {
        self.0
            .into_iter()
            .zip(cost.0)
            .all(|(held, wanted)| held >= wanted)
    }

    /// Takes away as much of `cost` as there is, and then adds `gain`.
    pub(super) fn trade(&mut self, cost: Self, gain: Self) {
        for (index, held) in self.0.iter_mut().enumerate() {
            *held = held
                .saturating_sub(cost.0[index])
                .saturating_add(gain.0[index])
                .min(Self::MOST);
        }
    }
}

impl Index<Good> for Goods {
    type Output = u8;

    fn index(&self, good: Good) -> &u8 {
        &self.0[good as usize]
    }
}

impl IndexMut<Good> for Goods {
    fn index_mut(&mut self, good: Good) -> &mut u8 {
        &mut self.0[good as usize]
    }
}
