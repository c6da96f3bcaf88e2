//! Text of any origin is fit to be sent to a client, and to be written to a console.

use madang_engine::{Abilities, Catalogue, Click, Color, Event, Language, Question, Text};
use serde_json::{Value, json};

fn render(text: &Text) -> madang_engine::Component {
    let catalogue = Catalogue::new(&[], &[]).expect("there are no overrides");
    catalogue.render(text, Language::English, Abilities::default())
}

/// The longest string in the bytes of NBT's modified UTF-8, and the number of compounds.
fn measure(value: &Value) -> (usize, usize) {
    let (children, own): (Vec<_>, _) = match value {
        Value::String(text) => {
            let bytes = |unit| match unit {
                1..0x80 => 1,
                0 | 0x80..0x800 => 2,
                _ => 3,
            };
            return (text.encode_utf16().map(bytes).sum(), 0);
        }
        Value::Array(items) => (items.iter().collect(), 0),
        Value::Object(fields) => (fields.values().collect(), 1),
        _ => (Vec::new(), 0),
    };
    let sizes = children.into_iter().map(measure);
    sizes.fold((0, own), |all, one| (all.0.max(one.0), all.1 + one.1))
}

#[test]
fn no_text_is_more_than_the_protocol_carries() {
    let word = || Text::literal("word");
    let mut texts = vec![Text::join(vec![word().color(Color::Red); 50_000], " ")];
    for filler in ["a", "가", "🙂", "§", "\0", "\""] {
        let long = filler.repeat(70_000);
        texts.extend([
            Text::literal(&long).notice(),
            word().hover(Text::literal(&long)),
            word().copies(&long),
            word().opens(&long),
            word().suggests(Text::literal(&long)),
        ]);
    }
    for text in texts {
        let json = serde_json::to_value(render(&text)).unwrap();
        let (longest, compounds) = measure(&json);
        assert!(longest <= 65_535, "a string of {longest} bytes");
        assert!(compounds <= 2_000, "{compounds} compounds");
        assert!(json.to_string().len() <= 262_144);
    }
}

#[test]
fn what_is_cut_keeps_its_beginning_and_says_so() {
    let line = Text::literal("Title:").and(Text::literal("가".repeat(70_000)).bold());
    let shown = render(&line.and(Text::literal("end"))).plain();
    assert!(shown.starts_with("Title: 가가") && shown.ends_with("가…"));
}

#[test]
fn a_suggestion_holds_only_what_can_be_typed() {
    let shown = render(&Text::literal("tag").suggests(Text::literal("§a[tag]\nword")));
    let command = "a[tag] word".to_owned();
    assert_eq!(shown.clicks(), [&Click::SuggestCommand { command }]);
}

#[test]
fn a_name_arrives_without_line_breaks_or_escapes() {
    let info = |kind| {
        json!({
            "type": kind, "player": "069a79f4-44e9-4726-a5be-fca90e38aaf5",
            "name": "민\r\nb\u{1b}[0m\u{85}\u{2029}c", "locale": "", "permissions": [], "operator": false,
        })
    };
    let clean = "민  b [0m  c";
    let join = serde_json::from_value(info("join")).unwrap();
    assert!(matches!(join, Event::Join { name, .. } if name == clean));
    let login = serde_json::from_value(info("login")).unwrap();
    assert!(matches!(login, Question::Login { name, .. } if name == clean));
}
