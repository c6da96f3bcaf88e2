//! A run, from the first card to its ending. It knows nothing of screens, players or storage.

mod agency;
mod council;
mod deck;
mod pipeline;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use madang_engine::{Text, text};
use madang_table::Dice;

pub(super) use self::agency::{Agency, DECIDED, Held, MOST_FAVOUR, phase_of};
pub(super) use self::council::{Favours, IMPEACHERS, Meeting, Motion, SEATS, hostile};
pub(super) use self::deck::{Deck, STORIES};
use super::content::{Asset, Card, Content, Ending, Id, Member, Scar};
use super::terms::{Intervention, Risk, Term, Turn};

/// The council meets after so many signatures.
pub(super) const WEEK: u32 = 7;

#[derive(Clone)]
pub(super) struct Run {
    pub(super) content: Arc<Content>,
    pub(super) dice: Dice,
    pub(super) agency: Agency,
    pub(super) deck: Deck,
    /// By seat.
    pub(super) members: Vec<Id<Member>>,
    pub(super) signatures: u32,
    /// The motions that cooked books have put off, the next one last: a bill can wait behind an
    /// impeachment.
    pub(super) carried: Vec<Motion>,
    pub(super) stage: Stage,
    pub(super) strays: Strays,
}

/// Names that the content lacks for now, with their places. They are stored again, in case the
/// owner's file comes back.
#[derive(Clone, Default)]
pub(super) struct Strays {
    pub(super) tags: Vec<(usize, String)>,
    pub(super) assets: Vec<(usize, (String, bool))>,
    pub(super) stories: Vec<(usize, String)>,
    pub(super) signed: Vec<(usize, String)>,
    /// Each is kept while a strike of its risk stands in for it in the deck.
    pub(super) sequels: Vec<(String, Risk)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Stage {
    Card(Id<Card>),
    /// The predicted votes are shown, and the director may step in.
    Council(Meeting),
    /// The final vote is shown.
    Verdict(Meeting),
    /// The motion is void for this week.
    Adjourned(Meeting),
    Over(Id<Ending>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Sign(Turn),
    StepIn(Intervention),
    Vote,
    /// Leaves the council once it has risen.
    Next,
}

/// Something that came of an action.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Deed {
    Signed(Id<Card>, Turn),
    Scarred(Id<Scar>),
    /// The world has entered this phase, counted from 0.
    Phase(usize),
    Piped(Id<Asset>),
    SteppedIn(Intervention),
    Voted(Meeting),
}

impl Action {
    pub(super) const ALL: [Self; 8] = [
        Self::Sign(Turn::Left),
        Self::Sign(Turn::Right),
        Self::Sign(Turn::Up),
        Self::StepIn(Intervention::Bribe),
        Self::StepIn(Intervention::Books),
        Self::StepIn(Intervention::Audit),
        Self::Vote,
        Self::Next,
    ];

    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Sign(turn) => turn.word(),
            Self::StepIn(intervention) => intervention.word(),
            Self::Vote => "vote",
            Self::Next => "next",
        }
    }
}

/// Why an action is not open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bar {
    NotNow,
    TooDear,
    NoAsset,
    NobodyToTurn,
}

impl Bar {
    /// As a sentence for chat, where the screen is not there to explain it.
    pub(super) fn explained(self) -> Text {
        text!(match self {
            Self::NotNow => "director-why-not-now",
            Self::TooDear => "director-why-too-dear",
            Self::NoAsset => "director-why-no-asset",
            Self::NobodyToTurn => "director-why-nobody-to-turn",
        })
    }

    pub(super) fn text(self) -> Text {
        text!(match self {
            Self::NotNow => "director-not-now",
            Self::TooDear => "director-too-dear",
            Self::NoAsset => "director-no-asset",
            Self::NobodyToTurn => "director-nobody-to-turn",
        })
    }
}

impl Run {
    /// A run that `teaches` opens with the lessons.
    pub(super) fn new(content: Arc<Content>, mut dice: Dice, teaches: bool) -> Self {
        let mut deck = Deck::new(&content, &mut dice, teaches);
        let mut agency = Agency::new();
        let members = council::appoint(&content, &mut dice);
        let stage = Stage::Card(deck.draw(&content, &mut agency, &mut dice));
        Self {
            content,
            dice,
            agency,
            deck,
            members,
            signatures: 0,
            carried: Vec::new(),
            stage,
            strays: Strays::default(),
        }
    }

    /// Counted from 1. A week's council belongs to it.
    pub(super) fn week(&self) -> u32 {
        let pending = u32::from(matches!(self.stage, Stage::Card(_)));
        (self.signatures + pending).div_ceil(WEEK).max(1)
    }

    /// What each member would think of the director of `agency`.
    pub(super) fn favours(&self, agency: &Agency) -> Favours {
        std::array::from_fn(|seat| agency.favour_of(&self.content.members[self.members[seat]]))
    }

