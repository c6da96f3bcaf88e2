//! Nothing that one player does over and over at a table fills another's chat.

use madang_testkit::Scene;

use crate::server;

fn table(game: &str, host: &str, guest: &str) -> Scene {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    scene.command(host, game);
    let (label, _) = game.split_once(' ').unwrap_or((game, ""));
    scene.command(guest, &format!("{label} join"));
    scene
}

#[test]
fn offering_a_draw_between_marks() {
    let mut scene = table("baduk 9", "Ann", "Bo");
    for (name, typed) in [("Ann", "a1"), ("Bo", "e5"), ("Ann", "pass"), ("Bo", "pass")] {
        scene.command(name, &format!("move {typed}"));
    }
    scene.assert_no_flood("Ann", "Bo", &["move mark-E5", "baduk draw"], 1);
}

#[test]
fn asking_for_a_rematch_that_was_refused() {
    let mut scene = table("omok", "Ann", "Bo");
    scene.command("Ann", "omok resign");
    scene.command("Ann", "omok rematch");
    scene.command("Bo", "no");
    scene.assert_no_flood("Ann", "Bo", &["omok rematch"], 0);
    scene.command("Bo", "omok rematch");
    scene.assert_told("Ann", "Bo wants a rematch.");
}

#[test]
fn starting_again_before_a_spectator() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.command("Ann", "omok bots=1");
    scene.command("Bo", "omok watch");
    scene.assert_no_flood("Ann", "Bo", &["omok resign", "omok rematch"], 6);
}
