use crate::{FIVE, pixels, play, server, sit};

#[test]
fn a_spectator_follows_the_game_and_cannot_touch_it() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    sit(&mut scene, "turn=0");
    scene.press("Cy", "row join");
    scene.assert_told("Ann", "Cy is watching.");
    let empty = pixels(&mut scene, "Cy");
    scene.pick("Cy", "h8");
    assert_eq!(scene.client("Cy").maps.as_ref().unwrap().catcher, None);
    scene.command("Cy", "move h8");
    assert_eq!(pixels(&mut scene, "Cy"), empty);

    play(&mut scene, FIVE);
    scene.assert_told("Cy", "Ann won!");
    assert_ne!(pixels(&mut scene, "Cy"), empty);
    assert_eq!(scene.results[0].standings.len(), 2);
}

#[test]
fn a_spectator_leaves_by_asking_or_by_starting_a_game() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    sit(&mut scene, "");
    for way_out in ["row leave", "bell"] {
        scene.command("Cy", "row watch Bo");
        assert!(scene.reading("Cy").contains("Watching"));
        scene.command("Cy", way_out);
        assert!(scene.client("Cy").maps.is_none());
    }
    assert!(scene.results.is_empty());
}
