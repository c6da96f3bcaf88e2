//! `/madang import`.

use crate::scene::{CONSOLE, Scene, eventually, id};

#[test]
fn links_are_offered_imported_and_then_not_offered_again() {
    let [yuna, minjun, alex] = ["Yuna", "Minjun", "Alex"].map(id);
    let mut scene = Scene::new();
    scene.write(
        "DiscordSRV/linkedaccounts.json",
        format!(r#"{{"100000000000000001": "{alex}"}}"#),
    );
    scene.write(
        "DiscordSRV/accounts.aof.tmp",
        format!("100000000000000001 {yuna}\r\noops\r\n"),
    );
    let essentials =
        format!(r#"{{"{yuna}": "100000000000000009", "{minjun}": "100000000000000002"}}"#);
    scene.write("EssentialsDiscordLink/accounts.json", &essentials[..70]);
    scene.start().unwrap();
    eventually("the offer", || {
        scene.logged("Found DiscordSRV's account links").pop()
    });
    scene.join("Op");
    scene.sees("Op", "Found EssentialsX's account links");
    scene.join("Yuna");
    scene.reply("Yuna", "madang import", "madang.admin");

    let first = scene.reply("Op", "madang import", "import again");
    scene.sees("Yuna", "Your Discord account is linked.");
    scene.write("EssentialsDiscordLink/accounts.json", essentials);
    let second = scene.reply("Op", "madang import", "Left out");
    insta::assert_snapshot!(format!("{first}\n\n{second}"));

    scene.stop();
    scene.start().unwrap();
    assert!(
        !scene
            .reply(CONSOLE, "madang doctor", "fixing")
            .contains("account links")
    );
}

#[test]
fn with_no_files_it_says_where_it_looked() {
    let mut scene = Scene::running("");
    scene.write("EssentialsDiscordLink/accounts.json", "");
    assert!(
        scene
            .reply(CONSOLE, "madang import", "no link files")
            .ends_with(" in plugins.")
    );
}
