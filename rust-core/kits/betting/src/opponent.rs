//! The bot: it deals out the unseen cards many times, and bets on how often it wins.

use std::collections::VecDeque;

use madang_table::{Seat, Thought};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::action::{Action, Size};
use super::betting::Betting;
use super::game::{BettingGame, Phase};
use super::view::View;
use super::{Choice, Contender, Face, House, Step, Verdict};

/// More would not change its mind.
const MOST_DEALS: u32 = 400;
const BLUFF: f64 = 0.08;
/// How often it only calls with a hand worth a raise, so that a call does not give it away.
const SLOW_PLAY: f64 = 0.15;

impl<H: House> BettingGame<H> {
    pub(super) fn think(view: &View<H>, actions: &[Action], thought: &mut Thought<'_>) -> Action {
        let Some(seat) = view.viewer else {
            return actions[0].clone();
        };
        let house = &view.public.house;
        let cards = view.cards(seat).unwrap_or_default();
        match view.public.phase {
            Phase::Drawing(_) => Action::Draw(house.unwanted(&cards)),
            Phase::Choosing(choice, _) => choice.advised(house, &cards, &view.board),
            // People would otherwise have to beat it again before they had won.
            Phase::Rebuying(_) => Action::Decline,
            _ => bet(view, seat, actions, thought),
        }
    }
}

impl Choice {
    pub(super) fn advised<H: House>(
        self,
        house: &H,
        cards: &[H::Card],
        board: &[H::Card],
    ) -> Action {
        match self {
            Self::Discard => Action::Discard(house.spare(cards)),
            Self::Show => Action::Show(house.spare(cards)),
            Self::Declare => Action::Declare(house.claim(cards, board)),
        }
    }
}

fn bet<H: House>(
    view: &View<H>,
    seat: Seat,
    actions: &[Action],
    thought: &mut Thought<'_>,
) -> Action {
    let betting = &view.public.betting;
    let field = field(betting, seat);
    let fair = 1.0 / field.len() as f64;
    let mut won = fair;
    let mut deals = 1;
    while deals < MOST_DEALS && thought.has_time() {
        won += imagine(view, &field, &mut thought.rng).unwrap_or(fair);
        deals += 1;
    }
    // The pot once the field has called. Chips beyond what this seat can match are not its to win.
    let owed = betting.owed(seat);
    let reach = betting[seat].staked + betting.owed(seat);
    let called = |other| {
        (betting[other].staked
            + if field.contains(&other) {
                betting.owed(other)
            } else {
                0
            })
        .min(reach)
    };
    let pot: u32 = view
        .public
        .seats()
        .map(called)
        .chain(betting.carried.iter().map(|pot| pot.chips))
        .sum();
    let price = f64::from(owed) / f64::from(pot.max(1));
    // Whoever bets big holds better than a random hand.
    let share = (won / f64::from(deals)).powf(1.0 + price);
    let edge = (share - fair) / (1.0 - fair);

    let sizes: &[Size] = match edge {
        _ if thought.rng.random_bool(SLOW_PLAY) => &[],
        0.8.. if betting[seat].chips <= 2 * betting.pot() => &[Size::AllIn, Size::Pot],
        0.55.. => &[Size::Half, Size::Pot],
        0.25.. if betting.level <= betting.unit => &[
            Size::Ping,
            Size::Double,
            Size::Min,
            Size::Quarter,
            Size::Half,
        ],
        _ if owed == 0 && thought.rng.random_bool(BLUFF) => &[Size::Half],
        _ => &[],
    };
    let bets: Vec<_> = sizes
        .iter()
        .map(|&size| Action::Bet(size))
        .filter(|bet| actions.contains(bet))
        .collect();
    match bets.choose(&mut thought.rng) {
        Some(bet) => bet.clone(),
        None if owed == 0 => Action::Check,
        None if share >= price => Action::Call,
        None => Action::Fold,
    }
}

/// Whom `seat` expects at the showdown, itself first: all who have paid, and one in three of those
/// who have yet to.
fn field(betting: &Betting, seat: Seat) -> Vec<Seat> {
    let (mut field, undecided): (Vec<_>, Vec<_>) = betting
        .live_from(seat)
        .into_iter()
        .partition(|&other| other == seat || betting.owed(other) == 0);
    let callers = (undecided.len() / 3).max(usize::from(field.len() == 1));
    field.extend(undecided.into_iter().take(callers));
    field
}

/// The share of the pot that the first of `field` takes in one way that the hand could end. A
/// re-deal has none.
fn imagine<H: House>(view: &View<H>, field: &[Seat], rng: &mut impl Rng) -> Option<f64> {
    let house = &view.public.house;
    let seat = field[0];
    let mut board = view.board.clone();
    let seen: Vec<_> = view
        .hands
        .iter()
        .flatten()
        .filter_map(|held| held.card)
        .chain(board.clone())
        .collect();
    let mut unseen = H::Card::deck();
    unseen.retain(|card| !seen.contains(card));
    unseen.shuffle(rng);
    let mut stock = VecDeque::from(unseen);

    let mut contenders = Vec::new();
    for &seat in field {
        let cards = view.hands[seat.0]
            .iter()
            .map(|held| held.card.or_else(|| stock.pop_front()));
        contenders.push(Contender {
            seat,
            cards: cards.collect::<Option<_>>()?,
            claim: None,
        });
    }
    for (index, step) in house.steps().into_iter().enumerate() {
        let to_come = index >= view.public.step;
        if let (Step::Board(count), true) = (step, to_come) {
            board.extend(stock.drain(..count));
        }
        // The others' cards are random, so they also get the draws that they have already had.
        for hand in contenders
            .iter_mut()
            .filter(|hand| to_come || step == Step::Draw && hand.seat != seat)
        {
            match step {
                Step::Down(count) => hand.cards.extend(stock.drain(..count)),
                Step::Up => hand.cards.extend(stock.pop_front()),
                Step::Draw => {
                    for place in house.unwanted(&hand.cards) {
                        stock.push_back(hand.cards[place]);
                        hand.cards[place] = stock.pop_front()?;
                    }
                }
                Step::Choose(Choice::Discard) => {
                    stock.push_back(hand.cards.remove(house.spare(&hand.cards)))
                }
                Step::Choose(Choice::Declare) => {
                    hand.claim = Some(house.claim(&hand.cards, &board))
                }
                Step::Choose(Choice::Show) | Step::Board(_) | Step::Bet => {}
            }
        }
    }
    let Verdict::Won(parts) = house.judge(&contenders, &board) else {
        return None;
    };
    let taken = parts
        .iter()
        .filter(|winners| winners.contains(&seat))
        .map(|winners| 1.0 / winners.len() as f64);
    Some(taken.sum::<f64>() / parts.len() as f64)
}
