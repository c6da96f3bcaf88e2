//! Configs as people really save them, and as they get them wrong.

use madang_engine::Language;
use madang_runtime::parsers::check_config_bytes;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::scene::Scene;

const TOKEN: &str = "MTAxMjM0NTY3ODkwMTIzNDU2Nw.example.not-a-real-token-0123456789";

fn clean() -> String {
    format!(
        "# 우리 서버\n[discord]\ntoken = \"{TOKEN}\"\nguild = \"1300000000000000001\"\n\n\
         [storage]\nurl = \"mysql://madang:hunter2@127.0.0.1/games\"\n\n\
         [ysc]\nturn-seconds = 90\nextra-words = [\"똠방각하\", \"유재석\"]\n"
    )
}

fn check(config: impl AsRef<[u8]>) -> Result<String, String> {
    check_config_bytes(config.as_ref(), &madang_games::all()).map_err(|error| error.to_string())
}

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[test]
fn the_values_are_listed_without_the_secrets() {
    let listing = check(clean()).unwrap();
    for line in [
        "discord.token = \"(hidden, 62 characters)\"",
        "discord.guild = \"1300000000000000001\"",
        "storage.url = \"mysql://127.0.0.1:3306/games\"",
        "ysc.turn-seconds = 90",
        "ysc.extra-words = [\"똠방각하\", \"유재석\"]",
        "ballot.limit-seconds = 30",
    ] {
        assert!(
            listing.lines().any(|listed| listed == line),
            "{line} is not in\n{listing}"
        );
    }
}

#[test]
fn however_it_was_saved_it_reads_as_the_clean_file() {
    let clean = clean();
    let marked = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    let saved: [Vec<u8>; 10] = [
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::EUC_KR.encode(&clean).0.into(),
        clean
            .replace("\"1300000000000000001\"", "1300000000000000001")
            .into(),
        clean.replace("90\n", "\"90\"\n").into(),
        clean.replace(TOKEN, &format!("Bot {TOKEN}")).into(),
        clean
            .replace(
                TOKEN,
                &format!("  bot  {} {}\u{A0}\u{200B}", &TOKEN[..20], &TOKEN[20..]),
            )
            .into(),
        clean.replace(" = ", "\u{A0}=\u{3000}").into(),
        clean.trim_end().into(),
    ];
    for (number, bytes) in saved.iter().enumerate() {
        assert_eq!(check(bytes), check(&clean), "variant {number}");
    }
}

#[test]
fn a_disabled_game_goes_by_its_id_or_its_command_in_either_language() {
    let decomposed = "\u{110B}\u{1169}\u{1106}\u{1169}\u{11A8}";
    let config =
        format!("games.disabled = ['Poker', '섯다', ' /chess', '양세찬 게임', '{decomposed}']");
    let listed = r#"games.disabled = ["poker", "seotda", "chess", "ysc", "omok"]"#;
    assert!(check(config).unwrap().contains(listed));

    for (typed, meant) in [("pokre", "poker"), ("섰다", "섯다")] {
        let error = check(format!("[games]\ndisabled = ['omok', '{typed}']")).unwrap_err();
        let advice =
            format!("line 2: `games.disabled` has no game as entry 2. Did you mean \"{meant}\"?");
        assert!(
            error.contains(&advice) && error.contains("ysc, quiz"),
            "{error}"
        );
    }
}

#[test]
fn a_number_with_a_unit_is_told_to_drop_it() {
    for value in ["60s", "60 seconds # a minute", "60초"] {
        assert_eq!(
            check(format!("[ysc]\nturn-seconds = {value}")).unwrap_err(),
            "config.toml, line 2: `turn-seconds` takes no unit. Write a number only, such as 60."
        );
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let mistakes = [
        "[discord]\ntokn = 'x'",
        "[Discord]\n\nrequire_link = 'off'",
        "[quiz]\nguild = 1",
        "token = ''",
        "[discord]\nguild = 'My server'",
        "[discord]\nguild = 1.3e18",
        "[discord]\ntoken = '여기에 토큰'",
        "[discord]\ntoken = “abc”",
        "[discord]\ntoken = ''\ntoken = ''",
        "[ballot]\nlimit-seconds = -1",
        "[video]\nenabled = 'maybe'",
        "[ysc]\nextra-words = 'one'",
        "[ysc]\nextra-words = ['one', '']",
        "games.disabled = 'poker'",
        "rewards.commands = ['1: say hi', 'give {player} cake']",
        "rewards.commands = ['1: give %player% cake']",
        "discord.channel = '#general'",
        "general.time-zone = 'Seoul'",
        "[storage]\nurl = 'postgres://a:b@127.0.0.1/c'",
        "[discord]\ntest-endpoint = '127.0.0.1:1'\ntest-ca = 'Cargo.toml'",
        "[\0d\0i\0s\0",
    ];
    let both = |config: &str| {
        let error = check_config_bytes(config.as_bytes(), &madang_games::all()).unwrap_err();
        format!(
            "{config:?}\n    {error}\n    {}",
            error.line(Language::Korean)
        )
    };
    insta::assert_snapshot!(mistakes.map(both).join("\n"));
}

#[test]
fn a_config_that_asks_for_korean_is_refused_in_korean_however_broken_it_is() {
    for config in [
        "[general]\nlanguage = \"ko\" # 한국어\nwelcome = 네",
        "video.enabled = 3\n\ngeneral.language='KO'",
        "[general]\nlanguage = “ko”",
    ] {
        let error = check(config).unwrap_err();
        assert!(error.contains("번째 줄: "), "{error}");
    }
    let mut scene = Scene::new();
    scene.write("Madang/config.toml", "general.language = 'ko'");
    scene.write("Madang/lang/en.ftl", "\nroom-left = Bye, { $Player }");
    let error = scene.start().unwrap_err().to_string();
    let cause = "en.ftl 2번째 줄: `room-left` 문구에는 `$Player` 변수가 없어요.";
    assert!(
        error.contains(cause) && error.ends_with("다시 시작해 주세요."),
        "{error}"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_bytes_get_an_answer_of_one_line(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(check(bytes).err().is_none_or(|error| !error.contains('\n')));
    }

    #[test]
    fn no_slip_of_the_hand_shows_a_secret(
        at in any::<prop::sample::Index>(),
        cut in 0..4_usize,
        slip in prop::sample::select(&["", "\"", "'", "\n", "=", "[", "]", "#", ".", "\\", " ", "{", "\" = \""][..]),
    ) {
        let mut config: Vec<char> = clean().chars().collect();
        let at = at.index(config.len() - cut);
        config.splice(at..at + cut, slip.chars());
        let (Ok(said) | Err(said)) = check(String::from_iter(config));
        prop_assert!(!said.contains("hunter2") && TOKEN.split('.').all(|part| !said.contains(part)), "{said}");
    }
}

#[test]
fn a_secret_in_the_wrong_place_is_not_repeated() {
    for secret in [TOKEN, "mysql://madang:hunter2@127.0.0.1/games"] {
        for shape in [
            "@",
            "@ = 1",
            "'@' = 1",
            "[@]\nx = 1",
            "discord.token = @",
            "discord.guild = '@'",
            "quiz.enabled = '@'",
            "games.disabled = ['@']",
            "rewards.commands = ['@']",
            "general.time-zone = '@'",
        ] {
            let error = check(shape.replace('@', secret)).unwrap_err();
            assert!(
                !error.contains("hunter2") && !error.contains(&TOKEN[..20]),
                "{error}"
            );
        }
    }
}
