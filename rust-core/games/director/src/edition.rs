//! The game without a server, for the command line.

use std::sync::Arc;

use madang_engine::{Catalogue, ContentFile, Language, Sight, Text, Tick, text};
use madang_render::Picture;
use madang_table::Dice;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::content::{self, Content};
use super::narration;
use super::order::{Order, Page};
use super::records::Preference;
use super::rules::Stage;
use super::screens;
use super::session::Session;
use super::simulation::{self, Strategy, Summary};
use super::terms::Term;

/// The built-in content together with an owner's, in one language.
#[derive(Clone)]
pub struct Edition {
    content: Arc<Content>,
    catalogue: Arc<Catalogue>,
    language: Language,
}

/// One player's game, which nothing stores.
pub struct OfflineGame {
    edition: Edition,
    session: Session,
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
    pub fn simulate(&self, runs: u32) -> Vec<(&'static str, Summary)> {
        std::thread::scope(|scope| {
            let play = |&strategy: &Strategy| {
                scope.spawn(move || {
                    (
                        strategy.word(),
                        simulation::summarise(&self.content, strategy, runs),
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
    pub fn game(&self, seed: u64) -> OfflineGame {
        OfflineGame {
            edition: self.clone(),
            session: Session::new(self.content.clone()),
            seed,
        }
    }

    fn say(&self, text: &Text) -> String {
        self.catalogue.plain(text, self.language)
    }
}

impl OfflineGame {
    /// Does what a spot or a button would: `new`, `left`, `bribe`, `codex 3`, the same in Korean,
    /// or the number that [`Self::describe`] gives a choice.
    ///
    /// # Errors
    /// Why not.
    pub fn run_command(&mut self, line: &str) -> Result<(), String> {
        let order = match line.trim().parse() {
            Ok(number) => self.numbered_order(number),
            Err(_) => Order::read(line.split_whitespace()),
        };
        let Some(order) = order else {
            let why = text!("director-unknown", word = line.trim());
            return Err(self.edition.say(&why));
        };
        self.run_order(order)
    }

    /// The screen in words, and its choices.
    pub fn describe(&self) -> String {
        let mut lines = Vec::new();
        if let Some(run) = self.session.in_progress()
            && self.session.page == Page::Desk
        {
            lines.push(narration::meters(run));
        }
        lines.extend(narration::lines(&self.session));
        for (number, choice) in (1..).zip(narration::choices(&self.session)) {
            let head = Text::literal(format!("  {number}) {}:", choice.order.words()));
            let mut parts = vec![head.and(choice.label)];
            parts.extend(choice.detail);
            if let Some(bar) = choice.bar {
                parts.push(Text::literal("×").and(bar.text()));
            }
            lines.push(Text::join(parts, " | "));
        }
        self.edition.say(&Text::join(lines, "\n"))
    }

    /// The screen, with the crosshair on the spot `pointed`, such as `left/2`.
    pub fn picture(&self, pointed: Option<&str>) -> Picture {
        let sight = Sight {
            catalogue: &self.edition.catalogue,
            language: self.edition.language,
            pointed,
            now: Tick::default(),
        };
        screens::draw(&self.session, &sight)
    }

    /// Goes to a screen by name, playing on carefully where that takes play: to the next `card`,
    /// `council` or `ending`, or to the end of the run for the `codex`, the `chronicle` and the
    /// `scars` of a game not yet begun.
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
                if self.session.run.is_none()
                    && matches!(page, Page::Codex | Page::Chronicle | Page::Scars)
                {
                    self.reach("ending")?;
                }
                return if self.session.page == page {
                    Ok(())
                } else {
                    self.run_order(Order::Show(page, None))
                };
            }
            _ => {
                return Err(self
                    .edition
                    .say(&text!("director-no-screen", word = screen)));
            }
        };
        if self.session.run.is_none() {
            self.session.preferences.set(Preference::Lessons, false);
            self.run_order(Order::New)?;
        }
        self.run_order(Order::Show(Page::Desk, None))?;
        let mut rng = SmallRng::seed_from_u64(0);
        while let Some(run) = self
            .session
            .run
            .as_ref()
            .filter(|run| !is_there(&run.stage))
        {
            match Strategy::Careful.choose(run, &mut rng) {
                Some(action) if run.signatures < simulation::PATIENCE => {
                    self.run_order(Order::Act(action))?
                }
                _ => return Err(self.edition.say(&text!("director-run-over"))),
            }
        }
        Ok(())
    }

    fn numbered_order(&self, number: usize) -> Option<Order> {
        let choices = narration::choices(&self.session);
        let choice = choices.get(number.checked_sub(1)?)?;
        Some(choice.order)
    }

    fn run_order(&mut self, order: Order) -> Result<(), String> {
        let dice = || {
            self.seed = self.seed.wrapping_add(1);
            Dice::numbered(self.seed.wrapping_sub(1))
        };
        self.session
            .run_order(order, dice)
            .map_err(|why| self.edition.say(&why))
    }
}
