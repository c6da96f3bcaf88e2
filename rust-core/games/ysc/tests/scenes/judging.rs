use madang_engine::{Color, Event};
use madang_testkit::id;

use crate::{PLAYERS, assert_turn, playing, succeed};

#[test]
fn every_title_turns_yellow_with_the_owners_subtitle() {
    let mut scene = playing();
    scene.command("Ann", "정답");
    for name in PLAYERS {
        scene.send(Event::Locale {
            player: id(name),
            locale: "ko_kr".to_owned(),
        });
        let title = scene.client(name).title.clone().unwrap();
        assert_eq!(title.text, if name == "Ann" { "???" } else { "Einstein" });
        assert_eq!(title.color, Some(Color::Yellow));
        assert_eq!(
            title.subtitle,
            "Ann 님이 정답을 외칩니다! 모두 주목해주세요!"
        );
    }
}

#[test]
fn who_has_succeeded_takes_no_more_turns_and_goes_on_voting() {
    let mut scene = playing();
    succeed(&mut scene, "Ann");
    scene.assert_told("Ann", "Ann got it: “Einstein”!");
    for name in ["Bo", "Cy", "Di"] {
        scene.command(name, "pass");
    }
    assert_turn(&mut scene, "Bo");

    scene.command("Bo", "guess");
    scene.shake(&["Ann", "Cy"]);
    scene.assert_told("Bo", "Not right, Bo.");
    assert_turn(&mut scene, "Cy");
}

#[test]
fn an_undecided_answer_costs_neither_a_guess_nor_time() {
    let mut scene = playing();
    scene.seconds(100);
    scene.command("Ann", "guess");
    scene.seconds(30);
    scene.assert_told("Bo", "No decision. Ann goes on asking.");
    assert_eq!(scene.client("Ann").bar_text(), "You are asking · 20 s");
    for name in PLAYERS {
        scene.command(name, "ysc giveup");
    }
    scene.assert_told("Bo", "Einstein (1 turn, 0 wrong)");
}

#[test]
fn the_target_has_no_vote() {
    let mut scene = playing();
    scene.command("Ann", "guess");
    scene.nod(&["Ann"]);
    scene.command("Ann", "yes");
    scene.assert_told("Ann", "Nobody is asking for your vote");
    assert!(scene.client("Bo").bar_text().contains("✔ 0  ✘ 0  … 3"));
}
