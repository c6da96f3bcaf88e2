use std::collections::BTreeSet;

use super::{BUILT_IN, CONTENT, MOST_WORDS, TOPICS, file};
use crate::word::fold;

/// Each word's names, or the line of the mistake.
fn read(text: &str) -> Result<Vec<String>, usize> {
    let words = file::read(text, MOST_WORDS).map_err(|mistake| mistake.line)?;
    let names = words
        .iter()
        .map(|word| word.names().collect::<Vec<_>>().join("/"));
    Ok(names.collect())
}

#[test]
fn most_of_over_six_hundred_words_are_people_and_characters() {
    let count = |lists: &[super::List]| lists.iter().map(|list| list.words.len()).sum::<usize>();
    assert!(count(&BUILT_IN) > 600);
    assert!(count(&BUILT_IN[..5]) * 3 > count(&BUILT_IN) * 2);
}

#[test]
fn every_built_in_word_has_an_english_form_and_shares_no_name() {
    let mut seen = BTreeSet::new();
    for (topic, list) in TOPICS.iter().zip(BUILT_IN.iter()) {
        assert!((20..=list.words.len()).contains(&topic.known_abroad()));
        for word in &list.words {
            let names: BTreeSet<_> = word.names().map(fold).collect();
            let has_latin = |name: &String| name.contains(|c: char| c.is_ascii_alphabetic());
            assert!(names.iter().any(has_latin), "{names:?}");
            assert!(seen.is_disjoint(&names), "{names:?}");
            seen.extend(names);
        }
    }
}

#[test]
fn a_plain_list_needs_no_header() {
    for text in [
        "반장\n단어\n\"Me, Myself\"",
        "# ours, all ours\n\n 반장 \n단어\n\"Me, Myself\"\n",
        "```csv\n반장\n단어\n\"Me, Myself\"\n```",
        "sep=;\n반장;;\n단어;;\n\"Me, Myself\";;",
        "제시어\n반장\n단어\n\"Me, Myself\"",
    ] {
        assert_eq!(
            read(text).unwrap(),
            ["반장", "단어", "Me, Myself"],
            "{text}"
        );
    }
}

#[test]
fn a_table_is_read_by_its_header() {
    for text in [
        "word,english,aliases\n반장,Class president,회장|짱\n매점",
        "우리 반\n\n번호;별명;제시어;영어\n1;회장, 짱;반장;Class president\n2;;매점;",
        "Word\tEnglish\tAlias\tAlias\n반장\tClass president\t회장\t짱\nWord\tEnglish\n매점",
    ] {
        assert_eq!(
            read(text).unwrap(),
            ["반장/Class president/회장/짱", "매점"],
            "{text}"
        );
    }
    assert_eq!(read(CONTENT.example).unwrap().len(), 3);
}

#[test]
fn what_could_be_misread_is_refused_with_its_line() {
    let long = format!("반장\n{}", "가".repeat(41));
    let many_names = format!("word,aliases\n반장,{}", "짱|".repeat(21));
    for text in [
        "반장\n사과, 배, 포도",
        "word,english\n반장,President,짱",
        "word,aliases\n,짱",
        "반장\n\"매점\n급식",
        "반장\n\u{3164}",
        &long,
        &many_names,
    ] {
        assert_eq!(read(text), Err(2), "{text}");
    }
    assert_eq!(read(&"반장\n".repeat(MOST_WORDS + 1)), Err(MOST_WORDS + 1));
}
