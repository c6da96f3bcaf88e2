//! Measures the store on a large database: `cargo run -p madang-store --example measure [MYSQL_URL]`.
//! The database must be empty. Without a URL it is a temporary SQLite file.

use std::error::Error;
use std::num::NonZeroU64;
use std::time::{Duration, Instant, SystemTime};

use madang_engine::{GameResult, PlayerId, Record, Standing};
use madang_store::{Change, Debt, Finished, Location, Store, WriteQueue};

const PLAYERS: u32 = 20_000;
/// Each has two players, so this is a million results.
const GAMES: u32 = 500_000;
const ROOMS: u32 = 40_000;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let location = match std::env::args().nth(1) {
        Some(url) => Location::MySql(url.parse()?),
        None => Location::File(folder.path().join("madang.db")),
    };
    let store = Store::new(location, "measure");
    store.open().await?;
    let queue = WriteQueue::open(&folder.path().join("journal.db"), &store).await?;
    tokio::select! {
        () = queue.run(&store) => Ok(()),
        outcome = measure(&store, &queue) => outcome,
    }
}

async fn measure(store: &Store, queue: &WriteQueue) -> Result<(), Box<dyn Error>> {
    let began = Instant::now();
    for number in 0..GAMES {
        queue.push(result(number));
    }
    for number in 0..ROOMS {
        queue.push(room(number));
    }
    queue.saved().await;

    println!("While the database takes {GAMES} games:");
    time("a move, until it is in the journal", async |number| {
        queue.push(room(number));
        queue.saved().await;
    })
    .await;
    time("a deafen's record", async |number| {
        let account = NonZeroU64::MIN.saturating_add(number.into());
        let guild = NonZeroU64::MIN;
        let claimed = store.claim(Debt { guild, account }).await;
        assert_eq!(claimed, Ok(true));
    })
    .await;
    queue.drained().await;
    let rate = f64::from(GAMES + ROOMS) / began.elapsed().as_secs_f64();
    println!("It took {rate:.0} a second. Then:");

    time("stats", async |number| {
        assert!(
            store
                .stats(player(number))
                .await
                .is_ok_and(|it| !it.is_empty())
        );
    })
    .await;
    for (name, game) in [("top", None), ("top chess", Some("chess"))] {
        time(name, async |_| {
            assert_eq!(store.top(game, 10).await.map(|it| it.len()), Ok(10));
        })
        .await;
    }
    time("a player's rooms", async |number| {
        assert!(
            store
                .rooms_of(player(number))
                .await
                .is_ok_and(|it| !it.is_empty())
        );
    })
    .await;
    Ok(())
}

async fn time(what: &str, step: impl AsyncFn(u32)) {
    let mut times = Vec::new();
    for number in 0..200 {
        tokio::time::sleep(Duration::from_millis(10)).await;
        let began = Instant::now();
        step(number).await;
        times.push(began.elapsed());
    }
    times.sort();
    println!(
        "  {what}: median {:.1?}, slowest {:.1?}",
        times[100], times[199]
    );
}

fn player(number: u32) -> PlayerId {
    let id = format!("{:032x}", number % PLAYERS);
    id.parse().expect("32 hexadecimal digits are an id")
}

fn result(number: u32) -> Change {
    let standing = |place: u32| Standing {
        player: player(number + (place - 1) * (1 + number / PLAYERS)),
        name: format!("Player{number}"),
        place,
        won: place == 1,
    };
    let result = GameResult {
        game: ["chess", "omok", "ysc"][number as usize % 3],
        standings: vec![standing(1), standing(2)],
        ranked: true,
    };
    Change::KeepResult(Finished::new(result, SystemTime::now()))
}

fn room(number: u32) -> Change {
    Change::SaveRoom {
        name: format!("{number:032x}"),
        members: vec![player(number), player(number + 1)],
        record: Record {
            version: 1,
            data: "x".repeat(1500),
        },
    }
}
