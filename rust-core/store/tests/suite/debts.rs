//! The ledger of undeafens, between servers that live and die.

use std::time::{Duration, Instant};

use madang_store::{Debt, DebtState, Restraint, Snowflake};

use crate::harness::{Backend, account, debt};

on_all!(
    a_mute_is_a_debt_of_its_own,
    a_debt_is_its_own_servers_business,
    a_restarted_server_finds_its_debts_at_once,
    a_live_server_keeps_its_debts,
    a_dead_servers_debts_are_taken_over,
    a_server_that_cannot_pay_a_debt_leaves_it,
    an_outage_is_not_taken_for_a_death,
);

/// The guild of every debt here.
fn home() -> Option<Snowflake> {
    Some(debt(1).guild)
}

/// A look every ten seconds, for that long.
fn looks(seconds: u64) -> impl Iterator<Item = Instant> {
    let start = Instant::now();
    (0..=seconds)
        .step_by(10)
        .map(move |second| start + Duration::from_secs(second))
}

async fn a_debt_is_its_own_servers_business(backend: &Backend) {
    let lobby = backend.store("lobby");
    let games = backend.store("games");
    assert_eq!(lobby.claim(debt(1)).await, Ok(true));

    assert_eq!(games.claim(debt(1)).await, Ok(false));
    games.mark_due(debt(1)).await.unwrap();
    games.settle(debt(1)).await.unwrap();
    assert_eq!(games.debt_state(debt(1)).await, Ok(Some(DebtState::Held)));

    lobby.mark_due(debt(1)).await.unwrap();
    assert_eq!(games.debt_state(debt(1)).await, Ok(Some(DebtState::Due)));
    assert_eq!(lobby.claim(debt(1)).await, Ok(true));
    assert_eq!(games.debt_state(debt(1)).await, Ok(Some(DebtState::Held)));

    lobby.settle(debt(1)).await.unwrap();
    assert_eq!(games.debt_state(debt(1)).await, Ok(None));
    assert_eq!(games.claim(debt(1)).await, Ok(true));
}

async fn a_restarted_server_finds_its_debts_at_once(backend: &Backend) {
    backend.store("lobby").claim(debt(1)).await.unwrap();
    backend.store("games").claim(debt(2)).await.unwrap();
    assert_eq!(
        backend.store("lobby").debts(Instant::now(), home()).await,
        Ok(vec![debt(1)])
    );
}

async fn a_live_server_keeps_its_debts(backend: &Backend) {
    let lobby = backend.store("lobby");
    let games = backend.store("games");
    lobby.claim(debt(1)).await.unwrap();
    for now in looks(120) {
        assert_eq!(lobby.debts(now, home()).await, Ok(vec![debt(1)]));
        assert_eq!(games.debts(now, home()).await, Ok(vec![]));
    }
}

async fn a_dead_servers_debts_are_taken_over(backend: &Backend) {
    let lobby = backend.store("lobby");
    let games = backend.store("games");
    lobby.claim(debt(1)).await.unwrap();
    let mut owed = Vec::new();
    for now in looks(70) {
        owed.push(games.debts(now, home()).await.unwrap().len());
    }
    assert_eq!(owed, [0, 0, 0, 0, 0, 0, 1, 1]);
    assert_eq!(games.debt_state(debt(1)).await, Ok(Some(DebtState::Due)));
    assert_eq!(lobby.debts(Instant::now(), home()).await, Ok(vec![]));
}

async fn a_server_that_cannot_pay_a_debt_leaves_it(backend: &Backend) {
    let [lobby, refused, elsewhere] =
        ["lobby", "refused", "elsewhere"].map(|server| backend.store(server));
    lobby.claim(debt(1)).await.unwrap();
    for now in looks(70) {
        assert_eq!(refused.debts(now, None).await, Ok(vec![]));
        assert_eq!(elsewhere.debts(now, Some(account(9))).await, Ok(vec![]));
    }
    assert_eq!(
        (lobby.debt_count().await, refused.debt_count().await),
        (Ok(1), Ok(0))
    );
}

async fn an_outage_is_not_taken_for_a_death(backend: &Backend) {
    let lobby = backend.store("lobby");
    let games = backend.store("games");
    lobby.claim(debt(1)).await.unwrap();
    let before = Instant::now();
    games.debts(before, home()).await.unwrap();
    assert_eq!(
        games.debts(before + Duration::from_secs(600), home()).await,
        Ok(vec![])
    );
}

async fn a_mute_is_a_debt_of_its_own(backend: &Backend) {
    let lobby = backend.store("lobby");
    let games = backend.store("games");
    let mute = Debt {
        restraint: Restraint::Mute,
        ..debt(1)
    };
    assert_eq!(lobby.claim(debt(1)).await, Ok(true));
    assert_eq!(lobby.claim(mute).await, Ok(true));
    assert_eq!(games.claim(mute).await, Ok(false));
    lobby.settle(debt(1)).await.unwrap();
    assert_eq!(lobby.debts(Instant::now(), None).await, Ok(vec![mute]));

    let mut taken_over = Vec::new();
    for now in looks(70) {
        taken_over = games.debts(now, home()).await.unwrap();
    }
    assert_eq!(taken_over, [mute]);
    assert_eq!(games.debt_state(mute).await, Ok(Some(DebtState::Due)));
}
