//! The game without a server, for the command line.

use std::sync::Arc;

use madang_engine::{Catalogue, ContentFile, Language, Sight, Text, text};
use madang_render::Picture;
use madang_table::Dice;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::content::{self, Content};
use super::narration;
use super::office::Office;
use super::order::{Order, Page};
use super::records::Preference;
use super::rules::Stage;
use super::screens;
use super::simulation::{self, Strategy, Tally};
use super::terms::Term;

/// The built-in content together with an owner's, in one language.
#[derive(Clone)]
pub struct Edition {
    content: Arc<Content>,
    catalogue: Arc<Catalogue>,
    language: Language,
}

/// One player's game, which nothing stores.
pub struct Solitaire {
    edition: Edition,
    office: Office,
    /// The seed of the next run.
    seed: u64,
}

impl Edition {
    /// Reads `files` as a server does.
    ///
    /// # Errors
    /// The first mistake in them, with its file, line and cause.
    pub fn read(files: &[ContentFile], language: Language) -> Result<Self, String> {
        let catalogue = Arc::new(super::catalogue());
        let content =
            content::read(files).map_err(|mistake| catalogue.plain(&mistake, language))?;
        Ok(Self {
            content,
            catalogue,
            language,
        })
    }

    /// How many there are of each sort of thing.
    pub fn counts(&self) -> Vec<(&'static str, usize)> {
        let Content {
            cards,
            assets,
            people,
            members,
            bills,
            dispositions,
            scars,
            stories,
            endings,
            ..
        } = &*self.content;
        vec![
            ("cards", cards.len()),
            ("assets", assets.len()),
            ("people", people.len()),
            ("members", members.len()),
            ("bills", bills.len()),
            ("dispositions", dispositions.len()),
            ("scars", scars.len()),
            ("stories", stories.len()),
            ("endings", endings.len()),
        ]
    }

    /// Plays `runs` seeded runs by each strategy, each on a thread of its own.
    pub fn simulate(&self, runs: u32) -> Vec<(&'static str, Tally)> {
        std::thread::scope(|scope| {
            let play = |&strategy: &Strategy| {
                scope.spawn(move || {
                    (
                        strategy.word(),
                        simulation::tally(&self.content, strategy, runs),
                    )
                })
            };
            let threads: Vec<_> = Strategy::ALL.iter().map(play).collect();
            threads
                .into_iter()
                .map(|thread| {
                    thread
                        .join()
                        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        })
    }

    /// A game at its title screen. Its first run has this seed, and each later one the next.
    pub fn game(&self, seed: u64) -> Solitaire {
        Solitaire {
            edition: self.clone(),
            office: Office::new(self.content.clone()),
            seed,
        }
    }

    fn say(&self, text: &Text) -> String {
        self.catalogue.plain(text, self.language)
    }
}

impl Solitaire {
    /// Does what a spot or a button would: `new`, `left`, `bribe`, `codex 3`, the same in Korean, or the number that
    /// [`Self::describe`] gives a choice.
    ///
    /// # Errors
    /// Why not.
    pub fn obey(&mut self, line: &str) -> Result<(), String> {
        let numbered = |number: usize| {
            Some(
                narration::choices(&self.office)
                    .get(number.checked_sub(1)?)?
                    .order,
            )
        };
        let order = line
            .trim()
            .parse()
            .map_or_else(|_| Order::read(line.split_whitespace()), numbered);
        let order = order.ok_or_else(|| {
            self.edition
                .say(&text!("director-unknown", word = line.trim()))
        })?;
        self.order(order)
    }

    /// The screen in words, and its choices.
    pub fn describe(&self) -> String {
        let meters = self
            .office
            .in_progress()
            .filter(|_| self.office.page == Page::Desk)
            .map(narration::meters);
        let choices = (1..)
            .zip(narration::choices(&self.office))
            .map(|(number, choice)| {
                let head = Text::literal(format!("  {number}) {}:", choice.order.words()))
                    .and(choice.label);
                let bar = choice.bar.map(|bar| Text::literal("×").and(bar.text()));
                Text::join([head].into_iter().chain(choice.detail).chain(bar), " | ")
            });
        self.edition.say(&Text::join(
            meters
                .into_iter()
                .chain(narration::lines(&self.office))
                .chain(choices),
            "\n",
        ))
    }

    /// The screen, with the crosshair on the spot `pointed`, such as `left/2`.
    pub fn picture(&self, pointed: Option<&str>) -> Picture {
        screens::draw(
            &self.office,
            0,
            &Sight {
                catalogue: &self.edition.catalogue,
                language: self.edition.language,
                pointed,
                now: madang_engine::Tick::default(),
            },
        )
    }

    /// Goes to a screen by name, playing on carefully where that takes play: to the next `card`, `council` or
    /// `ending`, or to the end of the run for the `codex`, the `chronicle` and the `scars` of a game not yet begun.
    ///
    /// # Errors
    /// There is no such screen, or the run ends before it.
    pub fn reach(&mut self, screen: &str) -> Result<(), String> {
        let is_there: fn(&Stage) -> bool = match (screen, Page::named(screen)) {
            ("card", _) => |stage| matches!(stage, Stage::Card(_)),
            ("council", _) => |stage| {
                matches!(
                    stage,
                    Stage::Council(_) | Stage::Verdict(_) | Stage::Adjourned(_)
                )
            },
            ("ending", _) => |stage| matches!(stage, Stage::Over(_)),
            (_, Some(page)) => {
                if self.office.run.is_none()
                    && matches!(page, Page::Codex | Page::Chronicle | Page::Scars)
                {
                    self.reach("ending")?;
                }
                return if self.office.page == page {
                    Ok(())
                } else {
                    self.order(Order::Show(page, None))
                };
            }
            _ => {
                return Err(self
                    .edition
                    .say(&text!("director-no-screen", word = screen)));
            }
        };
        if self.office.run.is_none() {
            self.office.preferences.set(Preference::Lessons, false);
            self.order(Order::New)?;
        }
        self.order(Order::Show(Page::Desk, None))?;
        let mut whim = SmallRng::seed_from_u64(0);
        while let Some(run) = self.office.run.as_ref().filter(|run| !is_there(&run.stage)) {
            let action = Strategy::Careful
                .choose(run, &mut whim)
                .filter(|_| run.signatures < simulation::PATIENCE);
            self.order(Order::Act(
                action.ok_or_else(|| self.edition.say(&text!("director-run-over")))?,
            ))?;
        }
        Ok(())
    }

    fn order(&mut self, order: Order) -> Result<(), String> {
        let dice = || {
            self.seed = self.seed.wrapping_add(1);
            Dice::numbered(self.seed.wrapping_sub(1))
        };
        self.office
            .obey(order, dice)
            .map_err(|why| self.edition.say(&why))
    }
}
