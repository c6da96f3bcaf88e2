//! A game with nobody at it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use madang_engine::{Catalogue, Language, Text, built_in_messages};
use madang_render::Picture;
use madang_table::{Dice, Position, Setup};

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    Catalogue::new(&built_in_messages(&madang_games::all()), &[]).expect("there are no overrides")
});

/// In English, once it is known to come in Korean too.
fn say(text: &Text) -> String {
    let [korean, english] =
        [Language::Korean, Language::English].map(|language| CATALOGUE.plain(text, language));
    assert!(
        korean != english && !korean.contains('{') && !english.contains('{'),
        "{korean} / {english}"
    );
    english
}

pub(crate) fn words(list: &str) -> BTreeSet<String> {
    list.split_whitespace().map(str::to_owned).collect()
}

pub(crate) struct Board(pub(crate) Box<dyn Position>);

impl Board {
    /// `command` is as a player would open the table: `omok renju`.
    pub(crate) fn new(command: &str) -> Self {
        Self::set_up(command, None).expect("the choices are sound")
    }

    pub(crate) fn at(command: &str, position: &str) -> Self {
        Self::set_up(command, Some(position)).unwrap_or_else(|why| panic!("{position}: {why}"))
    }

    pub(crate) fn set_up(command: &str, position: Option<&str>) -> Result<Self, String> {
        let (id, choices) = command.split_once(' ').unwrap_or((command, ""));
        let table = madang_games::tables()
            .into_iter()
            .find(|table| table.kind().label.is(id))
            .expect("it is a game");
        let mut setup = Setup::new(table.kind(), Dice::numbered(0));
        setup.position = position.map(str::to_owned);
        let chosen = choices
            .split_whitespace()
            .try_for_each(|choice| setup.choose(choice));
        chosen
            .and_then(|()| table.set_up(&setup))
            .map(Self)
            .map_err(|why| say(&why))
    }

    pub(crate) fn after(mut self, moves: &str) -> Self {
        for typed in moves.split_whitespace() {
            self.0
                .play(typed)
                .unwrap_or_else(|why| panic!("{typed} in {moves}: {}", say(&why)));
        }
        self
    }

    pub(crate) fn legal(&self) -> BTreeSet<String> {
        self.0.legal().into_iter().collect()
    }

    /// Each move is refused for a reason that has those words, and changes nothing.
    #[track_caller]
    pub(crate) fn refuses(&mut self, moves: &[(&str, &str)]) {
        let before = (self.legal(), self.picture());
        for (typed, reason) in moves {
            let why = self
                .0
                .play(typed)
                .map_or_else(|why| say(&why), |()| "it was played".to_owned());
            assert!(why.contains(reason), "{typed}: {why}");
        }
        assert!(before == (self.legal(), self.picture()));
    }

    /// The seats' places and the reason, or nothing while the game goes on.
    pub(crate) fn ending(&self) -> String {
        self.0
            .outcome()
            .map(|outcome| format!("{:?} {}", outcome.places, say(&outcome.reason)))
            .unwrap_or_default()
    }

    pub(crate) fn picture(&self) -> Picture {
        self.0.picture(
            &CATALOGUE,
            Language::English,
            &["Ann".to_owned(), "Bob".to_owned()],
        )
    }

    /// All the text on the screen.
    pub(crate) fn reading(&self) -> String {
        self.picture()
            .lines()
            .map(|(_, line)| line)
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(crate) fn record(&self, names: [&str; 2]) -> String {
        self.0
            .export(&names.map(str::to_owned))
            .expect("it has a record")
            .contents
    }
}

/// Each position is refused for a reason that has those words.
#[track_caller]
pub(crate) fn refuses_positions(command: &str, positions: &[(&str, &str)]) {
    for (position, reason) in positions {
        let why = Board::set_up(command, Some(position))
            .err()
            .unwrap_or_default();
        assert!(why.contains(reason), "{position}: {why}");
    }
}
