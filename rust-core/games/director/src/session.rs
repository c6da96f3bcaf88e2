//! One player's whole game: the screen that they are on, their run and their records. A room, the
//! terminal and the picture tool each drive one of these.

use std::sync::Arc;

use madang_engine::{Text, text};
use madang_table::Dice;

use super::content::{Content, Ending, Id};
use super::order::{Order, Page};
use super::records::{Chronicle, Codex, Entry, Matter, Preference, Preferences, SavedRun, Scars};
use super::rules::{Action, Deed, Run, Stage};

/// The entries on one leaf of the chronicle.
pub(super) const LEAF: usize = 15;

#[derive(Clone)]
pub(super) struct Session {
    pub(super) content: Arc<Content>,
    pub(super) page: Page,
    /// The entry or the leaf that the page is open at, counted from 0.
    pub(super) place: usize,
    /// Whether a new game has been asked for once, over a run in progress.
    pub(super) confirming: bool,
    pub(super) run: Option<Run>,
    /// What came of the last action.
    pub(super) news: Vec<Deed>,
    pub(super) codex: Codex,
    pub(super) chronicle: Chronicle,
    pub(super) scars: Scars,
    pub(super) preferences: Preferences,
}

impl Session {
    pub(super) fn new(content: Arc<Content>) -> Self {
        Self {
            content,
            page: Page::Title,
            place: 0,
            confirming: false,
            run: None,
            news: Vec::new(),
            codex: Codex::default(),
            chronicle: Chronicle::default(),
            scars: Scars::default(),
            preferences: Preferences::default(),
        }
    }

    pub(super) fn shows_a_card(&self) -> bool {
        let stage = self.run.as_ref().map(|run| &run.stage);
        self.page == Page::Desk && matches!(stage, Some(Stage::Card(_)))
    }

    /// The run, unless it is over.
    pub(super) fn in_progress(&self) -> Option<&Run> {
        self.run
            .as_ref()
            .filter(|run| !matches!(run.stage, Stage::Over(_)))
    }

    /// The ending that the run has come to.
    pub(super) fn ending(&self) -> Option<&Ending> {
        let run = self.run.as_ref()?;
        if let Stage::Over(ending) = run.stage {
            Some(&run.content.endings[ending])
        } else {
            None
        }
    }

    /// Every ending in the order of the codex, which is that of the tiers.
    pub(super) fn endings(&self) -> Vec<Id<Ending>> {
        let mut endings = self.content.endings.those(|_| true);
        endings.sort_by_key(|&id| self.content.endings[id].tier() as u8);
        endings
    }

    /// How many entries or leaves a page has.
    pub(super) fn places(&self, page: Page) -> usize {
        match page {
            Page::Codex => self.content.endings.len(),
            Page::Scars => self.content.scars.len(),
            Page::Chronicle => self.chronicle.entries.len().div_ceil(LEAF).max(1),
            Page::Title | Page::Desk | Page::Settings => 1,
        }
    }

    /// `dice` is called if a run begins.
    ///
    /// # Errors
    /// Why not. Nothing has changed.
    pub(super) fn run_order(
        &mut self,
        order: Order,
        dice: impl FnOnce() -> Dice,
    ) -> Result<(), Text> {
        match order {
            Order::New if self.in_progress().is_some() && !self.confirming => {
                self.page = Page::Title;
                self.confirming = true;
                return Ok(());
            }
            Order::New => self.begin(dice()),
            Order::Act(action) => self.act(action)?,
            Order::Show(Page::Desk, _) if self.run.is_none() => {
                return Err(text!("director-no-run"));
            }
            Order::Show(page, number) => {
                let place =
                    number.map_or_else(|| self.latest(page), |number| number.saturating_sub(1));
                self.page = page;
                self.place = place.min(self.places(page) - 1);
            }
            Order::Switch(preference) => self
                .preferences
                .set(preference, !self.preferences.has(preference)),
        }
        self.confirming = false;
        Ok(())
    }

    /// Carries on under content that the owner has edited.
    pub(super) fn adopt(&mut self, content: Arc<Content>) {
        if Arc::ptr_eq(&self.content, &content) {
            return;
        }
        if let Some(saved) = self.run.as_ref().and_then(SavedRun::of) {
            self.news.clear();
            self.resume(&saved, content.clone());
        }
        self.content = content;
        self.place = self.place.min(self.places(self.page) - 1);
    }

    pub(super) fn resume(&mut self, saved: &SavedRun, content: Arc<Content>) {
        self.run = Some(saved.resume(content));
        self.note_ending();
    }

    fn begin(&mut self, dice: Dice) {
        self.run = Some(Run::new(
            self.content.clone(),
            dice,
            self.preferences.has(Preference::Lessons),
        ));
        self.preferences.set(Preference::Lessons, false);
        for scar in self.scars.left.values_mut() {
            scar.week = None;
        }
        self.page = Page::Desk;
        self.news = Vec::new();
        self.chronicle = Chronicle::default();
    }

    fn act(&mut self, action: Action) -> Result<(), Text> {
        let run = self.run.as_mut().ok_or_else(|| text!("director-no-run"))?;
        if self.page != Page::Desk {
            return Err(text!("director-not-at-desk"));
        }
        let week = run.week();
        self.news = run.act(action).map_err(|bar| bar.explained())?;
        for deed in &self.news {
            self.chronicle
                .entries
                .extend(Matter::of(&run.content, deed).map(|matter| Entry { week, matter }));
            if let &Deed::Scarred(scar) = deed {
                let left = self
                    .scars
                    .left
                    .entry(run.content.scars.name(scar).to_owned())
                    .or_default();
                left.times = left.times.saturating_add(1);
                left.week = Some(week);
            }
        }
        self.note_ending();
        Ok(())
    }

    fn note_ending(&mut self) {
        if let Some(Run {
            stage: Stage::Over(ending),
            content,
            signatures,
            ..
        }) = &self.run
        {
            let reached = self
                .codex
                .endings
                .entry(content.endings.name(*ending).to_owned())
                .or_default();
            reached.times = reached.times.saturating_add(1);
            reached.longest = reached.longest.max(*signatures);
        }
    }

    /// Where a page opens by itself: at what the player has most lately added to it, or failing
    /// that at anything.
    fn latest(&self, page: Page) -> usize {
        let content = &self.content;
        match page {
            Page::Codex => {
                let is_fresh = |id| {
                    self.ending()
                        .is_some_and(|ending| ending.title == content.endings[id].title)
                };
                let rank = |&(_, id): &(usize, _)| {
                    (
                        !is_fresh(id),
                        !self.codex.endings.contains_key(content.endings.name(id)),
                    )
                };
                self.endings()
                    .into_iter()
                    .enumerate()
                    .min_by_key(rank)
                    .map_or(0, |(place, _)| place)
            }
            Page::Scars => {
                let left = content.scars.iter().filter_map(|(id, _)| {
                    Some((
                        self.scars.left.get(content.scars.name(id))?.week,
                        id.index(),
                    ))
                });
                left.max().map_or(0, |(_, place)| place)
            }
            _ => self.places(page) - 1,
        }
    }
}
