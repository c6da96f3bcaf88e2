use madang_engine::{Abilities, Event, Secret};
use madang_testkit::{Scene, id};

use crate::{
    PLAYERS, WORDS, choose, choosing, gather, gathered, playing, playing_with, start, succeed,
};

#[test]
fn while_a_word_is_chosen_chat_reaches_only_the_other_players() {
    let mut scene = choosing();
    scene.say("Bo", "how about a physicist");
    scene.assert_told("Cy", "[room] <Bo> how about a physicist");
    scene.assert_told("Bo", "[room] <Bo> how about a physicist");
    scene.assert_never_sent("Ann", "physicist");
    scene.assert_never_sent("Zed", "physicist");
    assert_eq!(scene.console.transcript(), "");

    scene.say("Ann", "hurry up");
    scene.assert_told("Cy", "<Ann> hurry up");
}

/// Ann is deaf, on a host that can filter a line for each reader or on one that cannot.
fn choosing_on_host(filters_chat: bool) -> Scene {
    let abilities = Abilities {
        filters_chat,
        ..Abilities::default()
    };
    let mut scene = Scene::with(vec![madang_ysc::game()], abilities, 0);
    for name in ["Ann", "Bo", "Cy", "Di", "Yan", "Zed"] {
        scene.join(name);
    }
    gather(&mut scene, &PLAYERS);
    start(scene)
}

#[test]
fn no_outsiders_line_reaches_the_target_while_their_word_is_chosen() {
    for filters_chat in [true, false] {
        let mut scene = choosing_on_host(filters_chat);
        scene.command("Di", "ysc leave");
        scene.clear_chat();
        scene.say("Zed", "give her a penguin");
        scene.say("Di", "or a walrus");

        let both = "<Zed> give her a penguin\n<Di> or a walrus";
        for reader in ["Bo", "Di", "Yan", "Zed"] {
            assert_eq!(scene.client(reader).transcript(), both, "{reader}");
        }
        assert_eq!(scene.console.transcript(), both);
        assert_eq!(scene.client("Ann").transcript(), "");
    }
}

#[test]
fn an_outsiders_line_that_holds_a_word_skips_its_owner_alone() {
    for filters_chat in [true, false] {
        let mut scene = choosing_on_host(filters_chat);
        for (target, word) in PLAYERS.into_iter().zip(WORDS) {
            choose(&mut scene, target, word);
        }
        scene.command("Di", "ysc leave");
        scene.clear_chat();
        scene.say("Zed", "is it EIN-STEIN?");
        scene.say("Di", "Bo has 유재석");
        scene.say("Zed", "good luck");

        let [first, second, third] = [
            "<Zed> is it EIN-STEIN?",
            "<Di> Bo has 유재석",
            "<Zed> good luck",
        ];
        assert_eq!(scene.client("Ann").chat, [second, third]);
        assert_eq!(scene.client("Bo").chat, [first, third]);
        for reader in ["Cy", "Di", "Yan", "Zed"] {
            assert_eq!(scene.client(reader).chat, [first, second, third]);
        }
    }
}

#[test]
fn nothing_that_an_outsider_is_sent_depends_on_a_word() {
    for filters_chat in [true, false] {
        let sent_outside = |word| {
            let mut scene = choosing_on_host(filters_chat);
            for target in PLAYERS {
                choose(&mut scene, target, word);
            }
            scene.say("Zed", "Einstein");
            scene.say("Zed", "Newton");
            ["Yan", "Zed"].map(|name| std::mem::take(&mut scene.client(name).wire))
        };
        assert_eq!(sent_outside("Einstein"), sent_outside("Mozart"));
    }
}

#[test]
fn a_player_of_one_room_is_an_outsider_to_another() {
    for filters_chat in [true, false] {
        let mut scene = choosing_on_host(filters_chat);
        scene.command("Yan", "ysc");
        scene.command("Zed", "ysc join");
        scene.command("Yan", "ysc start");
        for (target, word) in PLAYERS.into_iter().zip(WORDS) {
            choose(&mut scene, target, word);
        }
        scene.say("Bo", "Yan should get a penguin");
        scene.assert_told("Zed", "<Bo> Yan should get a penguin");
        scene.assert_never_sent("Yan", "penguin");

        scene.say("Bo", "Einstein is hard");
        scene.assert_told("Ann", "[room] <Bo> ■■■ is hard");
        scene.assert_never_sent("Zed", "is hard");
    }
}

