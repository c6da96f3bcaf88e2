//! `madang check`, as an owner runs it.

use std::io;
use std::process::Command;

/// The exit code, and what was printed to each stream.
fn check(config: &str, token: &str) -> io::Result<(Option<i32>, String, String)> {
    check_file(&["config.toml"], config, token)
}

/// The first of `arguments` is the file's name.
fn check_file(
    arguments: &[&str],
    text: &str,
    token: &str,
) -> io::Result<(Option<i32>, String, String)> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join(arguments[0]);
    std::fs::create_dir_all(file.with_file_name(""))?;
    std::fs::write(file, text)?;
    let mut madang = Command::new(env!("CARGO_BIN_EXE_madang"));
    let output = madang
        .arg("check")
        .args(arguments)
        .current_dir(&folder)
        .env("MADANG_DISCORD_TOKEN", token)
        .output()?;
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ok((
        output.status.code(),
        text(&output.stdout),
        text(&output.stderr),
    ))
}

#[test]
fn a_good_config_is_listed_as_understood() {
    let (code, values, _) = check(
        "[discord]\r\ntoken = 'Bot abc.def'\r\nguild = 1300000000000000001\r\n",
        "",
    )
    .unwrap();
    assert_eq!(code, Some(0));
    assert!(values.starts_with(
        "discord.token = \"(hidden, 7 characters)\"\ndiscord.guild = \"1300000000000000001\"\n"
    ));
}

#[test]
fn the_environments_token_wins() {
    let (_, values, _) = check("discord.token = 'abc.def'", " Bot 0123456789\n").unwrap();
    assert!(
        values.starts_with("discord.token = \"(hidden, 10 characters)\"\n"),
        "{values}"
    );
}

#[test]
fn a_bad_config_fails_with_the_line_and_the_cause() {
    let cause = "madang: config.toml, line 2: there is no setting `discord.tokn`. Did you mean `discord.token`?\n";
    assert_eq!(
        check("[discord]\ntokn = 'abc.def'", "").unwrap(),
        (Some(1), String::new(), cause.to_owned())
    );
}

#[test]
fn a_message_file_is_listed_as_understood() {
    let file = "\u{feff}# 우리 서버\r\nroom-left\t= {$player} 님,\r\n\t잘 가요\r\n";
    let listing = "room-left =\n    { $player } 님,\n    잘 가요\n";
    assert_eq!(
        check_file(&["ko.ftl"], file, "").unwrap(),
        (Some(0), listing.to_owned(), String::new())
    );
}

#[test]
fn a_bad_message_file_fails_with_the_line_and_the_cause() {
    let cause = "madang: en.ftl, line 2: `player` needs its dollar sign: write `{ $player }`\n";
    assert_eq!(
        check_file(&["en.ftl"], "\nroom-left = Bye, {player}", "").unwrap(),
        (Some(1), String::new(), cause.to_owned())
    );
}

#[test]
fn mistakes_come_in_korean_when_the_config_or_the_caller_asks() {
    let config = "general.language = 'ko'\nvideo.enabled = 2";
    let (_, _, said) = check(config, "").unwrap();
    assert_eq!(
        said,
        "madang: config.toml 2번째 줄: `video.enabled` 값은 true나 false여야 해요.\n"
    );
    let (_, _, said) = check_file(&["config.toml", "--lang", "en"], config, "").unwrap();
    assert!(said.contains("must be true or false"), "{said}");
    let (_, _, said) = check_file(&["ko.ftl", "--lang", "ko"], "room-left = {player}", "").unwrap();
    assert!(
        said.contains("1번째 줄: `player` 앞에 달러 기호가 빠졌어요"),
        "{said}"
    );
}

#[test]
fn a_list_of_words_is_read_as_the_word_game_reads_it() {
    let (code, said, _) = check_file(&["words/class.csv"], "담임\r\n반장\r\n", "").unwrap();
    assert_eq!((code, &*said), (Some(0), "words/class.csv: no mistakes\n"));

    let (code, _, mistake) = check_file(&["words/class.csv"], "담임\n반장,부반장\n", "").unwrap();
    assert_eq!(code, Some(1));
    assert!(mistake.contains("class.csv, line 2"), "{mistake}");
}
