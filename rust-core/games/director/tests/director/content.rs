use madang_director::Edition;
use madang_engine::Language;

use crate::{director, file};

const CARD: &str = r#"[card.mine]
kind = "daily"
who = "seo"
title = { ko = "제목", en = "Title" }
text.ko = "본문"
text.en = "Text"
left = { ko = "왼쪽", en = "Left", gain = { force = 1 }, shuffle = "panic" }
right = { ko = "오른쪽", en = "Right", gain = { lore = 1 }, shuffle = "entropy", tags = "iron" }
"#;

const ENDING: &str = "[ending.mine]\nemblem = 'cat'\ntitle = { ko = '끝', en = 'End' }\ntext = { ko = '끝', en = 'End' }\n";

fn count(edition: &Edition, sort: &str) -> usize {
    edition
        .counts()
        .into_iter()
        .find(|&(name, _)| name == sort)
        .unwrap()
        .1
}

#[track_caller]
fn assert_refused(text: &str, line: usize, cause: &str) {
    let mistake = Edition::read(&[file(text)], Language::English)
        .err()
        .unwrap();
    assert!(
        mistake.starts_with(&format!("mine.toml, line {line}: ")) && mistake.contains(cause),
        "{mistake}"
    );
}

/// The reader refuses any text that does not fit its place, so this is also the test that every
/// card's does.
#[test]
fn the_built_in_content_fits_its_screens_and_the_example_adds_to_it() {
    let built_in = Edition::read(&[], Language::English).unwrap();
    assert!(
        count(&built_in, "cards") >= 150
            && count(&built_in, "assets") >= 12
            && count(&built_in, "endings") >= 24
    );
    assert_eq!(count(&built_in, "scars"), 10);
    let extended = Edition::read(
        &[file(director().content().unwrap().example), file(CARD)],
        Language::Korean,
    )
    .unwrap();
    assert_eq!(count(&extended, "cards"), count(&built_in, "cards") + 3);
}

#[test]
fn a_mistake_in_a_card_is_refused_with_its_file_line_and_cause() {
    let long = format!("\"{}\"", "가나다 ".repeat(40));
    for (right, wrong, line, cause) in [
        ("\"iron\"", "\"irom\"", 8, "no tag called `irom`"),
        (
            "text.en = \"Text\"\n",
            "",
            5,
            "the translation `text.en` is missing",
        ),
        ("\"본문\"", &long, 5, "`text.ko` is too long"),
        ("\"Text\"", "\"😀\"", 6, "U+1F600"),
        ("\"daily\"", "\"weekly\"", 2, "none of: daily, crisis"),
        ("\"seo\"", "seo", 3, "straight \"quotes\""),
        ("force = 1", "budget = 1", 7, "These do: force, cover, lore"),
        ("force = 1", "force = -1", 7, "from 1 to 99"),
        ("lore = 1", "force = 2", 8, "different tokens"),
        (", shuffle = \"panic\"", "", 7, "`left` needs `shuffle`"),
        ("\"panic\"", "\"new-door\"", 7, "not a strike"),
        (
            "tags = \"iron\"",
            "raise = \"panic\"",
            8,
            "`raise` does not belong here",
        ),
    ] {
        assert_refused(&CARD.replace(right, wrong), line, cause);
    }
}

#[test]
fn an_impossible_condition_is_refused() {
    let scars = "after = ['tuesday', 'spare-moon', 'last-train', 'hand-rain']";
    assert_refused(
        &format!("{CARD}after = 'tuesday'\nunless = 'tuesday'"),
        9,
        "both there and not there",
    );
    assert_refused(
        &format!("{CARD}phases = [1]\n{scars}"),
        9,
        "with 4 scars the phase is 2",
    );
    assert_refused(
        &format!("{CARD}after = 'untold'\n[story.mine]\nbeats = 'untold'"),
        9,
        "no card that can be drawn",
    );
    assert_refused(
        &format!("{ENDING}beats = ['cat-chair', 'cat-promoted']"),
        5,
        "cannot come before",
    );
    assert_refused(
        &format!("{CARD}after = 'hand-rain'\nphases = [1]"),
        9,
        "gives `hand-rain` by phase 1",
    );
    let beats = "beats = ['ticket-zero', 'phone-rings', 'cat-promoted', 'seo-asks']";
    assert_refused(&format!("{ENDING}{beats}"), 5, "only 3 stories");
    assert_refused(
        &format!("{ENDING}on = 'panic'"),
        1,
        "has the same conditions",
    );
    assert_refused(
        &format!("{ENDING}having = {{ budget = 1 }}"),
        1,
        "end every run at once",
    );
    assert_refused(
        &format!("{}on = 'panic'", ENDING.replace("mine", "resignation")),
        1,
        "`on = \"resistance\"`",
    );
}

#[test]
fn two_of_an_owners_files_cannot_share_a_name_and_korean_owners_are_told_in_korean() {
    let mistake = Edition::read(&[file(CARD), file(CARD)], Language::Korean)
        .err()
        .unwrap();
    assert_eq!(
        mistake,
        "mine.toml, 1번째 줄: `mine` 이름은 mine.toml에서 이미 쓰고 있습니다."
    );
}
