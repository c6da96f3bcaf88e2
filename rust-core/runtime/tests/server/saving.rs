//! Moves on bad days: a crash, a locked database, a full disk, and what an earlier release left.

use std::process::Command;
use std::{env, fs};

use madang_runtime::Level;
use serde_json::{Value, json};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Executor, SqliteConnection};
use tokio::runtime::Runtime;

use crate::database_server::{Brand, Database};
use crate::results::until_top_shows;
use crate::scene::{CONSOLE, Scene, eventually, id};

/// Ann and Bo's table at omok, as the first release stored it, with Ann's stones on a1 and b1.
const ROOM: &str = include_str!("../../../games/omok/src/tests/room-1.json");

/// An owner's own connection to `madang.db`.
struct Tool(SqliteConnection, Runtime);

impl Tool {
    fn open(scene: &Scene) -> Self {
        let runtime = Runtime::new().unwrap();
        let options = SqliteConnectOptions::new().filename(scene.path("Madang/madang.db"));
        Self(runtime.block_on(options.connect()).unwrap(), runtime)
    }

    fn run(&mut self, sql: &str) {
        let Self(connection, runtime) = self;
        let statement = connection.execute(AssertSqlSafe(sql));
        runtime.block_on(statement).unwrap();
    }
}

fn sit_down(scene: &mut Scene) {
    scene.join("Ann");
    scene.join("Bo");
    scene.run("Ann", "omok");
    scene.run("Bo", "omok join");
}

/// Whoever's turn it is not is refused.
fn play(scene: &mut Scene, points: &str) {
    for point in points.split(' ') {
        for name in ["Ann", "Bo"] {
            scene.run(name, &format!("move {point}"));
        }
    }
}

fn come_back(scene: &mut Scene) {
    scene.join("Ann");
    scene.join("Bo");
    scene.sees("Ann", "You still have your place");
}

fn assert_stone_on(scene: &mut Scene, point: &str) {
    scene.run("Ann", &format!("move {point}"));
    scene.run("Bo", &format!("move {point}"));
    let said = scene.unread("Ann") + &scene.unread("Bo");
    assert!(said.contains("already a stone"), "{said}");
}

/// Another server on a copy of the folder, made as soon as `journal.db` has `text` in it.
fn crash_once_journaled(scene: &Scene, text: &str) -> Scene {
    let files = ["journal.db", "journal.db-wal", "madang.db", "config.toml"];
    eventually("the journal", || {
        let after = Scene::new();
        for file in files.map(|file| format!("Madang/{file}")) {
            after.write(&file, fs::read(scene.path(&file)).unwrap_or_default());
        }
        // Read from a copy of the copy, as opening it would finish the recovery.
        let probe = Scene::new();
        for (from, to) in [("journal.db", ""), ("journal.db-wal", "-wal")] {
            let bytes = fs::read(after.path(&format!("Madang/{from}"))).unwrap();
            probe.write(&format!("Madang/madang.db{to}"), bytes);
        }
        let Tool(mut connection, runtime) = Tool::open(&probe);
        let query = sqlx::query("SELECT 1 FROM changes WHERE instr(change, ?)").bind(text);
        let found = runtime.block_on(query.fetch_optional(&mut connection));
        found.ok().flatten().map(|_| after)
    })
}

#[test]
fn a_crash_while_the_database_is_locked_loses_no_move() {
    let mut scene = Scene::running("");
    sit_down(&mut scene);
    let mut tool = Tool::open(&scene);
    tool.run("PRAGMA busy_timeout = 60000; BEGIN EXCLUSIVE");
    play(&mut scene, "h8 h9 k11");

    let mut after = crash_once_journaled(&scene, "k11");
    after.start().unwrap();
    come_back(&mut after);
    assert_stone_on(&mut after, "k11");
}

