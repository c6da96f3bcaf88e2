//! Measures the store on an SQLite file of a million results and 40,000 rooms:
//! `cargo run -p madang-store --example measure`.

use std::error::Error;
use std::num::NonZeroU64;
use std::time::{Duration, Instant, SystemTime};

use madang_base::{GameResult, PlayerId, Record, Standing};
use madang_store::{Change, Day, Debt, Finished, Location, Period, Restraint, Store, WriteQueue};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, Executor};

const PLAYERS: u32 = 20_000;
const WAITING: u32 = 10_000;
const TODAY: Day = Day(20_000);

/// Rows for the tables of version 1, so that the migration is measured too. A room's data is the
/// number of its one member.
const FILL: &str = "
    CREATE TABLE madang_state (id BIGINT PRIMARY KEY, version BIGINT, links_revision BIGINT);
    INSERT INTO madang_state VALUES (1, 1, 0);
    CREATE TEMP TABLE numbers AS
        WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up LIMIT 1000000)
        SELECT n, printf('00000000-0000-0000-0000-%012x', n * 7919 % 20000) AS player FROM up;
    INSERT INTO madang_players SELECT player, 'Player' || n, 0 FROM numbers WHERE n < 20000;
    INSERT INTO madang_results SELECT player, printf('%032x', n / 2), IIF(n / 2 % 3, 'omok', 'chess'),
        1 + n % 2, 1 - n % 2, 0 FROM numbers;
    INSERT INTO madang_records SELECT 'room:measure', printf('%032x', n), 1, printf('%1500d', n)
        FROM numbers WHERE n < 40000";

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("madang.db");
    let options = SqliteConnectOptions::new().filename(&file);
    let mut filler = options.create_if_missing(true).connect().await?;
    filler.execute(include_str!("../migrations/1.sql")).await?;
    filler.execute(FILL).await?;
    filler.close().await?;

    let store = Store::new(Location::File(file), "measure");
    let began = Instant::now();
    store.open().await?;
    println!("Migrated in {:.1?}.", began.elapsed());
    let members = |room: &Record| Some(vec![player(room.data.trim().parse().ok()?)]);
    store.index_rooms(members).await?;
    let queue = WriteQueue::open(&folder.path().join("journal.db"), &store).await?;
    tokio::select! {
        () = queue.run(&store) => Ok(()),
        outcome = measure(&store, &queue) => outcome,
    }
}

async fn measure(store: &Store, queue: &WriteQueue) -> Result<(), Box<dyn Error>> {
    let began = Instant::now();
    for number in 0..WAITING {
        queue.push(result(number));
    }
    queue.saved().await;

    println!("While the database takes {WAITING} games:");
    time("a move, until it is in the journal", async |number| {
        queue.push(room(number));
        queue.saved().await;
    })
    .await;
    time("a deafen's record", async |number| {
        let account = NonZeroU64::MIN.saturating_add(number.into());
        let guild = NonZeroU64::MIN;
        let restraint = Restraint::Deafen;
        let claimed = store
            .claim(Debt {
                guild,
                account,
                restraint,
            })
            .await;
        assert_eq!(claimed, Ok(true));
    })
    .await;
    queue.drained().await;
    let rate = f64::from(WAITING) / began.elapsed().as_secs_f64();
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
    for (name, period, game) in [
        ("top", Period::AllTime, None),
        ("top chess", Period::AllTime, Some("chess")),
        ("top today", Period::Day(TODAY), None),
        ("top chess week", Period::Week(TODAY), Some("chess")),
    ] {
        time(name, async |_| {
            assert_eq!(store.top(period, game, 10).await.map(|it| it.len()), Ok(10));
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
    Change::KeepResult(Finished::new(result, SystemTime::now(), TODAY))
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
