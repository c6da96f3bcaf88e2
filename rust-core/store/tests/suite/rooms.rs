//! Saved rooms, and whose they are when a data folder is copied, moved or restored.

use madang_store::{Change, Store};

use crate::database_server::Brand;
use crate::harness::{Backend, apply, room, rooms_of};

on_all!(a_room_is_found_by_its_present_members);

async fn a_room_is_found_by_its_present_members(backend: &Backend) {
    let store = backend.store("lobby");
    apply(&store, &room("poker", &[1, 2, 3], "first hand")).await;
    apply(&store, &room("poker", &[1, 3], "second hand")).await;
    apply(&store, &room("chess", &[3, 4], "e4")).await;
    assert_eq!(rooms_of(&store, 2).await, [""; 0]);
    assert_eq!(
        rooms_of(&store, 3).await,
        ["chess: e4", "poker: second hand"]
    );

    let name = "chess".to_owned();
    apply(&store, &Change::RemoveRoom { name }).await;
    assert_eq!(rooms_of(&store, 4).await, [""; 0]);
}

fn shared_databases() -> impl Iterator<Item = Backend> {
    [Brand::MariaDb, Brand::MySql]
        .into_iter()
        .filter_map(Backend::server)
}

/// All of these servers' folders are copies of one.
async fn start(backend: &Backend, id: &str) -> Store {
    let store = backend.store(id).in_family("first");
    store.check_in().await.unwrap();
    store
}

/// Returns once the database has seen it go.
async fn stop(backend: &Backend, store: Store, id: &str) {
    store.close().await;
    let wait = format!("DO GET_LOCK(SHA2(CONCAT(DATABASE(), ' {id}'), 256), 60)");
    let release = format!("DO RELEASE_LOCK(SHA2(CONCAT(DATABASE(), ' {id}'), 256))");
    backend.tamper(&format!("{wait}; {release}")).await;
}

#[tokio::test]
async fn a_folder_that_is_moved_and_then_restored_keeps_its_rooms() {
    for backend in shared_databases() {
        let mut server = start(&backend, "first").await;
        apply(&server, &room("chess", &[1], "e4")).await;
        for (old, new) in [("first", "moved"), ("moved", "restored")] {
            apply(&server, &room("omok", &[2], old)).await;
            stop(&backend, server, old).await;
            server = start(&backend, new).await;
            assert_eq!(rooms_of(&server, 1).await, ["chess: e4"]);
            assert_eq!(rooms_of(&server, 2).await, [format!("omok: {old}")]);
        }
    }
}

#[tokio::test]
async fn a_server_leaves_the_rooms_of_one_that_has_run_beside_it_even_while_that_restarts() {
    for backend in shared_databases() {
        let games = start(&backend, "games").await;
        apply(&games, &room("chess", &[1], "e4")).await;
        let lobby = start(&backend, "lobby").await;
        apply(&lobby, &room("omok", &[1], "h8")).await;
        assert_eq!(rooms_of(&games, 1).await, ["chess: e4"]);
        assert_eq!(rooms_of(&lobby, 1).await, ["omok: h8"]);
        stop(&backend, games, "games").await;
        assert_eq!(rooms_of(&lobby, 1).await, ["omok: h8"]);
    }
}

#[tokio::test]
async fn a_copy_that_is_started_first_gives_way_once_the_original_runs() {
    for backend in shared_databases() {
        let original = start(&backend, "original").await;
        apply(&original, &room("chess", &[1], "e4")).await;
        stop(&backend, original, "original").await;
        let copy = start(&backend, "copy").await;
        let original = start(&backend, "original").await;
        assert_eq!(rooms_of(&copy, 1).await, [""; 0]);
        assert_eq!(rooms_of(&original, 1).await, ["chess: e4"]);
    }
}

#[tokio::test]
async fn a_stranger_opens_a_servers_rooms_only_once_that_has_been_away_for_a_day() {
    for backend in shared_databases() {
        let games = start(&backend, "games").await;
        apply(&games, &room("chess", &[1], "e4")).await;
        stop(&backend, games, "games").await;
        let lobby = backend.store("lobby");
        for _ in 0..24 {
            assert_eq!(rooms_of(&lobby, 1).await, [""; 0]);
            lobby.count_hour().await.unwrap();
        }
        assert_eq!(rooms_of(&lobby, 1).await, ["chess: e4"]);

        let _games = start(&backend, "games").await;
        assert_eq!(rooms_of(&lobby, 1).await, [""; 0]);
    }
}
