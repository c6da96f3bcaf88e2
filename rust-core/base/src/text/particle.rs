//! Korean particles, whose form depends on whether the word before them ends in a consonant (받침).
//!
//! A message writes both forms the usual way, `{ $player }이(가)`, and the one that fits is kept.

/// As written, after a consonant, after a vowel.
const PARTICLES: [(&str, &str, &str); 7] = [
    ("이(가)", "이", "가"),
    ("을(를)", "을", "를"),
    ("은(는)", "은", "는"),
    ("과(와)", "과", "와"),
    ("(으)로", "으로", "로"),
    ("이었(였)", "이었", "였"),
    ("(이)", "이", ""),
];

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Vowel,
    /// ㄹ, the one consonant that takes 로.
    Rieul,
    Consonant,
}

/// `rest`, with the particle at its start (closing quotes aside) fitted to `word`. Where the sound
/// of the word cannot be told, both forms stay.
pub(super) fn fit(word: &str, rest: &str) -> String {
    let tail = rest.trim_start_matches(['\'', '"', '’', '”', '」', '』']);
    let quotes = &rest[..rest.len() - tail.len()];
    let fitted = PARTICLES
        .iter()
        .find_map(|&(written, after_consonant, after_vowel)| {
            let after = tail.strip_prefix(written)?;
            let particle = match ending(word)? {
                Ending::Vowel => after_vowel,
                Ending::Rieul if after_vowel == "로" => after_vowel,
                Ending::Rieul | Ending::Consonant => after_consonant,
            };
            Some(format!("{quotes}{particle}{after}"))
        });
    fitted.unwrap_or_else(|| rest.to_owned())
}

fn ending(word: &str) -> Option<Ending> {
    let word = word
        .trim_end_matches(|c: char| !c.is_alphanumeric())
        .to_lowercase();
    Some(match word.chars().next_back()? {
        syllable @ '가'..='힣' => match (u32::from(syllable) - u32::from('가')) % 28 {
            0 => Ending::Vowel,
            8 => Ending::Rieul,
            _ => Ending::Consonant,
        },
        // Digits are read in Korean: 영, 일, 이, 삼…
        '2' | '4' | '5' | '9' => Ending::Vowel,
        '1' | '7' | '8' => Ending::Rieul,
        '0' | '3' | '6' => Ending::Consonant,
        'a'..='z' => latin_ending(&word),
        _ => return None,
    })
}

/// As Koreans would transcribe it: Daniel 다니엘, Jack 잭, Pat 팻, but Steve 스티브, Mark 마크, Alex 알렉스.
fn latin_ending(word: &str) -> Ending {
    let is_vowel = |letter: u8| b"aeiou".contains(&letter);
    match *word.as_bytes() {
        [.., b'l'] | [.., b'l', b'e'] => Ending::Rieul,
        [.., b'm' | b'n'] | [.., b'n', b'g'] | [.., b'c', b'k'] => Ending::Consonant,
        [.., vowel, b'm' | b'n', b'e'] | [.., vowel, b'b' | b'c' | b'k' | b'p' | b't']
            if is_vowel(vowel) =>
        {
            Ending::Consonant
        }
        _ => Ending::Vowel,
    }
}

#[cfg(test)]
mod tests {
    use super::fit;

    #[test]
    fn the_particle_follows_the_last_sound() {
        for (word, written, fitted) in [
            ("유재석", "이(가) 왔다", "이 왔다"),
            ("하하", "이(가) 왔다", "가 왔다"),
            ("유재석", "'을(를)", "'을"),
            ("서울", "(으)로", "로"),
            ("부산", "(으)로", "으로"),
            ("사과", "이었(였)어요", "였어요"),
            ("Steve", "이(가)", "가"),
            ("Alex", "은(는)", "는"),
            ("Jack_", "을(를)", "을"),
            ("Minjun", "과(와)", "과"),
            ("Daniel", "(으)로", "로"),
            ("Yuna07", "이(가)", "이"),
            ("player2", "이(가)", "가"),
            ("???", "이(가)", "이(가)"),
            ("유재석", " 님이", " 님이"),
        ] {
            assert_eq!(fit(word, written), fitted, "{word}{written}");
        }
    }
}
