#![cfg(feature = "test-hooks")]

use crate::{gather, server};

#[test]
fn a_panic_ends_its_own_room_and_no_other() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    gather(&mut scene, &["Ann", "Bo"]);
    scene.command("Ann", "ysc start");
    scene.command("Cy", "drill");
    assert_eq!(scene.deaf(), ["Ann", "Cy"]);

    scene.command("Cy", "drill panic");
    scene.assert_told("Cy", "A bug in Madang ended this game.");
    scene.assert_never_sent("Cy", "Never seen");
    assert_eq!(scene.client("Cy").bar, None);
    assert_eq!(scene.deaf(), ["Ann"]);
    scene.say("Bo", "[suggest] Einstein");
    scene.assert_told("Bo", "Go with “Einstein”?");
}
