//! An owner's message file: what is read, and what is refused with its line.

use madang_base::{Catalogue, Language, Messages, Override, text};

const SOURCE: &str = "hello = Hi { $player }, { $count } to go\nbye = Bye\nagain = { bye }!\n";
const BUILT_IN: Messages = Messages {
    ko: SOURCE,
    en: SOURCE,
};

/// What `hello` says with this file, or why the file is refused.
fn hello(source: &str) -> String {
    let file = Override {
        language: Language::English,
        file: "en.ftl".to_owned(),
        source: source.to_owned(),
    };
    match Catalogue::new(&[BUILT_IN], &[file]) {
        Ok(catalogue) => catalogue.plain(
            &text!("hello", player = "Ann", count = 1),
            Language::English,
        ),
        Err(error) => error.to_string(),
    }
}

#[track_caller]
fn assert_refused(source: &str, line: usize, cause: &str) {
    let said = hello(source);
    let is_named = said.starts_with(&format!("en.ftl, line {line}: ")) && said.contains(cause);
    assert!(is_named, "{said}");
}

#[test]
fn any_indent_reads_like_spaces() {
    for indent in ["  ", "\t", " \t", "\u{3000}", "\u{a0}\u{a0}"] {
        let plural = "hello =\n_{ $count ->\n__[one] One\n__*[other] Many\n_}\n_left";
        assert_eq!(hello(&plural.replace('_', indent)), "One\nleft");
        assert_eq!(hello(&format!("bye = Ciao\n{indent}hello = Yo")), "Yo");
    }
    assert_eq!(hello("hello\t=\tHi\t{\t$player\t}\t"), "Hi Ann");
}

#[test]
fn terms_and_references_work() {
    let file = "-us = { $case ->\n [own] our\n *[other] we\n }\n\
                hello = { -us }, { -us(case: \"own\") } { $player }. { again } { \"{\" }";
    assert_eq!(hello(file), "we, our Ann. Bye! {");
}

#[test]
fn what_players_would_read_as_braces_is_refused() {
    for (text, cause) in [
        ("{player}", "write `{ $player }`"),
        (
            "{ $Player }",
            "no variable `$Player`. It can use `{ $count }`, `{ $player }`.",
        ),
        ("{ name }", "`name` is neither a message nor a variable"),
        ("{ $n ->\n *[other] x\n }", "no variable `$n`"),
        ("{ -server }", "no term called `-server`"),
        ("{ bye.short }", "`bye.short`"),
        ("{ NUMBER($count) }", "no function called `NUMBER`"),
    ] {
        assert_refused(&format!("# ours\nhello = Hi\n  {text}"), 3, cause);
    }
    assert_refused("bye = { hello }", 1, "`bye` has no variable `$player`");
    assert_refused("-who = { $player }\nhello = { -who }", 2, "does not pass");
    assert_refused("hello =\n  .short = Hi", 1, "has no text");
}

#[test]
fn a_line_that_is_not_fluent_is_explained() {
    assert_refused("bye = a\n안녕하세요", 2, "`id = text`");
    assert_refused("hello = { $player\n\nbye = a", 1, "}");
    assert_refused("bye = a\nhello: Hi", 2, "`id = text`");
    assert_refused("bye = a\nhello = { \"\\u12가\" }", 2, "hexadecimal");
}

#[test]
fn nesting_is_refused_before_it_can_overflow_the_stack() {
    let nested = |open: &str, close: &str, depth| {
        format!(
            "\nhello = {{{}1{}}}",
            open.repeat(depth),
            close.repeat(depth)
        )
    };
    assert_eq!(hello(&nested("{", "}", 99)), "1");
    for (open, close) in [("{", "}"), ("F(", ")"), ("-t(", ")"), ("-t(\"})\", ", ")")] {
        assert_refused(&nested(open, close, 50_000), 2, "at most 100");
    }
    assert_refused(&nested("F(\n", ")", 50_000), 101, "at most 100");
    assert_refused(&nested("1 ->\n*[a] {", "}\n", 50_000), 102, "at most 100");
}

#[test]
fn references_that_circle_or_explode_are_refused() {
    assert_refused("\nbye = { again }", 2, "bye → again → bye");
    assert_refused("-a = { -b }\n-b = { -a }\nbye = { -a }", 3, "-a → -b → -a");

    let chain = |uses: usize, levels| {
        let term = |n: usize| format!("-t{n} = {}\n", format!("{{ -t{} }}", n + 1).repeat(uses));
        let terms: String = (0..levels).map(term).collect();
        format!("hello = {{ -t0 }}\n{terms}-t{levels} = ha")
    };
    assert_eq!(hello(&chain(2, 2)), "hahahaha");
    assert_refused(&chain(10, 30), 1, "at most 100 pairs of braces");
    assert_refused(&chain(1, 20_000), 1, "at most 100 pairs of braces");
}

#[test]
fn a_message_longer_than_a_packet_is_refused() {
    let longest = "🙂".repeat(7_000);
    assert_eq!(hello(&format!("hello = {longest}")), longest);
    assert_refused(
        &format!("\nhello = {longest}!"),
        2,
        "at most 7000 characters",
    );
    assert_refused(
        &format!("-a = {longest}\nhello = {{ -a }}{{ -a }}"),
        2,
        "7000 characters",
    );
}
