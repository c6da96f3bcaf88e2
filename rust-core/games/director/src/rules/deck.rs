//! Which card comes next.

use madang_table::Dice;

use super::Agency;
use crate::content::{Card, Content, Id, Source, Taint};

/// How many of the stories one run can tell.
pub(crate) const STORIES: usize = 3;
/// The deck draws as if it held this many clean cards beside its contamination.
const CLEAN: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deck {
    pub(crate) stories: Vec<Id<()>>,
    /// By card: whether it has been signed since its pool was last shuffled.
    pub(crate) signed: Vec<bool>,
    /// The lessons still to come, the next one last.
    pub(crate) lessons: Vec<Id<Card>>,
}

impl Deck {
    pub(super) fn new(content: &Content, dice: &mut Dice, teaches: bool) -> Self {
        let mut stories = content.stories.those(|()| true);
        dice.shuffle(&mut stories);
        stories.truncate(STORIES);
        let place = |card: &Card| {
            if let Source::Lesson(place) = card.source {
                Some(place)
            } else {
                None
            }
        };
        let mut lessons = content.cards.those(|card| teaches && place(card).is_some());
        lessons.sort_by_key(|&id| std::cmp::Reverse(place(&content.cards[id])));
        Self {
            stories,
            signed: vec![false; content.cards.len()],
            lessons,
        }
    }

    /// The next card. A contamination card leaves the deck as it is drawn.
    pub(super) fn draw(
        &mut self,
        content: &Content,
        agency: &mut Agency,
        dice: &mut Dice,
    ) -> Id<Card> {
        if let Some(lesson) = self.lessons.pop() {
            agency
                .contamination
                .retain(|&taint| taint != Taint::Sequel(lesson));
            return lesson;
        }
        // One throw says both where in the deck the card lies and which of a pool it is: throws are
        // slow.
        let tainted = agency.contamination.len();
        let throw = dice.below(1 << 31);
        let place = throw % (tainted + CLEAN);
        let luck = throw / (tainted + CLEAN);
        match (place < tainted).then(|| agency.contamination.remove(place)) {
            Some(Taint::Sequel(card)) if suits(&content.cards[card], agency, agency.phase()) => {
                card
            }
            Some(taint) => self.pick(
                content,
                agency,
                luck,
                Source::Contamination(content.threat(taint)),
            ),
            None => self.pick(content, agency, luck, Source::Pool),
        }
    }

    /// The cards of `source` that could come now.
    pub(super) fn pool(&self, content: &Content, agency: &Agency, source: Source) -> Vec<Id<Card>> {
        let phase = agency.phase();
        let can_come = |&(id, card): &(Id<Card>, &Card)| {
            !self.signed[id.index()]
                && card.source == source
                && card.story.is_none_or(|story| self.stories.contains(&story))
                && suits(card, agency, phase)
        };
        content
            .cards
            .iter()
            .filter(can_come)
            .map(|(id, _)| id)
            .collect()
    }

    fn pick(
        &mut self,
        content: &Content,
        agency: &Agency,
        luck: usize,
        source: Source,
    ) -> Id<Card> {
        let mut pool = self.pool(content, agency, source);
        if pool.is_empty() {
            let returning = content
                .cards
                .those(|card| card.source == source && !card.is_once());
            for card in returning {
                self.signed[card.index()] = false;
            }
            pool = self.pool(content, agency, source);
        }
        let weight = |card: Id<Card>| content.cards[card].weight;
        let roll = luck % pool.iter().copied().map(weight).sum::<usize>();
        let mut passed = 0;
        let drawn = pool.into_iter().find(|&card| {
            passed += weight(card);
            roll < passed
        });
        drawn.expect("the reader refuses content whose pool could be empty")
    }
}

/// Whether a card's own conditions hold.
fn suits(card: &Card, agency: &Agency, phase: usize) -> bool {
    card.phases[phase]
        && card.after.iter().all(|tag| agency.tags.contains(tag))
        && !card.unless.iter().any(|tag| agency.tags.contains(tag))
}
