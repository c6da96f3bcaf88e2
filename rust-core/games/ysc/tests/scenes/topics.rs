use std::collections::BTreeSet;

use madang_engine::{Language, Permissions, SettingValue};
use madang_testkit::Scene;

use crate::{PLAYERS, add_lists, assert_turn, choose, others, server, start, words_seen_by};

fn begin(mut scene: Scene, choices: &str) -> Scene {
    scene.gather(&format!("ysc {choices}"), &PLAYERS);
    start(scene)
}

/// Each player's word, as their neighbour sees it.
fn dealt(scene: &mut Scene) -> [String; 4] {
    PLAYERS.map(|name| words_seen_by(scene, others(name)[0])[name].clone())
}

#[test]
fn the_quick_mode_deals_everyone_a_word_of_the_topic_and_deafens_nobody() {
    let mut scene = begin(server(&PLAYERS), "quick food animals");
    scene.assert_told("Di", "The topic is “Animals”.");
    scene.assert_told("Di", "Di: ???");
    assert_eq!(scene.deaf(), [""; 0]);
    assert_turn(&mut scene, "Ann");

    let words = dealt(&mut scene);
    assert_eq!(scene.client("Bo").title_text(), words[0]);
    for (name, word) in PLAYERS.into_iter().zip(words) {
        assert!(include_str!("../../words/animals.csv").contains(&format!(",{word},")));
        scene.assert_never_sent(name, &word);
    }
}

#[test]
fn a_dealt_word_is_shown_in_each_readers_language_and_masked_under_every_name() {
    let mut scene = server(&["Ann", "Bo", "Di"]);
    scene.join_as("Cy", "ko_kr", Permissions::PLAYER);
    add_lists(
        &mut scene,
        &[("반.csv", "word,english,aliases\n담임 선생님,Teacher,담임쌤")],
    )
    .unwrap();
    let mut scene = begin(scene, "스피드 목록=반");
    assert_eq!(scene.client("Bo").title_text(), "Teacher");
    assert_eq!(scene.client("Cy").title_text(), "담임 선생님");
    scene.say("Cy", "담임쌤, teacher, 담임선생님");
    scene.assert_told("Ann", "<Cy> ■■■, ■■■, ■■■");
}

#[test]
fn words_repeat_only_where_avoiding_it_would_give_them_away() {
    let distinct_in_each_deal = |length: usize| {
        let list: String = (0..length)
            .map(|number| format!("word {number}\n"))
            .collect();
        let deal = |seed| {
            let games = vec![madang_ysc::game()];
            let mut scene = Scene::with(games, Default::default(), seed).with_players(&PLAYERS);
            add_lists(&mut scene, &[("ours.csv", &list)]).unwrap();
            BTreeSet::from(dealt(&mut begin(scene, "quick server"))).len()
        };
        (0..12).map(deal).collect::<Vec<_>>()
    };
    assert_eq!(distinct_in_each_deal(13), [4; 12]);
    assert!(
        distinct_in_each_deal(4)
            .iter()
            .any(|&distinct| distinct < 4)
    );
}

#[test]
fn with_a_topic_friends_still_choose_and_time_draws_from_it() {
    let mut scene = begin(server(&PLAYERS), "jobs");
    choose(&mut scene, "Ann", "Lighthouse keeper");
    scene.seconds(180);
    let words = words_seen_by(&mut scene, "Di");
    assert_eq!(words["Ann"], "Lighthouse keeper");
    assert!(include_str!("../../words/jobs.csv").contains(&format!(",{},", words["Bo"])));
}

