//! What a server costs its host. One test in a process of its own, as it counts threads and
//! allocations.

#![cfg(target_os = "linux")]

use std::fs;
use std::sync::Arc;
use std::time::{Duration, Instant};

use madang_engine::{Abilities, Event, Permissions, Timed};
use madang_runtime::{Host, Server};

fn threads() -> Vec<String> {
    let tasks = fs::read_dir("/proc/self/task")
        .into_iter()
        .flatten()
        .flatten();
    let mut names: Vec<_> = tasks
        .filter_map(|task| fs::read_to_string(task.path().join("comm")).ok())
        .collect();
    names.sort();
    names
}

#[test]
fn a_quiet_tick_allocates_nothing_and_a_stop_leaves_no_thread() {
    let folder = tempfile::tempdir().unwrap();
    let before = threads();
    for _ in 0..2 {
        let host = Host {
            name: "Test 1.0".into(),
            data_dir: folder.path().into(),
            abilities: Abilities::default(),
            loopback_only: true,
        };
        let mut server = Server::start(host, madang_games::all(), Arc::new(|_, _| {})).unwrap();
        let player = format!("{:032x}", 1).parse().unwrap();
        let permissions = Permissions::PLAYER;
        let event = Event::Join {
            player,
            name: "Yuna".into(),
            locale: "ko_kr".into(),
            permissions,
            host: None,
        };
        server.tick(0, &[], &[], vec![Timed { at: 0, event }]);

        // Storage may still answer something about the join, but not in every one of these
        // stretches.
        let mut stretch = || {
            allocation_counter::measure(|| {
                for _ in 0..1000 {
                    drop(server.tick(0, &[], &[], Vec::new()));
                }
            })
        };
        assert_eq!((0..5).map(|_| stretch().count_total).min(), Some(0));
        assert!(
            threads().contains(&"madang-sqlite\n".to_owned()),
            "{:?}",
            threads()
        );

        server.stop();
        // The kernel lists a thread for a moment after its last instruction.
        let deadline = Instant::now() + Duration::from_secs(5);
        while threads() != before {
            assert!(Instant::now() < deadline, "{:?}", threads());
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}