    /// # Errors
    /// Why `action` cannot be taken now.
    pub(super) fn allows(&self, action: Action) -> Result<(), Bar> {
        let unless = |barred, bar| if barred { Err(bar) } else { Ok(()) };
        match (&self.stage, action) {
            (&Stage::Card(card), Action::Sign(turn)) => {
                let side = self.content.cards[card].side(turn).ok_or(Bar::NotNow)?;
                unless(
                    !self.agency.affords(side),
                    if side.forfeits {
                        Bar::NoAsset
                    } else {
                        Bar::TooDear
                    },
                )
            }
            (Stage::Council(meeting), Action::StepIn(intervention)) => {
                unless(!self.agency.goods.covers(intervention.cost()), Bar::TooDear)?;
                let is_idle = match intervention {
                    Intervention::Bribe => meeting
                        .buyable(&self.content, &self.favours(&self.agency))
                        .is_empty(),
                    Intervention::Books => false,
                    Intervention::Audit => {
                        meeting.count(meeting.motion.unwanted(&self.content)) == 0
                    }
                };
                unless(is_idle, Bar::NobodyToTurn)
            }
            (Stage::Council(_), Action::Vote)
            | (Stage::Verdict(_) | Stage::Adjourned(_), Action::Next) => Ok(()),
            _ => Err(Bar::NotNow),
        }
    }

    pub(super) fn open_actions(&self) -> Vec<Action> {
        Action::ALL
            .into_iter()
            .filter(|&action| self.allows(action).is_ok())
            .collect()
    }

    /// The meters as they would be straight after `action`, as far as the director can know.
    pub(super) fn preview(&self, action: Action) -> Agency {
        let mut agency = self.agency.clone();
        match (self.allows(action), &self.stage, action) {
            (Ok(()), &Stage::Card(card), Action::Sign(turn)) => {
                agency.sign(
                    &self.content,
                    &self.content.cards[card].sides[turn as usize],
                );
            }
            (Ok(()), _, Action::StepIn(intervention)) => agency.pay_for(intervention),
            _ => {}
        }
        agency
    }

    /// # Errors
    /// Why `action` cannot be taken now. Nothing has changed.
    pub(super) fn act(&mut self, action: Action) -> Result<Vec<Deed>, Bar> {
        self.allows(action)?;
        let content = self.content.clone();
        let favours = self.favours(&self.agency);
        let phase = self.agency.phase();
        let scars = self.agency.scars().count();
        self.agency = self.preview(action);
        let mut deeds = Vec::new();
        match (self.stage.clone(), action) {
            (Stage::Card(card), Action::Sign(turn)) => {
                self.deck.signed[card.index()] = true;
                self.signatures += 1;
                deeds.push(Deed::Signed(card, turn));
                deeds.extend(self.agency.scars().skip(scars).map(Deed::Scarred));
                if self.agency.phase() != phase {
                    deeds.push(Deed::Phase(self.agency.phase()));
                }
                if !self.ends(false) {
                    if self.signatures.is_multiple_of(WEEK) {
                        self.convene()
                    } else {
                        deeds.extend(self.deal())
                    }
                }
            }
            (Stage::Council(mut meeting), Action::StepIn(intervention)) => {
                deeds.push(Deed::SteppedIn(intervention));
                match intervention {
                    Intervention::Bribe => meeting.bribe(&content, &favours, &mut self.dice),
                    Intervention::Books => self.carried.push(meeting.motion),
                    Intervention::Audit => meeting.audit(&content),
                }
                let is_void = intervention == Intervention::Books;
                self.stage = if is_void {
                    Stage::Adjourned(meeting)
                } else {
                    Stage::Council(meeting)
                };
                self.ends(false);
            }
            (Stage::Council(mut meeting), _) => {
                meeting.divide(&content, &favours, &mut self.dice);
                if let Motion::Bill(bill) = meeting.motion
                    && meeting.passes()
                {
                    self.agency
                        .goods
                        .trade(content.bills[bill].lose, content.bills[bill].gain);
                }
                deeds.push(Deed::Voted(meeting.clone()));
                self.stage = Stage::Verdict(meeting);
            }
            // The vote that ends a run is shown before its ending is.
            (stage, _) => {
                let impeached = match stage {
                    Stage::Verdict(vote) => vote.motion == Motion::Impeachment && vote.passes(),
                    _ => false,
                };
                if !self.ends(impeached) {
                    for held in &mut self.agency.assets {
                        held.resting = false;
                    }
                    deeds.extend(self.deal());
                }
            }
        }
        Ok(deeds)
    }

    pub(super) fn convene(&mut self) {
        let favours = self.favours(&self.agency);
        self.stage = Stage::Council(Meeting::open(
            &self.content,
            &favours,
            &mut self.carried,
            &mut self.dice,
        ));
    }

    /// Draws until a card gets past the assets.
    pub(super) fn deal(&mut self) -> Vec<Deed> {
        let mut deeds = Vec::new();
        loop {
            let card = self
                .deck
                .draw(&self.content, &mut self.agency, &mut self.dice);
            let ran = pipeline::feed(&self.content, &mut self.agency, &self.content.cards[card]);
            self.stage = Stage::Card(card);
            deeds.extend(ran.iter().copied().map(Deed::Piped));
            if ran.is_empty() || self.ends(false) {
                return deeds;
            }
        }
    }

    fn ends(&mut self, impeached: bool) -> bool {
        let ending = self.agency.ending(&self.content, impeached);
        ending
            .map(|ending| self.stage = Stage::Over(ending))
            .is_some()
    }
}
