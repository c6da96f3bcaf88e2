use std::collections::{BTreeMap, BTreeSet};

use madang_engine::{Catalogue, Language, Override, built_in_messages};

/// The variables of each message in a Fluent source.
fn variables(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in source
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if !line.starts_with(' ') {
            id = line.split_once(" =").unwrap().0;
        }
        let names = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split([' ', '}', ',', ')']).next());
        messages.entry(id).or_default().extend(names);
    }
    messages
}

fn with_override(source: &str) -> Result<Catalogue, String> {
    let changes = Override {
        language: Language::English,
        file: "lang/en.ftl".to_owned(),
        source: source.to_owned(),
    };
    Catalogue::new(&built_in_messages(&madang_games::all()), &[changes])
        .map_err(|error| error.to_string())
}

#[test]
fn every_message_comes_in_both_languages_with_the_same_variables() {
    for messages in built_in_messages(&madang_games::all()) {
        assert_eq!(variables(messages.ko), variables(messages.en));
    }
}

#[test]
fn a_copy_of_every_built_in_message_is_accepted() {
    let built_in = built_in_messages(&madang_games::all());
    let sources: Vec<_> = built_in.iter().map(|messages| messages.en).collect();
    assert_eq!(with_override(&sources.join("\n")).err(), None);
}