#[test]
fn an_owners_list_is_found_however_its_name_is_stored_or_adds_to_the_topic_of_that_name() {
    let many: String = (0..5000)
        .map(|number| format!("dragon {number}\n"))
        .collect();
    for (choices, word) in [("quick list=우리반", "반장"), ("quick animals", "dragon")] {
        let mut scene = server(&PLAYERS);
        let from_a_mac = "words/\u{110B}\u{116E}\u{1105}\u{1175} \u{1107}\u{1161}\u{11AB}.CSV";
        add_lists(
            &mut scene,
            &[(from_a_mac, "반장"), ("words/동물.csv", &many)],
        )
        .unwrap();
        assert!(dealt(&mut begin(scene, choices))[0].starts_with(word));
    }
}

#[test]
fn the_servers_topic_has_the_words_of_the_config() {
    let mut scene = server(&PLAYERS);
    scene.set(
        "ysc.extra-words",
        SettingValue::List(vec!["pesto".to_owned()]),
    );
    assert_eq!(dealt(&mut begin(scene, "quick server")), ["pesto"; 4]);
}

#[test]
fn a_missing_list_is_no_reason_not_to_play() {
    let mut scene = begin(server(&PLAYERS), "quick server");
    scene.assert_told("Bo", "This server has no word lists of its own");
    assert_turn(&mut scene, "Ann");

    let mut scene = server(&PLAYERS);
    add_lists(&mut scene, &[("class.csv", "반장"), ("empty.csv", "")]).unwrap();
    let mut scene = begin(scene, "quick list=clas");
    scene.assert_told("Bo", "so anything goes. This server has: class.");
    scene.assert_never_sent("Bo", "list=clas");
}

#[test]
fn a_mistake_in_a_list_names_its_file_and_line() {
    let refusal = add_lists(&mut server(&[]), &[("fruit.csv", "fig\napple, pear")]).unwrap_err();
    assert!(
        refusal.starts_with("fruit.csv, line 2: it has several cells"),
        "{refusal}"
    );
}

#[test]
fn the_invitation_names_the_choices_and_a_wrong_one_opens_no_room() {
    let mut scene = server(&["Ann"]);
    scene.join_as("Mina", "ko_kr", Permissions::PLAYER);
    scene.command("Ann", "ysc quik");
    scene.assert_told(
        "Ann",
        "“quik” is not one of: quick, classic, anything, celebrities",
    );
    scene.assert_never_sent("Mina", "양세찬 게임 같이");
    scene.command("Ann", "ysc QUICK characters");
    scene.assert_told(
        "Mina",
        "Ann 님이 스피드 양세찬 게임 캐릭터 편 같이 할 사람을 찾아요.",
    );
}

#[test]
fn each_value_of_the_menu_can_be_chosen_over_any_other() {
    let game = madang_ysc::game();
    for (index, option) in game.menu_options("").iter().enumerate() {
        assert_eq!(option.chosen, 0);
        for (chosen, value) in option.values.iter().enumerate() {
            let choices = format!("quick list=ours {}", value.word);
            assert!(game.lobby_rules(&choices).is_ok());
            assert_eq!(game.menu_options(&choices)[index].chosen, chosen);
        }
    }
    for word in game.choices(Language::Korean) {
        assert!(game.lobby_rules(&word).is_ok());
    }
}

#[test]
fn the_quick_mode_and_watching_need_no_link_to_discord() {
    let mut scene = server(&PLAYERS);
    scene.reconfigure(|config| config.discord = true);
    scene.command("Ann", "ysc");
    scene.assert_told("Ann", "link your account first");

    let mut scene = begin(scene, "quick");
    assert_turn(&mut scene, "Ann");
    scene.join("Zed");
    scene.command("Zed", "ysc watch");
    scene.assert_told("Zed", "You are watching");
}

#[test]
fn playing_again_keeps_the_mode_and_the_topic() {
    let mut scene = begin(server(&PLAYERS), "quick animals");
    for name in PLAYERS {
        scene.command(name, "ysc giveup");
    }
    scene.seconds(30);
    scene.press("Bo", "ysc join room.next");

    scene.assert_told(
        "Cy",
        "Bo is gathering players for Quick Yang Se-chan (Animals)",
    );
}
