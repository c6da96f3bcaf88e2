//! Codes and links.

use madang_store::{Imported, LinkCode, Redeemed};

use crate::harness::{Backend, account, code_for, minute, player};

on_all!(
    a_code_from_one_server_is_redeemed_on_another_once,
    a_code_expires,
    a_sixth_code_ends_the_first,
    two_servers_racing_for_a_code_link_one_account,
    a_new_link_displaces_the_old_on_either_side,
    a_guesser_must_wait,
    either_side_can_unlink,
    an_import_never_replaces_a_link,
);

async fn a_code_from_one_server_is_redeemed_on_another_once(backend: &Backend) {
    let lobby = backend.store("lobby");
    let games = backend.store("games");
    let code = code_for(&lobby, 1, "Yuna").await;
    let before = lobby.links_revision().await.unwrap();

    let typed = format!(" {}-{} ", code[..4].to_lowercase(), &code[4..]);
    assert_eq!(
        games.redeem(account(1), &typed, minute(9)).await,
        Ok(Redeemed::Linked("Yuna".into()))
    );
    assert_eq!(
        games.redeem(account(2), &code, minute(9)).await,
        Ok(Redeemed::WrongCode)
    );

    let links = lobby.links().await.unwrap();
    assert_eq!(links.accounts, [(player(1), account(1))].into());
    assert_ne!(links.revision, before);
    assert_eq!(lobby.links_revision().await, Ok(links.revision));
}

async fn a_code_expires(backend: &Backend) {
    let store = backend.store("lobby");
    let code = code_for(&store, 1, "Yuna").await;
    assert_eq!(
        store.redeem(account(1), &code, minute(10)).await,
        Ok(Redeemed::WrongCode)
    );
}

async fn a_sixth_code_ends_the_first(backend: &Backend) {
    let store = backend.store("lobby");
    let codes = [(); 6].map(|()| LinkCode::random());
    for (at, code) in (0..).zip(&codes) {
        store
            .offer(code, player(1), "Yuna", minute(at))
            .await
            .unwrap();
    }
    assert_eq!(
        store.redeem(account(1), codes[0].expose(), minute(6)).await,
        Ok(Redeemed::WrongCode)
    );
    assert_eq!(
        store.redeem(account(1), codes[1].expose(), minute(6)).await,
        Ok(Redeemed::Linked("Yuna".into()))
    );
}

async fn two_servers_racing_for_a_code_link_one_account(backend: &Backend) {
    let lobby = backend.store("lobby");
    let games = backend.store("games");
    let code = code_for(&lobby, 1, "Yuna").await;
    games.open().await.unwrap();
    let (first, second) = tokio::join!(
        lobby.redeem(account(1), &code, minute(1)),
        games.redeem(account(2), &code, minute(1))
    );
    let linked = [first, second]
        .into_iter()
        .filter(|redeemed| matches!(redeemed, Ok(Redeemed::Linked(_))));
    assert_eq!(linked.count(), 1);
}

async fn a_new_link_displaces_the_old_on_either_side(backend: &Backend) {
    let store = backend.store("lobby");
    for (who, whose) in [(1, 1), (2, 2), (1, 2)] {
        let code = code_for(&store, who, "Someone").await;
        store
            .redeem(account(whose), &code, minute(1))
            .await
            .unwrap();
    }
    assert_eq!(
        store.links().await.unwrap().accounts,
        [(player(1), account(2))].into()
    );
}

async fn a_guesser_must_wait(backend: &Backend) {
    let lobby = backend.store("lobby");
    let games = backend.store("games");
    let code = code_for(&lobby, 1, "Yuna").await;
    for guess in ["AAAAAAAA", "", "' OR '1'='1", "%", "연동"] {
        assert_eq!(
            lobby.redeem(account(6), guess, minute(1)).await,
            Ok(Redeemed::WrongCode)
        );
    }
    assert_eq!(
        games.redeem(account(6), &code, minute(2)).await,
        Ok(Redeemed::TooManyGuesses)
    );
    assert_eq!(
        games.redeem(account(1), &code, minute(2)).await,
        Ok(Redeemed::Linked("Yuna".into()))
    );
    assert_eq!(
        games.redeem(account(6), "AAAAAAAA", minute(11)).await,
        Ok(Redeemed::WrongCode)
    );
}

async fn either_side_can_unlink(backend: &Backend) {
    let store = backend.store("lobby");
    store
        .import(&[
            (player(1), account(1)),
            (player(2), account(2)),
            (player(3), account(3)),
        ])
        .await
        .unwrap();
    let before = store.links_revision().await.unwrap();
    assert_eq!(store.unlink_player(player(1)).await, Ok(true));
    assert_eq!(store.unlink_account(account(2)).await, Ok(true));
    assert_eq!(store.unlink_account(account(1)).await, Ok(false));
    let links = store.links().await.unwrap();
    assert_eq!(links.accounts, [(player(3), account(3))].into());
    assert_ne!(links.revision, before);
}

async fn an_import_never_replaces_a_link(backend: &Backend) {
    let store = backend.store("lobby");
    store.import(&[(player(1), account(1))]).await.unwrap();
    let old = [
        (player(1), account(1)),
        (player(1), account(900)),
        (player(900), account(1)),
    ];
    let links: Vec<_> = (2..452)
        .map(|number| (player(number), account(number)))
        .chain(old)
        .collect();
    assert_eq!(
        store.import(&links).await,
        Ok(Imported {
            added: 450,
            known: 1,
            conflicting: 2
        })
    );
    let links = store.links().await.unwrap().accounts;
    assert_eq!((links.len(), links[&player(1)]), (451, account(1)));
}
