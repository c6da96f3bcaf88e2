//! What was acknowledged survives `kill -9`.

use std::env;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use madang_store::Store;

use crate::harness::{Backend, debt, location};

on_all!(acknowledged_writes_survive_a_kill);

const ADDRESS: &str = "MADANG_TEST_DATABASE";

#[tokio::test]
#[ignore = "the process that the test below starts and kills"]
async fn writer() {
    let Ok(address) = env::var(ADDRESS) else {
        return;
    };
    let store = Store::new(location(&address), "lobby");
    let first = store.debts(Instant::now(), None).await.unwrap().len() as u64 + 1;
    for number in first.. {
        store.claim(debt(number)).await.unwrap();
        println!("\nacknowledged {number}");
    }
}

async fn acknowledged_writes_survive_a_kill(backend: &Backend) {
    for writes in [1, 7, 20] {
        let mut writer = Command::new(env::current_exe().unwrap())
            .args(["crash::writer", "--exact", "--ignored", "--nocapture"])
            .env(ADDRESS, backend.address())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(writer.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let mut acknowledged =
            lines.filter_map(|line| line.strip_prefix("acknowledged ")?.parse::<u64>().ok());
        let seen = acknowledged.nth(writes - 1).unwrap();
        writer.kill().unwrap();
        writer.wait().unwrap();
        let last = acknowledged.last().unwrap_or(seen);

        let debts = backend
            .store("lobby")
            .debts(Instant::now(), None)
            .await
            .unwrap();
        assert!(
            (1..=last).all(|number| debts.contains(&debt(number))),
            "{last} acknowledged, {} kept",
            debts.len()
        );
    }
}
