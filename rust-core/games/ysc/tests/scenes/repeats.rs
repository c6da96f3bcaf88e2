//! The list of everyone's words, and the warning about one that is taken.

use crate::{PLAYERS, choose, choosing, playing, succeed};

#[test]
fn the_list_has_every_word_but_the_readers_own_until_they_have_found_it() {
    let mut scene = playing();
    scene.command("Ann", "ysc words");
    scene.assert_told(
        "Ann",
        "The words: Ann: ??? · Bo: 유재석 · Cy: Iron Man · Di: 소",
    );
    assert_eq!(scene.client("Bo").transcript(), "");
    scene.command("Zed", "ysc watch");
    scene.command("Zed", "양세찬게임 제시어");
    scene.assert_never_sent("Zed", "유재석");

    succeed(&mut scene, "Ann");
    scene.command("Ann", "ysc words");
    scene.assert_told("Ann", "The words: Ann: Einstein");
}

#[test]
fn those_who_may_know_are_warned_of_a_word_that_is_taken_under_any_name() {
    for (first, second) in [("our mayor", "OurMayor"), ("Iron Man", "토니 스타크")] {
        let mut scene = choosing();
        choose(&mut scene, "Ann", first);
        scene.say("Cy", &format!("[suggest] {second}"));
        let is_warned =
            PLAYERS.map(|name| scene.client(name).was_told("Ann already has that word"));
        assert_eq!(is_warned, [false, false, true, true]);
    }
}

#[test]
fn proposing_your_own_word_looks_like_proposing_any_other() {
    let sent_to_ann = |own| {
        let mut scene = choosing();
        choose(&mut scene, "Ann", own);
        for target in ["Bo", "Cy"] {
            choose(&mut scene, target, "Einstein");
        }
        scene.assert_told("Ann", "Bo already has that word");
        scene.command("Ann", "ysc words");
        std::mem::take(&mut scene.client("Ann").wire)
    };
    assert_eq!(sent_to_ann("Einstein"), sent_to_ann("Mozart"));
}
