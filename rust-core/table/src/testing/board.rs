//! A game as its players know it, through typed moves and the screen, with nobody at it.

use std::collections::BTreeSet;
use std::marker::PhantomData;
use std::sync::Arc;

use madang_engine::{Catalogue, Language, Text};
use madang_render::Picture;

use super::{PLAYERS, catalogue};
use crate::{Dice, Looks, Position, Setup, table};

/// The words of a list, to compare with [`Board::legal`].
pub fn words(list: &str) -> BTreeSet<String> {
    list.split_whitespace().map(str::to_owned).collect()
}

/// A game under test, at its fewest seats. Whatever goes wrong is a panic.
pub struct Board<G> {
    position: Box<dyn Position>,
    catalogue: Arc<Catalogue>,
    names: Vec<String>,
    game: PhantomData<G>,
}

impl<G: Looks> Board<G> {
    /// With choices as they are typed after the game's command.
    pub fn new(choices: &str) -> Self {
        Self::set_up(choices, None).expect("the choices are sound")
    }

    /// The same, from a position.
    pub fn at(choices: &str, position: &str) -> Self {
        Self::set_up(choices, Some(position)).unwrap_or_else(|why| panic!("{position}: {why}"))
    }

    /// # Errors
    /// In English, why there is no such game.
    pub fn set_up(choices: &str, position: Option<&str>) -> Result<Self, String> {
        let catalogue = catalogue::<G>();
        let mut setup = Setup::new(G::INFO, Dice::numbered(0));
        setup.position = position.map(str::to_owned);
        for choice in choices.split_whitespace() {
            setup.choose(choice).map_err(|why| say(&catalogue, &why))?;
        }
        let position = table::<G>().set_up(&setup);
        Ok(Self {
            position: position.map_err(|why| say(&catalogue, &why))?,
            catalogue,
            names: PLAYERS[..setup.seats].iter().map(|&it| it.into()).collect(),
            game: PhantomData,
        })
    }

    /// Each position is refused for a reason that has those words.
    #[track_caller]
    pub fn refuses_positions(choices: &str, positions: &[(&str, &str)]) {
        for (position, reason) in positions {
            let why = Self::set_up(choices, Some(position)).err();
            let why = why.unwrap_or_default();
            assert!(why.contains(reason), "{position}: {why}");
        }
    }

    /// See [`Rules::perft`](crate::Rules::perft).
    pub fn perft(&self, depth: u32) -> u64 {
        self.position.perft(depth)
    }

    /// The game after typed moves.
    #[track_caller]
    pub fn after(mut self, moves: &str) -> Self {
        for typed in moves.split_whitespace() {
            if let Err(why) = self.position.play(typed) {
                panic!("{typed} in {moves}: {}", say(&self.catalogue, &why));
            }
        }
        self
    }

    /// The legal moves.
    pub fn legal(&self) -> BTreeSet<String> {
        self.position.legal().into_iter().collect()
    }

    /// Each move is refused for a reason that has those words, and changes nothing.
    #[track_caller]
    pub fn refuses(&mut self, moves: &[(&str, &str)]) {
        let before = (self.legal(), self.picture());
        for (typed, reason) in moves {
            let Err(why) = self.position.play(typed) else {
                panic!("{typed} was played");
            };
            let why = say(&self.catalogue, &why);
            assert!(why.contains(reason), "{typed}: {why}");
        }
        assert!(before == (self.legal(), self.picture()));
    }

    /// The seats' places and the reason, or nothing while the game goes on.
    pub fn ending(&self) -> String {
        match self.position.outcome() {
            Some(it) => format!("{:?} {}", it.places, say(&self.catalogue, &it.reason)),
            None => String::new(),
        }
    }

    /// The screen of the seat to move, in English.
    pub fn picture(&self) -> Picture {
        self.position
            .picture(&self.catalogue, Language::English, &self.names)
    }

    /// All the text on that screen.
    pub fn reading(&self) -> String {
        self.reading_in(Language::English)
    }

    /// The same in either language.
    pub fn reading_in(&self, language: Language) -> String {
        let picture = self
            .position
            .picture(&self.catalogue, language, &self.names);
        let lines: Vec<_> = picture.lines().map(|(_, line)| line).collect();
        lines.join(" ")
    }

    /// The game's record, in its own format.
    pub fn record(&self, names: [&str; 2]) -> String {
        let export = self.position.export(&names.map(str::to_owned));
        export.expect("it has a record").contents
    }
}

/// In English, once it is known to come in Korean too.
fn say(catalogue: &Catalogue, text: &Text) -> String {
    let korean = catalogue.plain(text, Language::Korean);
    let english = catalogue.plain(text, Language::English);
    assert!(
        korean != english && !korean.contains('{') && !english.contains('{'),
        "{korean} / {english}"
    );
    english
}
