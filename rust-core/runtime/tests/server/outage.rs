//! A database that is away.

use madang_runtime::Level;

use crate::database_server::{Brand, Database};
use crate::loopback::Discord;
use crate::results::{QUICK, play, until_top_shows};
use crate::scene::{CONSOLE, Scene, eventually};

#[test]
fn an_outage_is_reported_once_and_results_wait_for_its_end_even_across_a_restart() {
    let Some(database) = Database::create(Brand::MariaDb) else {
        return;
    };
    database.unplug();
    let mut scene = Scene::running(&format!("{QUICK}storage.url = '{}'", database.url()));
    for name in ["Yuna", "Minjun"] {
        scene.join(name);
    }
    play(&mut scene, "Yuna", "Minjun");
    scene.reply("Yuna", "madang stats", "cannot be reached");
    let report = scene.reply(CONSOLE, "madang doctor", "1 thing needs fixing");
    assert!(
        report.contains("Writes waiting: 1.") && !report.contains("hunter2"),
        "{report}"
    );
    scene.stop();
    assert!(matches!(
        scene.logged("Cannot use the database")[..],
        [(Level::Warn, _)]
    ));

    scene.start().unwrap();
    database.plug_in();
    until_top_shows(&mut scene, "Yuna: 1 won of 1");
    eventually("the end of the outage", || {
        scene.logged("works again").pop()
    });
    assert_eq!(scene.logged("works again").len(), 1);
    assert_eq!(scene.logged("hunter2"), []);
}

#[test]
fn without_the_database_nobody_is_deafened_and_undeafening_does_not_wait() {
    let Some(database) = Database::create(Brand::MariaDb) else {
        return;
    };
    let mut discord = Discord::start();
    let config = format!(
        "{}discord.require-link = 'server'\nstorage.url = '{}'",
        discord.config(),
        database.url()
    );
    let mut scene = Scene::running(&config);
    let users = ["Yuna", "Minjun"].map(|name| discord.arrive(&mut scene, name));
    scene.start_game("Yuna", "Minjun");
    let target = discord.deaf_among(&users);

    database.unplug();
    scene.run(CONSOLE, "ysc stop");
    discord.until_hears(&users[target]);
    scene.start_game("Yuna", "Minjun");
    scene.sees("Yuna", "please take your headset off");
    assert!(!users.iter().any(|user| discord.is_deaf(user)));

    eventually("the outage to be noticed", || {
        scene.logged("Cannot use the database").pop()
    });
    assert_eq!(scene.login("Yuna"), None);
    assert!(
        scene
            .login("Alex")
            .unwrap()
            .contains("cannot be checked right now")
    );
}

#[test]
fn a_newer_shared_database_stops_the_start() {
    let Some(database) = Database::create(Brand::MariaDb) else {
        return;
    };
    let mut scene = Scene::running(&format!("storage.url = '{}'", database.url()));
    until_ready(&mut scene);
    scene.stop();
    database.sql("UPDATE madang_state SET version = 99");
    let line = scene.start().unwrap_err().to_string();
    assert!(
        line.ends_with("(schema 99, and this one knows 2). It was left untouched: update Madang."),
        "{line}"
    );
}

fn until_ready(scene: &mut Scene) {
    eventually("the tables", || {
        scene
            .reply(CONSOLE, "madang top", "◆")
            .contains("no results")
            .then_some(())
    });
}
