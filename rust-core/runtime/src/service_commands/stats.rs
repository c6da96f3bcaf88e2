//! `/madang stats`, for every game there is.

use madang_engine::{Color, GameInfo, Sender, Text, text};

use super::{Outcome, find_player, indented};
use crate::services::Services;

pub(super) async fn stats(services: &Services, sender: Sender, name: &str) -> Outcome {
    let (player, name) = find_player(services, sender, name).await?;
    let tallies = services.store.stats(player).await?;
    let whose = if sender == player.into() {
        "stats-own"
    } else {
        "stats"
    };
    if tallies.is_empty() {
        return Ok(vec![text!(format!("{whose}-none"), player = name).notice()]);
    }
    let lines = tallies.into_iter().map(|tally| {
        // Another server on the database may have a game that this one lacks.
        let known = games(services).find(|info| info.id == tally.game);
        let game = known
            .map_or_else(|| Text::literal(&tally.game), GameInfo::name)
            .color(Color::Yellow);
        indented(text!(
            "stats-line",
            game = game,
            played = tally.played,
            wins = tally.wins,
            best = tally.best
        ))
    });
    Ok([text!(format!("{whose}-heading"), player = name).notice()]
        .into_iter()
        .chain(lines)
        .collect())
}

pub(super) fn games(services: &Services) -> impl Iterator<Item = &'static GameInfo> {
    services.games.iter().map(|game| game.info())
}
