use madang_testkit::Scene;

use crate::{gather, server};

#[test]
fn the_word_game_and_its_ranks_are_published() {
    let scores =
        |scene: &Scene, objective| ["Ann", "Bo", "Zed"].map(|name| scene.score(objective, name));
    let mut scene = server(&["Ann", "Bo", "Zed"]);
    scene.create(&["madang.ysc", "madang.rank"]);
    gather(&mut scene, &["Ann", "Bo"]);
    scene.command("Ann", "ysc start");
    assert_eq!(scores(&scene, "madang.ysc"), [Some(2), Some(1), Some(0)]);
    scene.seconds(362);
    scene.command("Ann", "guess");
    scene.command("Bo", "yes");
    scene.seconds(5);
    assert_eq!(scores(&scene, "madang.ysc"), [Some(3), Some(2), Some(0)]);
    scene.command("Bo", "ysc giveup");
    assert_eq!(scores(&scene, "madang.ysc"), [Some(0); 3]);
    assert_eq!(scores(&scene, "madang.rank"), [Some(1), Some(2), None]);
}