#[test]
fn a_second_server_on_the_folder_is_refused_before_it_does_anything() {
    let mut scene = Scene::running("");
    let published = scene.path("Madang/lang/built-in/en.ftl");
    fs::remove_file(&published).unwrap();
    let line = scene.start().unwrap_err().to_string();
    assert!(line.starts_with("Another Madang is using"), "{line}");
    assert!(!published.exists());

    scene.stop();
    scene.start().unwrap();
}

#[test]
fn an_empty_database_file_stops_the_start() {
    let mut scene = Scene::new();
    scene.write("Madang/madang.db", "");
    let line = scene.start().unwrap_err().to_string();
    assert!(line.contains("it is damaged (the file is empty)"), "{line}");
}

#[test]
fn what_cannot_be_read_is_in_the_log_and_the_doctor_and_games_are_saved_all_the_same() {
    let mut scene = Scene::running("");
    scene.stop();
    let later_rules = ROOM.replace(r#"\"rules\":1"#, r#"\"rules\":99"#);
    Tool::open(&scene).run(&format!(
        "INSERT INTO madang_rooms VALUES ('newer', 'local', 2, '{{}}'),
            ('later rules', 'local', 1, '{later_rules}');
        INSERT INTO madang_links VALUES ('Notch', 5);
        INSERT INTO madang_debts VALUES ('guild', 77, 'local', 0, 0);
        INSERT INTO madang_records VALUES ('sensitivity', '{}', 'one', 'high')",
        id("Ann")
    ));
    scene.start().unwrap();
    scene.join("Ann");
    scene.sees("Ann", "cannot open. It is kept as it is.");
    for key in [
        "(newer)",
        "(later rules)",
        "(Notch)",
        "(77)",
        "(sensitivity",
    ] {
        let (level, _) = eventually(key, || scene.logged(key).pop());
        assert_eq!(level, Level::Warn);
    }
    let report = scene.reply(CONSOLE, "madang doctor", "need fixing");
    let faults: Vec<_> = report.lines().filter(|line| line.contains('✘')).collect();
    insta::assert_snapshot!(faults.join("\n"));

    sit_down(&mut scene);
    play(&mut scene, "h8 k11");
    scene.stop();
    scene.start().unwrap();
    come_back(&mut scene);
    assert_stone_on(&mut scene, "k11");
}

fn unsaved_writes() -> Vec<Value> {
    let placing =
        |name, place| json!({"player": id(name), "name": name, "place": place, "won": place == 1});
    // It would be opened first, and has no stone on b1.
    let ended = ROOM.replace("XX...", "X.X..");
    vec![
        json!({"record": {"kind": "room:local", "name": "ended", "version": 1, "data": ended}}),
        json!({"forget": {"kind": "room:local", "name": "ended"}}),
        json!({"result": {
            "id": "a1", "game": "omok", "placings": [placing("Bo", 1), placing("Ann", 2)],
            "at": {"secs_since_epoch": 1_800_000_000, "nanos_since_epoch": 0},
        }}),
        json!({"record": {"kind": "room:local", "name": "open", "version": 1, "data": ROOM}}),
    ]
}

fn start_on_unsaved(json: &str) -> Scene {
    let mut scene = Scene::new();
    scene.write("Madang/unsaved.json", json);
    scene.start().unwrap();
    come_back(&mut scene);
    assert_stone_on(&mut scene, "b1");
    until_top_shows(&mut scene, "Bo: 1 won of 1");
    eventually("the file to go", || {
        (!scene.path("Madang/unsaved.json").exists()).then_some(())
    });
    scene
}

#[test]
fn the_first_releases_unsaved_file_is_taken_over() {
    let scene = start_on_unsaved(&json!(unsaved_writes()).to_string());
    assert_eq!(scene.logged("unsaved.json"), []);
}

#[test]
fn a_bad_entry_or_a_broken_end_of_the_unsaved_file_costs_no_other_entry() {
    let mut writes = unsaved_writes();
    let cut_off = json!(writes).to_string().replace("}}]", "}},{\"rec");
    writes.insert(1, json!({"record": {"kind": 7}}));
    for json in [json!(writes).to_string(), cut_off] {
        let mut scene = start_on_unsaved(&json);
        let kept = fs::read_to_string(scene.path("Madang/unsaved.json.broken"));
        assert_eq!(kept.unwrap(), json);
        eventually("the log", || scene.logged("unsaved.json.broken").pop());
        scene.reply(CONSOLE, "madang doctor", "unsaved.json.broken");
    }
}

#[test]
fn a_folder_that_is_restored_elsewhere_finds_its_tables_on_a_shared_database() {
    let Some(database) = Database::create(Brand::MySql) else {
        return;
    };
    let mut scene = Scene::running(&format!("storage.url = '{}'", database.url()));
    sit_down(&mut scene);
    play(&mut scene, "h8 k11");
    let stored = "SELECT room FROM madang_rooms WHERE data LIKE '%k11%'";
    eventually("the move", || database.sql(stored).chars().next());
    scene.stop();
    let running =
        "SELECT IS_USED_LOCK(SHA2(CONCAT(DATABASE(), ' ', server), 256)) FROM madang_servers";
    eventually("MySQL to see it go", || {
        (database.sql(running).trim() == "NULL").then_some(())
    });

    let mut restored = Scene::new();
    for file in ["Madang/config.toml", "Madang/server-id"] {
        restored.write(file, fs::read(scene.path(file)).unwrap());
    }
    restored.start().unwrap();
    come_back(&mut restored);
    assert_stone_on(&mut restored, "k11");
}

#[test]
fn moves_are_saved_on_a_full_disk_and_players_are_told_when_they_are_not() {
    let mount = r#"mount -t tmpfs -o size=12m tmpfs "$TMPDIR" && exec "$@""#;
    let small_disk = tempfile::tempdir().unwrap();
    let on_small_disk = || {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--mount", "sh", "-c", mount, "sh"]);
        command.env("TMPDIR", small_disk.path());
        command
    };
    if !on_small_disk()
        .arg("true")
        .status()
        .is_ok_and(|it| it.success())
    {
        return crate::database_server::skip("the full disk needs Linux's user namespaces");
    }
    let mut test = on_small_disk();
    test.arg(env::current_exe().unwrap());
    test.args(["saving::on_a_small_disk", "--exact", "--ignored"]);
    let output = test.env("MADANG_SMALL_DISK", "1").output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("1 passed"), "{report}");
}