#[test]
fn a_proposal_is_never_broadcast_in_any_phase_or_from_anyone() {
    for mut scene in [gathered(), choosing(), playing()] {
        scene.say("Zed", "[제안] 펭귄");
        scene.assert_told("Zed", "nobody was shown it");
        scene.say("Ann", "[제안] 펭귄");
        for name in ["Ann", "Bo", "Zed"] {
            scene.assert_never_sent(name, "펭귄");
        }
        assert_eq!(scene.console.transcript(), "");
    }
}

#[test]
fn a_line_that_holds_a_word_stays_in_the_room_and_is_masked_for_its_owner() {
    let mut scene = playing();
    scene.say("Di", "EINSTEIN and 유 재석, haha");
    scene.assert_told("Ann", "[room] <Di> ■■■ and 유 재석, haha");
    scene.assert_told("Bo", "[room] <Di> EINSTEIN and ■■■, haha");
    scene.assert_told("Cy", "[room] <Di> EINSTEIN and 유 재석, haha");
    scene.assert_never_sent("Zed", "haha");

    scene.say("Ann", "무슨 소리야");
    scene.assert_told("Zed", "<Ann> 무슨 소리야");
    for (name, word) in PLAYERS.into_iter().zip(WORDS).take(3) {
        scene.assert_never_sent(name, word);
        scene.assert_never_sent("Zed", word);
    }
}

#[test]
fn a_word_is_no_secret_once_it_is_found() {
    let mut scene = playing();
    succeed(&mut scene, "Ann");
    scene.say("Bo", "Einstein was easy");
    scene.assert_told("Zed", "<Bo> Einstein was easy");
}

#[test]
fn nothing_that_a_player_does_depends_on_their_own_word() {
    let sent_to_ann = |word| {
        let mut scene = choosing();
        choose(&mut scene, "Ann", word);
        scene.say("Ann", "give Bo Einstein");
        for target in ["Bo", "Cy", "Di"] {
            choose(&mut scene, target, "Einstein");
        }
        for line in ["am I Einstein?", "am I Newton?", "[suggest] Newton"] {
            scene.say("Ann", line);
        }
        scene.command("Ann", "guess");
        scene.shake(&["Bo", "Cy"]);
        std::mem::take(&mut scene.client("Ann").wire)
    };
    assert_eq!(sent_to_ann("Einstein"), sent_to_ann("Mozart"));
    assert_eq!(sent_to_ann("Newton"), sent_to_ann("Mozart"));
}

#[test]
fn markup_in_a_word_stays_text() {
    let words = [
        r#""},{"text":"x"#,
        "§c<red>@everyone",
        "{ $word }\u{F0000}이(가)",
        "%s \\n 🙂",
    ];
    let mut scene = playing_with(words);
    for (target, word) in PLAYERS.into_iter().zip(words) {
        assert_eq!(
            scene
                .client(if target == "Ann" { "Bo" } else { "Ann" })
                .title_text(),
            word
        );
        succeed(&mut scene, target);
        scene.assert_told(target, &format!("{target} got it: “{word}”!"));
    }
    scene.assert_never_sent("Ann", "§c");
}

#[test]
fn a_line_hidden_just_as_the_game_ends_is_not_lost() {
    let mut scene: Scene = choosing();
    scene.console_command("ysc stop");
    scene.send(Event::Chat {
        player: id("Bo"),
        text: Secret::new("why?".to_owned()),
        hidden: true,
    });
    scene.assert_told("Cy", "<Bo> why?");
}

#[test]
fn a_player_who_has_left_cannot_let_a_word_slip() {
    let mut scene = playing();
    scene.quit("Di");
    scene.seconds(60);
    scene.join("Di");
    scene.say("Di", "has Ann got Einstein yet?");
    scene.assert_never_sent("Ann", "Einstein");

    scene.console_command("ysc stop");
    scene.say("Di", "Einstein, of course");
    scene.assert_told("Ann", "<Di> Einstein, of course");
}

#[test]
fn a_player_who_has_left_chats_freely_and_cannot_probe_for_later_words() {
    let mut scene = choosing();
    scene.command("Di", "ysc leave");
    choose(&mut scene, "Ann", "Einstein");
    scene.assert_told("Cy", "The word for Ann is");
    scene.say("Di", "I like Einstein");
    scene.assert_told("Zed", "<Di> I like Einstein");
}

#[test]
fn a_line_hidden_just_as_its_speaker_leaves_stays_hidden() {
    let mut scene = choosing();
    scene.command("Bo", "ysc leave");
    scene.send(Event::Chat {
        player: id("Bo"),
        text: Secret::new("give her Einstein".to_owned()),
        hidden: true,
    });
    scene.assert_told("Bo", "nobody was shown it");
    for name in ["Ann", "Zed"] {
        scene.assert_never_sent(name, "Einstein");
    }
}
