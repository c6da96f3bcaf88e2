//! `/madang stats` and `/madang top`, for every game there is.

use madang_engine::{Color, GameInfo, Language, Sender, Text, text};

use super::{Outcome, find_player, indented};
use crate::services::Services;

const LEADERS: u32 = 10;

pub(super) async fn stats(services: &Services, sender: Sender, name: &str) -> Outcome {
    let (player, name) = find_player(services, sender, name).await?;
    let tallies = services.store.stats(player).await?;
    if tallies.is_empty() {
        return Ok(vec![text!("stats-none", player = name).notice()]);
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
    Ok([text!("stats-heading", player = name).notice()]
        .into_iter()
        .chain(lines)
        .collect())
}

pub(super) async fn top(services: &Services, word: &str) -> Outcome {
    let game = game_called(services, word);
    if game.is_none() && !word.is_empty() {
        let label =
            |info: &GameInfo| Text::bilingual(info.label.spelt(Language::Korean), info.label.en);
        return Err(text!(
            "top-unknown",
            game = word,
            games = Text::join(games(services).map(label), ", ")
        )
        .into());
    }
    let leaders = services
        .store
        .top(game.map(|info| info.id), LEADERS)
        .await?;
    if leaders.is_empty() {
        return Ok(vec![text!("top-none").notice()]);
    }
    let heading = game.map_or_else(
        || text!("top-heading-all"),
        |info| text!("top-heading", game = info.name()),
    );
    let lines = leaders.iter().map(|leader| {
        let ahead = leaders
            .iter()
            .take_while(|other| (other.wins, other.played) != (leader.wins, leader.played));
        let place = 1 + ahead.count();
        let player = Text::literal(&leader.name).color(Color::Yellow);
        indented(text!(
            "top-line",
            place = place,
            player = player,
            wins = leader.wins,
            played = leader.played
        ))
    });
    Ok([heading.notice()].into_iter().chain(lines).collect())
}

/// By its id, its command or the name that players see, in either language, whatever the spaces and
/// the case.
fn game_called(services: &Services, word: &str) -> Option<&'static GameInfo> {
    let bare = |name: &str| name.to_lowercase().replace(char::is_whitespace, "");
    let word = bare(word);
    let config = services.config();
    games(services).find(|info| {
        let called = |language| {
            let shown = config.catalogue.plain(&info.name(), language);
            [info.id, info.label.spelt(language), shown.as_str()]
                .into_iter()
                .any(|name| bare(name) == word)
        };
        called(Language::Korean) || called(Language::English)
    })
}

fn games(services: &Services) -> impl Iterator<Item = &'static GameInfo> {
    services.games.iter().map(|game| game.info())
}
