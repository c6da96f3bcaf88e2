//! What conformance needs to know of a betting game.

use madang_table::conformance::{Conforms, Secrets};
use madang_table::{Dice, Seat};

use crate::action::{Action, Size};
use crate::game::Phase;
use crate::{BettingGame, Claim, Face, House, Limit};

impl<H: House> Conforms for BettingGame<H> {
    const SECRETS: Secrets = Secrets::PerSeat;

    fn conserved(&self) -> Vec<i64> {
        let betting = &self.public.betting;
        let deck = &self.deck;
        let chips = betting.stakes.iter().map(|stake| stake.chips).sum::<u32>() + betting.pot();
        let bought: u32 = self.public.entrants.iter().map(|it| it.bought).sum();
        let held = deck.hands.iter().flatten().map(|held| &held.card);
        let cards: Vec<_> = held
            .chain(&deck.stock)
            .chain(&deck.discards)
            .chain(&deck.board)
            .collect();
        let missing = H::Card::deck()
            .iter()
            .filter(|card| !cards.contains(card))
            .count();
        vec![
            i64::from(chips) - i64::from(bought),
            cards.len() as i64,
            missing as i64,
        ]
    }

    /// Says afresh what is secret, rather than asking the view that is under test.
    fn disguised(&self, viewer: Option<Seat>, dice: &mut Dice) -> Self {
        let mut other = self.clone();
        let public = &self.public;
        let has_cards = viewer.is_some_and(|seat| !self.deck.hands[seat.0].is_empty());
        let deck = &mut other.deck;
        let mut secrets: Vec<_> = deck.stock.iter_mut().chain(&mut deck.discards).collect();
        for (seat, hand) in public.seats().zip(&mut deck.hands) {
            let own = viewer == Some(seat);
            let live = public.betting[seat].live;
            let hand_size = hand.len();
            let peeks = if public.house.on_foreheads() {
                has_cards && !own && live
            } else {
                own
            };
            if !(peeks || live && public.shown) {
                secrets.extend(
                    hand.iter_mut()
                        .filter(|held| !(held.open && live))
                        .map(|held| &mut held.card),
                );
            }
            if !own && self.is_betting(seat) && public.phase != Phase::Betting(seat) {
                other.advance_folds[seat.0] = dice.below(2) == 1;
            }
            if !(own || live && public.shown) {
                other.chosen[seat.0] = self.chosen[seat.0].as_ref().map(|chosen| match chosen {
                    Action::Discard(_) => Action::Discard(dice.below(hand_size)),
                    Action::Show(_) => Action::Show(dice.below(hand_size)),
                    _ => Action::Declare(Claim::ALL[dice.below(Claim::ALL.len())]),
                });
            }
        }
        let mut cards: Vec<_> = secrets.iter().map(|card| **card).collect();
        dice.shuffle(&mut cards);
        for (place, card) in secrets.into_iter().zip(cards) {
            *place = card;
        }
        deck.dice = dice.clone();
        other
    }

    /// Every sort of move, and amounts on both sides of each limit.
    fn probes(&self, seat: Seat, dice: &mut Dice) -> Vec<Action> {
        let betting = &self.public.betting;
        let stake = &betting[seat];
        let limits = [
            0,
            betting.level,
            betting.level + betting.raise,
            2 * betting.level + betting.pot() - stake.bet,
            stake.bet + stake.chips,
        ];
        let near = limits[dice.below(limits.len())];
        let amounts = [near.saturating_sub(1), near, near + 1].map(Size::To);
        let sizes = [
            Size::Ping,
            Size::Double,
            Size::Min,
            Size::Quarter,
            Size::Pot,
        ];
        let mut probes = vec![
            Action::Check,
            Action::Call,
            Action::Bet(sizes[dice.below(sizes.len())]),
            Action::Draw(vec![dice.below(8)]),
            Action::Discard(dice.below(8)),
            Action::Show(dice.below(8)),
            Action::Declare(Claim::Swing),
            Action::AdvanceFold(dice.below(2) == 1),
            Action::SitOut,
            Action::SitIn,
            Action::Rebuy,
            Action::Decline,
        ];
        probes.extend(amounts.map(Action::Bet));
        probes
    }

    /// A bet to a typed amount, and an advance fold that arrives once the turn has come.
    fn is_legal_unlisted(&self, seat: Seat, action: &Action) -> bool {
        match *action {
            Action::Bet(Size::To(total)) => self.takes_bet(seat, total),
            Action::AdvanceFold(true) => self.public.phase == Phase::Betting(seat),
            _ => false,
        }
    }
}

impl<H: House> BettingGame<H> {
    fn is_betting(&self, seat: Seat) -> bool {
        let stake = &self.public.betting[seat];
        matches!(self.public.phase, Phase::Betting(_)) && stake.live && stake.chips > 0
    }

    fn takes_bet(&self, seat: Seat, total: u32) -> bool {
        let betting = &self.public.betting;
        if self.public.phase != Phase::Betting(seat) || betting.limit == Limit::Korean {
            return false;
        }
        let stake = &betting[seat];
        let all = stake.bet + stake.chips;
        if all <= betting.level {
            return total == all;
        }
        let mut others = seat.others(betting.stakes.len()).map(|it| &betting[it]);
        let can_be_called = others.any(|it| it.live && it.bet + it.chips > betting.level);
        let is_open = stake
            .faced
            .is_none_or(|faced| betting.level >= faced + betting.raise);
        let least = betting.level + betting.raise;
        let most = match betting.limit {
            Limit::Pot => least.max(2 * betting.level + betting.pot() - stake.bet),
            _ => all,
        };
        can_be_called && is_open && (least.min(all)..=most.min(all)).contains(&total)
    }
}
