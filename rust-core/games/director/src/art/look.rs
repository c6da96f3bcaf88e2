//! How someone looks, as a content file spells it: a few words, each choosing one feature.

/// Features of which a face has one. The first is what it has unless a word says otherwise.
const CHOICES: [&[&str]; 6] = [
    &[
        "parted", "bob", "bun", "crop", "bald", "perm", "long", "messy", "slick", "cat",
        "computer", "shadow", "stranger",
    ],
    &["black-hair", "brown-hair", "grey-hair", "red-hair"],
    &["suit", "lab-coat", "vest", "cardigan", "hanbok", "apron"],
    &[
        "navy", "charcoal", "olive", "crimson", "mustard", "teal", "plum", "brown",
    ],
    &["calm", "smiling", "stern", "worried"],
    &["fair", "tan"],
];

/// Features that a face has or lacks.
const EXTRAS: [&str; 11] = [
    "glasses",
    "shades",
    "moustache",
    "beard",
    "wrinkles",
    "earrings",
    "beret",
    "cap",
    "headband",
    "tall-hat",
    "lanyard",
];

/// Which of [`CHOICES`].
#[derive(Clone, Copy)]
pub(super) enum Part {
    Head,
    Hair,
    Outfit,
    Cloth,
    Mood,
    Skin,
}

/// Every feature of a face, packed small enough to be an art's variant: the extras as bits, and
/// above them the choices as the digits of one number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look(pub(super) u32);

/// What one word does to a look.
#[derive(Clone, Copy)]
pub(crate) enum Feature {
    Choice { part: usize, index: u32 },
    Extra(usize),
}

impl Look {
    pub(crate) fn features() -> Vec<(&'static str, Feature)> {
        let choices = CHOICES.iter().enumerate().flat_map(|(part, words)| {
            words
                .iter()
                .zip(0..)
                .map(move |(&word, index)| (word, Feature::Choice { part, index }))
        });
        choices
            .chain(
                EXTRAS
                    .iter()
                    .enumerate()
                    .map(|(bit, &word)| (word, Feature::Extra(bit))),
            )
            .collect()
    }

    pub(crate) fn of(features: Vec<Feature>) -> Self {
        let mut digits = [0; CHOICES.len()];
        let mut extras = 0;
        for feature in features {
            match feature {
                Feature::Choice { part, index } => digits[part] = index,
                Feature::Extra(bit) => extras |= 1 << bit,
            }
        }
        Self(
            (0..)
                .zip(digits)
                .map(|(part, digit)| digit * place(part))
                .sum::<u32>()
                << EXTRAS.len()
                | extras,
        )
    }

    pub(super) fn index(self, part: Part) -> usize {
        ((self.0 >> EXTRAS.len()) / place(part as usize)) as usize % CHOICES[part as usize].len()
    }

    pub(super) fn word(self, part: Part) -> &'static str {
        CHOICES[part as usize][self.index(part)]
    }

    pub(super) fn extras(self) -> impl Iterator<Item = &'static str> {
        EXTRAS
            .into_iter()
            .enumerate()
            .filter(move |(bit, _)| self.0 >> bit & 1 == 1)
            .map(|(_, word)| word)
    }
}

fn place(part: usize) -> u32 {
    CHOICES[..part]
        .iter()
        .map(|words| words.len() as u32)
        .product()
}
