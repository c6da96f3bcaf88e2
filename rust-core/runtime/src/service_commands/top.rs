//! `/madang top [game] [today|week]`.

use madang_engine::{Color, GameInfo, Language, Name, Text, text};
use madang_store::{Leader, Period};

use super::stats::games;
use super::{Outcome, indented};
use crate::services::Services;

const LEADERS: u32 = 10;

/// Those of [`Span::words`] that are completed.
pub(super) const SPANS: &[Name] = &[Name::new("today", "오늘"), Name::new("week", "이번주")];

/// The time that is asked about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Span {
    Today,
    Week,
    All,
}

impl Span {
    const ALL: [Self; 3] = [Self::Today, Self::Week, Self::All];

    /// What may be typed for it, with no spaces. A button types the first.
    fn words(self) -> &'static [&'static str] {
        match self {
            Self::Today => &["today", "오늘", "일간"],
            Self::Week => &["week", "thisweek", "이번주", "주간"],
            Self::All => &["all", "alltime", "역대", "전체"],
        }
    }

    /// The span that `typed` begins or ends with, and the rest of it.
    fn split(typed: &str) -> (Self, String) {
        let words: Vec<_> = typed.split_whitespace().collect();
        let of = |words: &[&str]| {
            let word = words.concat().to_lowercase();
            Self::ALL
                .into_iter()
                .find(|span| span.words().contains(&&*word))
        };
        // "This week" is two words, and ends in one that would do alone.
        for length in [2, 1].into_iter().filter(|&length| length <= words.len()) {
            let (first, after) = words.split_at(length);
            let (before, last) = words.split_at(words.len() - length);
            for (named, rest) in [(first, after), (last, before)] {
                if let Some(span) = of(named) {
                    return (span, rest.join(" "));
                }
            }
        }
        (Self::All, typed.to_owned())
    }

    fn button(self, game: Option<&GameInfo>) -> Text {
        let word = self.words()[0];
        let command = match game {
            Some(info) => format!("madang top {} {word}", info.id),
            None => format!("madang top {word}"),
        };
        text!(format!("top-{word}-button"))
            .color(Color::Green)
            .button(command)
    }
}

pub(super) async fn top(services: &Services, typed: &str) -> Outcome {
    let (span, word) = Span::split(typed);
    let game = game_called(services, &word);
    if game.is_none() && !word.is_empty() {
        let labels = Text::join(games(services).map(|info| info.label.into()), ", ");
        return Err(text!("top-unknown", game = word, games = labels).into());
    }
    let today = services.config().file.calendar.today();
    let heading = game.map_or_else(
        || text!("top-heading-all"),
        |info| text!("top-heading", game = info.name()),
    );
    let (period, heading, nobody) = match span {
        Span::All => (Period::AllTime, heading, "top-none"),
        Span::Today => {
            let heading = text!("top-heading-today", heading = heading);
            (Period::Day(today), heading, "top-none-today")
        }
        Span::Week => {
            let heading = text!("top-heading-week", heading = heading);
            (Period::Week(today), heading, "top-none-week")
        }
    };
    let id = game.map(|info| info.id);
    let leaders = services.store.top(period, id, LEADERS).await?;
    if leaders.is_empty() && span == Span::All {
        return Ok(vec![text!(nobody).notice()]);
    }

    let heading = if leaders.is_empty() {
        text!(nobody)
    } else {
        heading
    };
    let others = Span::ALL.into_iter().filter(|&other| other != span);
    let buttons = Text::join(others.map(|other| other.button(game)), " ");
    let mut lines = vec![heading.and(buttons).notice()];
    lines.extend(leaders.iter().map(|leader| line(leader, &leaders)));
    Ok(lines)
}

fn line(leader: &Leader, all: &[Leader]) -> Text {
    let ahead = all
        .iter()
        .take_while(|other| (other.wins, other.played) != (leader.wins, leader.played));
    indented(text!(
        "top-line",
        place = 1 + ahead.count(),
        player = Text::literal(&leader.name).color(Color::Yellow),
        wins = leader.wins,
        played = leader.played
    ))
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