#[test]
#[ignore = "the test above runs it where it has a disk to fill"]
fn on_a_small_disk() {
    if env::var_os("MADANG_SMALL_DISK").is_none() {
        return;
    }
    let mut scene = Scene::running("");
    let filler = scene.path("filler");
    let fill = || assert!(fs::write(&filler, vec![1; 16 << 20]).is_err());
    sit_down(&mut scene);
    play(&mut scene, "h8");
    eventually("the journal's reserve", || {
        let journal = fs::metadata(scene.path("Madang/journal.db")).ok()?;
        (journal.len() > 2 << 20).then_some(())
    });
    fill();
    play(&mut scene, "a1 a3 a5 a7 a9 c1 c3 c5 c7 k11");
    scene.stop();
    scene.sees("Ann", "The game is saved");

    fs::remove_file(&filler).unwrap();
    scene.start().unwrap();
    come_back(&mut scene);
    assert_stone_on(&mut scene, "k11");

    // A server that starts on a full disk has no reserve.
    scene.stop();
    fill();
    scene.start().unwrap();
    scene.join("Cy");
    scene.join("Di");
    scene.run("Cy", "omok");
    scene.run("Di", "omok join");
    scene.sees("Cy", "cannot save right now");
    scene.reply(CONSOLE, "madang doctor", "journal.db cannot be written");
    scene.stop();
    scene.sees("Cy", "could not save the latest moves");
    assert_eq!(scene.logged("results are lost").len(), 1);
}
