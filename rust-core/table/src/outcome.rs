//! How a game ended.

use madang_engine::{Text, text};

use crate::Seat;

/// How a game ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Each seat's place, from 1. Teams and ties share one, and in a draw everyone has 1.
    pub places: Vec<u32>,
    /// Who is counted as having won. In a draw nobody is.
    pub winners: Vec<Seat>,
    /// Each seat's score, or nothing in a game that keeps none.
    pub scores: Vec<i64>,
    /// The teams, which may have been a secret until now.
    pub teams: Vec<Team>,
    /// Why, in a few words: checkmate, by 6.5 points.
    pub reason: Text,
}

/// Seats that win or lose together.
#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    /// What it is called.
    pub name: Text,
    /// Its members.
    pub seats: Vec<Seat>,
}

impl Outcome {
    /// Those in first place have won, unless everyone is.
    pub fn ranked(places: Vec<u32>, reason: Text) -> Self {
        let mut winners: Vec<_> = Seat::all(places.len()).collect();
        winners.retain(|seat| places[seat.0] == 1);
        if winners.len() == places.len() {
            winners.clear();
        }
        Self {
            places,
            winners,
            scores: Vec::new(),
            teams: Vec::new(),
            reason,
        }
    }

    /// One of two seats has won.
    pub fn win(winner: Seat, reason: Text) -> Self {
        let places = Seat::all(2).map(|seat| if seat == winner { 1 } else { 2 });
        Self::ranked(places.collect(), reason)
    }

    /// Neither of two seats has.
    pub fn draw(reason: Text) -> Self {
        Self::ranked(vec![1, 1], reason)
    }

    /// The highest score has won.
    pub fn by_score(scores: Vec<i64>, reason: Text) -> Self {
        let ranked = Self::ranked(places_by(&scores), reason);
        Self { scores, ..ranked }
    }

    /// The first of `teams` has won, and the rest follow in order. Every seat is in one of them.
    pub fn by_team(teams: Vec<Team>, reason: Text) -> Self {
        let mut places = vec![0; teams.iter().map(|team| team.seats.len()).sum()];
        for (place, team) in (1..).zip(&teams) {
            for seat in &team.seats {
                places[seat.0] = place;
            }
        }
        let ranked = Self::ranked(places, reason);
        Self { teams, ..ranked }
    }

    /// Puts `leavers` last, the first to leave at the very end, whatever was played in their name.
    /// If that leaves several sides and none ahead, nobody has won.
    pub(crate) fn without(self, leavers: &[Seat], are_rivals: impl Fn(Seat, Seat) -> bool) -> Self {
        if leavers.is_empty() {
            return self;
        }
        let standing = |seat: Seat| match leavers.iter().position(|&leaver| leaver == seat) {
            Some(order) => (false, order as i64),
            None => (true, -i64::from(self.places[seat.0])),
        };
        let mut stayed: Vec<_> = Seat::all(self.places.len()).collect();
        let places = places_by(&stayed.iter().copied().map(standing).collect::<Vec<_>>());
        stayed.retain(|seat| !leavers.contains(seat));

        let mut winners = stayed.clone();
        winners.retain(|seat| places[seat.0] == 1);
        let have_won_anyway = winners.iter().all(|seat| self.winners.contains(seat));
        let has_rivals = stayed.iter().any(|&seat| are_rivals(seat, stayed[0]));
        if winners == stayed && has_rivals && !have_won_anyway {
            winners.clear();
        }
        Self {
            places,
            winners,
            ..self
        }
    }

    /// Who has won, given each seat's name.
    pub(crate) fn headline(&self, names: &[Text]) -> Text {
        let Some(first) = self.winners.first() else {
            return text!("table-drawn");
        };
        let players = Text::join(self.winners.iter().map(|seat| names[seat.0].clone()), ", ");
        let is_theirs = |team: &&Team| self.winners.iter().all(|seat| team.seats.contains(seat));
        let team = self.teams.iter().find(|team| team.seats.contains(first));
        match team.filter(is_theirs) {
            Some(team) => text!(
                "table-team-won",
                team = team.name.clone(),
                players = players
            ),
            None => text!("table-won", players = players),
        }
    }
}

/// Each seat's place when the greatest of `standings` is first.
pub fn places_by<T: Ord>(standings: &[T]) -> Vec<u32> {
    let ahead_of = |own| standings.iter().filter(|&other| other > own).count();
    standings
        .iter()
        .map(|own| 1 + ahead_of(own) as u32)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::{Outcome, Seat, Text};

    fn without(places: &[u32], leavers: &[Seat]) -> (Vec<u32>, Vec<Seat>) {
        let outcome = Outcome::ranked(places.to_vec(), Text::default());
        let outcome = outcome.without(leavers, |one, other| one != other);
        (outcome.places, outcome.winners)
    }

    #[test]
    fn leavers_come_last_in_the_order_that_they_stayed() {
        let (places, winners) = without(&[1, 3, 2, 4], &[Seat(0), Seat(3)]);
        assert_eq!(places, [4, 2, 1, 3]);
        assert_eq!(winners, [Seat(2)]);
    }

    #[test]
    fn those_who_tie_behind_a_leaver_or_with_one_do_not_all_win() {
        assert_eq!(without(&[1, 2, 2], &[Seat(0)]), (vec![3, 1, 1], vec![]));
        assert_eq!(without(&[1, 1, 1], &[Seat(0)]), (vec![3, 1, 1], vec![]));
    }
}
