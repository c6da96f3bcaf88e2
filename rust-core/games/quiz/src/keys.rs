//! Text as the keys that type it on a Korean keyboard. `아리랑` and `dkflfkd` are the same keys, as
//! are `hello` and `ㅗ디ㅣㅐ`, so comparing keys forgives a keyboard that was left in the wrong mode.

use any_ascii::any_ascii_char;
use icu_properties::CodePointMapData;
use icu_properties::props::Script;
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
/// Unlike accents, they make another letter of a Japanese kana.
const VOICING_MARKS: [char; 2] = ['\u{3099}', '\u{309A}'];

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

/// With single spaces, and with full-width letters and marks as the ordinary ones.
pub(super) fn normalise(text: &str) -> String {
    let composed: String = decompose(text).into_iter().nfc().collect();
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn decompose(text: &str) -> Vec<char> {
    let mut parts = Vec::new();
    for c in text.chars() {
        // Decomposing a lone letter such as ㅄ would give an archaic one, and ™ would give letters.
        if c.is_ascii() || jamo(c).is_some() || c == '™' {
            parts.push(c);
        } else {
            parts.extend([c].into_iter().nfkd());
        }
    }
    parts
}

/// Without spaces, punctuation and accents, with `ss` for `ß`, and with Hangul letter by letter.
pub(super) fn letters(text: &str) -> Vec<char> {
    let mut letters = Vec::new();
    for c in decompose(text) {
        if !c.is_ascii() && script(c) == Some(Script::Latin) {
            letters.extend(
                any_ascii_char(c)
                    .chars()
                    .filter(char::is_ascii_alphanumeric),
            );
        } else if c.is_alphanumeric() || VOICING_MARKS.contains(&c) {
            letters.push(c);
        }
    }
    letters
}

/// The keys of its [`letters`].
pub(super) fn keys(text: &str) -> Vec<Key> {
    let mut letters = letters(text);
    if letters.is_empty() {
        // A title such as `!!!` has nothing but marks to go by.
        letters = decompose(text);
        letters.retain(|c| !c.is_whitespace());
    }
    let caps_lock = is_caps_lock_on(&letters);

    let mut keys: Vec<Key> = Vec::new();
    let mut press = |c: char, shift: bool, hangul| {
        // Through the capital, so that the two small sigmas are one letter.
        let letter = c
            .to_uppercase()
            .flat_map(char::to_lowercase)
            .next()
            .unwrap_or(c);
        // No word has 꼐 or 썌: Shift was still down from the consonant.
        let is_left_over = "op".contains(letter) && keys.last().is_some_and(|last| last.shift);
        keys.push(Key {
            letter,
            shift: shift && is_shiftable(c) && !is_left_over,
            hangul,
        });
    };
    for letter in letters {
        match jamo(letter) {
            Some(jamo) => {
                for key in LETTERS[jamo as usize - 'ㄱ' as usize].chars() {
                    press(key, key.is_uppercase(), true);
                }
            }
            None => press(letter, letter.is_uppercase() != caps_lock, false),
        }
    }
    keys
}

fn is_shiftable(key: char) -> bool {
    SHIFTABLE.contains(key.to_ascii_uppercase())
}

/// It goes by the keys that nobody shifts for Korean, if there are any.
fn is_caps_lock_on(letters: &[char]) -> bool {
    let latin = letters.iter().filter(|c| c.is_ascii_alphabetic());
    let (shiftable, others): (Vec<char>, Vec<char>) = latin.partition(|&&c| is_shiftable(c));
    let telling = if others.is_empty() { shiftable } else { others };
    telling.iter().filter(|c| c.is_ascii_uppercase()).count() * 2 > telling.len()
}

/// A Korean letter in the form in which it stands alone.
pub(super) fn jamo(letter: char) -> Option<char> {
    let after = |first: char| letter as usize - first as usize;
    match letter {
        'ㄱ'..='ㅣ' => Some(letter),
        '\u{1100}'..='\u{1112}' => INITIALS.chars().nth(after('\u{1100}')),
        '\u{1161}'..='\u{1175}' => ('ㅏ'..).nth(after('\u{1161}')),
        '\u{11A8}'..='\u{11C2}' => FINALS.chars().nth(after('\u{11A8}')),
        _ => None,
    }
}

/// A letter's script. Japanese counts as one, with Chinese.
pub(super) fn script(c: char) -> Option<Script> {
    if !c.is_alphabetic() {
        return None;
    }
    match CodePointMapData::<Script>::new().get(c) {
        Script::Hiragana | Script::Katakana => Some(Script::Han),
        Script::Common if c == 'ー' => Some(Script::Han),
        Script::Common | Script::Inherited => None,
        script => Some(script),
    }
}

/// The script of a name. Latin words turn up in names of every script, so any other comes first.
pub(super) fn script_of(name: &str) -> Option<Script> {
    let scripts = name.chars().filter_map(script);
    scripts.min_by_key(|&script| script == Script::Latin)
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
