//! What a host may type after `/musicquiz`, or pick in the menu.

use madang_engine::{Language, LobbyRules, MenuOption, MenuValue, Name, Text, text};

use crate::INFO;
use crate::settings::MOST_ROUNDS;
use crate::team::Team;
use crate::theme::{self, Themes};

const SONGS: Name = Name::new("songs", "곡수");
const THEME: Name = Name::new("theme", "주제");
const ALL: Name = Name::new("all", "전체");
const INTRO: Name = Name::new("intro", "전주");
const ARTIST: Name = Name::new("artist", "가수");
const TEAMS: Name = Name::new("teams", "팀");
const ON: Name = Name::new("on", "켜기");
const OFF: Name = Name::new("off", "끄기");
const USUAL: Name = Name::new("usual", "기본");
const OFFERED_ROUNDS: [u32; 3] = [5, 10, 20];

#[derive(Clone, Default)]
pub(crate) struct Choices {
    /// `None` leaves it to the config.
    pub(crate) rounds: Option<u32>,
    /// The words that mean nothing else. Only the folder can tell whether they name a theme.
    pub(crate) theme: Vec<String>,
    /// Only the first second of each song is played.
    pub(crate) intro: bool,
    pub(crate) artist_scores: bool,
    /// How many there are, or 0.
    pub(crate) teams: usize,
}

impl Choices {
    /// A later word wins.
    pub(crate) fn read(typed: &str) -> Result<Self, Text> {
        let mut choices = Self::default();
        for word in typed.split_whitespace() {
            choices.take(word).ok_or_else(usage)?;
        }
        Ok(choices)
    }

    fn take(&mut self, word: &str) -> Option<()> {
        let (name, value) = word.split_once('=').unwrap_or((word, ON.en));
        let flag = || (ON.is(value) || OFF.is(value)).then(|| ON.is(value));
        if INTRO.is(name) {
            self.intro = flag()?;
        } else if ARTIST.is(name) {
            self.artist_scores = flag()?;
        } else if TEAMS.is(name) {
            let number = || {
                value
                    .parse()
                    .ok()
                    .filter(|it| (2..=Team::MOST).contains(it))
            };
            self.teams = flag().map(|on| if on { 2 } else { 0 }).or_else(number)?;
        } else if SONGS.is(name) && USUAL.is(value) {
            self.rounds = None;
        } else if SONGS.is(name) {
            self.rounds = Some(rounds(value)?);
        } else if ALL.is(word) || (THEME.is(name) && ALL.is(value)) {
            self.theme.clear();
        } else if THEME.is(name) && name != word {
            self.theme = vec![value.to_owned()];
        } else if let Some(number) = rounds(word) {
            self.rounds = Some(number);
        } else if name == word {
            self.theme.push(word.to_owned());
        } else {
            return None;
        }
        Some(())
    }

    /// `themes` are those that the folder had when it was last read. One may have been added since,
    /// so an unknown word gets a note, and stays out of the invitation.
    pub(crate) fn lobby_rules(&self, themes: &Themes) -> Result<LobbyRules, Text> {
        let theme = themes.named_by(&self.theme);
        let mut notes = Vec::new();
        if let (None, Some(word)) = (theme, self.theme.last()) {
            let number = word.trim_end_matches('곡');
            if number.parse::<f64>().is_ok() || theme::key(word).is_empty() {
                return Err(usage());
            }
            notes.push(themes.refusal(&self.theme).and(text!("quiz-theme-again")));
        }
        let mut parts = Vec::new();
        parts.extend(theme.map(Text::literal));
        parts.extend(self.rounds.map(|songs| text!("quiz-songs", songs = songs)));
        parts.extend(self.intro.then(|| text!("quiz-with-intro")));
        parts.extend(self.artist_scores.then(|| text!("quiz-with-artist")));
        parts.extend((self.teams > 0).then(|| text!("quiz-teams", teams = self.teams)));
        let name = if parts.is_empty() {
            INFO.name()
        } else {
            text!("quiz-name-chosen", choices = Text::join(parts, ", "))
        };
        let fewest = self.teams.max(1);
        Ok(LobbyRules {
            name,
            players: fewest..=*INFO.players.end(),
            quorum: fewest,
            deafens: false,
            has_screen: false,
            notes,
        })
    }

    pub(crate) fn menu(&self, themes: &Themes) -> Vec<MenuOption> {
        let mut counts = OFFERED_ROUNDS.to_vec();
        counts.extend(self.rounds.filter(|it| !OFFERED_ROUNDS.contains(it)));
        let mut songs = vec![(text!("quiz-menu-usual"), USUAL.en.to_owned())];
        for count in counts {
            songs.push((text!("quiz-songs", songs = count), count.to_string()));
        }
        let mut named = vec![(text!("quiz-menu-all"), ALL.en.to_owned())];
        for name in themes.names() {
            named.push((Text::literal(name), theme::word(name)));
        }
        let mut teams = vec![(text!("quiz-menu-no-teams"), OFF.en.to_owned())];
        for count in 2..=Team::MOST {
            teams.push((text!("quiz-teams", teams = count), count.to_string()));
        }
        let switch = |name, [off, on]: [&'static str; 2], is_on| {
            let values = vec![
                (text!(off), OFF.en.to_owned()),
                (text!(on), ON.en.to_owned()),
            ];
            option(name, values, if is_on { ON.en } else { OFF.en })
        };

        let rounds = self.rounds.map(|count| count.to_string());
        let mut options = vec![option(SONGS, songs, &rounds.unwrap_or_default())];
        if named.len() > 1 {
            let theme = themes.named_by(&self.theme).unwrap_or_default();
            options.push(option(THEME, named, &theme::word(theme)));
        }
        options.extend([
            switch(INTRO, ["quiz-menu-stretch", "quiz-menu-second"], self.intro),
            switch(
                ARTIST,
                ["quiz-menu-title", "quiz-menu-both"],
                self.artist_scores,
            ),
            option(TEAMS, teams, &self.teams.to_string()),
        ]);
        options
    }
}

/// For completion.
pub(crate) fn words(language: Language, themes: &Themes) -> Vec<String> {
    let mut words: Vec<_> = OFFERED_ROUNDS.map(|count| count.to_string()).into();
    words.extend([INTRO, ARTIST, TEAMS].map(|name| name.spelt(language).to_owned()));
    for name in themes.names() {
        let word = theme::word(name);
        // A theme such as `90` or `intro` would be taken for something else.
        let is_plain = Choices::read(&word).is_ok_and(|it| !it.theme.is_empty());
        words.push(if is_plain {
            word
        } else {
            format!("{}={word}", THEME.spelt(language))
        });
    }
    words
}

/// Each value is its label and what follows `name=`. The first is in force unless another is.
fn option(name: Name, values: Vec<(Text, String)>, in_force: &str) -> MenuOption {
    let chosen = values.iter().position(|(_, value)| value == in_force);
    let value = |(label, value)| MenuValue {
        label,
        word: format!("{}={value}", name.en),
    };
    MenuOption {
        name: text!(format!("quiz-menu-{}", name.en)),
        values: values.into_iter().map(value).collect(),
        chosen: chosen.unwrap_or(0),
    }
}

fn rounds(word: &str) -> Option<u32> {
    let number = word.trim_end_matches('곡').parse().ok()?;
    (1..=MOST_ROUNDS).contains(&number).then_some(number)
}

fn usage() -> Text {
    text!("quiz-usage", most = MOST_ROUNDS)
}
