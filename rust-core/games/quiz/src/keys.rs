//! Text as the keys that type it on a Korean keyboard. `아리랑` and `dkflfkd` are the same keys, as
//! are `hello` and `ㅗ디ㅣㅐ`, so comparing keys forgives a keyboard that was left in the wrong mode.

use unicode_normalization::UnicodeNormalization;

/// The keys of each letter from ㄱ to ㅣ, in Unicode's order. A capital takes Shift.
const LETTERS: [&str; 51] = [
    "r", "R", "rt", "s", "sw", "sg", "e", "E", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "Q", "qt", "t", "T", "d", "w", "W", "c", "z", "x", "v", "g", "k", "o", "i", "O", "j", "p",
    "u", "P", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b", "m", "ml", "l",
];
/// The letters that can begin a syllable, and those that can end one, in the order of Unicode's
/// conjoining forms.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
/// The keys on which Shift gives another Korean letter.
const SHIFTABLE: &str = "QWERTOP";

/// One press of a key, or one letter of another script.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    letter: char,
    shift: bool,
    hangul: bool,
}

impl Key {
    /// Shift counts only where the answer is Korean: 달 is not 딸, but `Help` is `help`.
    pub(super) fn accepts(self, typed: Self) -> bool {
        self.letter == typed.letter && (!self.hangul || self.shift == typed.shift)
    }
}

/// Without its spaces, punctuation and accents.
pub(super) fn keys(text: &str) -> Vec<Key> {
    let mut letters = Vec::new();
    for c in text.chars() {
        // Decomposing a lone letter such as ㅄ would give an archaic one.
        if presses(c).is_some() {
            letters.push(c)
        } else {
            letters.extend([c].into_iter().nfkd())
        }
    }
    // The marks that voice a Japanese kana make another letter of it.
    let counts = |c: &char| c.is_alphanumeric() || ['\u{3099}', '\u{309A}'].contains(c);
    if letters.iter().any(counts) {
        letters.retain(counts);
    } else {
        // A title such as `!!!` has nothing but marks to go by.
        letters.retain(|c| !c.is_whitespace());
    }
    let caps_lock = letters.iter().filter(|c| c.is_ascii_uppercase()).count() * 2 > letters.len();

    let mut keys = Vec::new();
    let mut press = |c: char, shift: bool, hangul| {
        let shift = shift && SHIFTABLE.contains(c.to_ascii_uppercase());
        keys.push(Key {
            letter: c.to_lowercase().next().unwrap_or(c),
            shift,
            hangul,
        });
    };
    for letter in letters {
        match presses(letter) {
            Some(presses) => {
                for key in presses.chars() {
                    press(key, key.is_uppercase(), true);
                }
            }
            None => press(letter, letter.is_uppercase() != caps_lock, false),
        }
    }
    keys
}

fn presses(jamo: char) -> Option<&'static str> {
    let after = |first: char| jamo as usize - first as usize;
    let letter = match jamo {
        'ㄱ'..='ㅣ' => jamo,
        '\u{1100}'..='\u{1112}' => INITIALS.chars().nth(after('\u{1100}'))?,
        '\u{1161}'..='\u{1175}' => ('ㅏ'..).nth(after('\u{1161}'))?,
        '\u{11A8}'..='\u{11C2}' => FINALS.chars().nth(after('\u{11A8}'))?,
        _ => return None,
    };
    Some(LETTERS[letter as usize - 'ㄱ' as usize])
}

/// The consonant that a Korean syllable begins with.
pub(super) fn initial(syllable: char) -> Option<char> {
    const FOR_EACH_INITIAL: usize = 21 * 28;
    ('가'..='힣').contains(&syllable).then(|| {
        INITIALS
            .chars()
            .nth((syllable as usize - '가' as usize) / FOR_EACH_INITIAL)
    })?
}

pub(super) fn has_hangul(text: &str) -> bool {
    text.chars().any(|c| initial(c).is_some())
}
