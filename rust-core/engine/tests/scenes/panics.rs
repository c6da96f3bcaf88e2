use crate::{gather, server};

#[test]
fn a_panic_ends_its_own_room_and_no_other() {
    let mut scene = server(&["Ann", "Bo", "Cy", "Di"]);
    for names in [["Ann", "Bo"], ["Cy", "Di"]] {
        gather(&mut scene, &names);
        scene.command(names[0], "riddle start");
    }
    assert_eq!(scene.deaf(), ["Ann", "Cy"]);

    scene.command("Cy", "riddle panic");
    scene.assert_told("Cy", "A bug in Madang ended this game.");
    scene.assert_never_sent("Cy", "Never seen");
    assert_eq!(scene.client("Cy").bar, None);
    assert_eq!(scene.deaf(), ["Ann"]);
    scene.command("Bo", "riddle suggest Einstein");
    scene.assert_told("Bo", "Go with Einstein?");
}
