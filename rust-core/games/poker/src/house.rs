//! The seven modes: how each is dealt, and who wins it.

use madang_engine::{Guide, Text, text};
use madang_render::Art;
use madang_table::{Seat, Setup, TableInfo};
use serde::{Deserialize, Serialize};

use super::card::{Card, rank_name};
use super::high::{High, Ranking};
use super::low::{Badugi, Low, LowRule};
use super::{advice, art};
use madang_betting::Step::{Bet, Board, Choose, Down, Draw, Up};
use madang_betting::{
    Choice, Claim, Contender, Forced, House, Limit, Opener, Reading, Step, Verdict, best_seats,
    subsets,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Poker {
    pub(super) game: Game,
    ranking: Ranking,
    limit: Limit,
    /// With one, each pot is split between the best high hand and the best low.
    pub(super) low: Option<LowRule>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Game {
    Holdem,
    Omaha,
    /// With `choice`, a seat is dealt four, discards one and shows one.
    Seven {
        choice: bool,
    },
    Badugi,
    Indian,
    Draw,
}

impl Game {
    /// How many cards a hand and the board have at the showdown.
    pub(super) fn cards(self) -> (usize, usize) {
        match self {
            Self::Holdem => (2, 5),
            Self::Omaha => (4, 5),
            Self::Seven { .. } => (7, 0),
            Self::Badugi => (4, 0),
            Self::Indian => (1, 0),
            Self::Draw => (5, 0),
        }
    }
}

impl Poker {
    /// The winners by the cards alone: the high ones, and then in high-low the low ones, who may be
    /// none.
    pub(super) fn winners(&self, hands: &[Contender<Card>], board: &[Card]) -> Vec<Vec<Seat>> {
        if self.game == Game::Badugi {
            return vec![best_seats(
                hands
                    .iter()
                    .map(|hand| (hand.seat, Some(Badugi::best(&hand.cards).0))),
            )];
        }
        let high = hands.iter().filter(|hand| hand.claim != Some(Claim::Low));
        let low = hands.iter().filter(|hand| hand.claim != Some(Claim::High));
        let high =
            best_seats(high.map(|hand| (hand.seat, Some(self.best_high(&hand.cards, board).0))));
        let low = self
            .low
            .map(|_| best_seats(low.map(|hand| (hand.seat, self.best_low(&hand.cards, board)))));
        [high].into_iter().chain(low).collect()
    }

    /// With the cards that play.
    pub(super) fn best_high(&self, cards: &[Card], board: &[Card]) -> (High, Vec<Card>) {
        let hands = self
            .fives(cards, board)
            .into_iter()
            .map(|five| (High::of(&five, self.ranking), five));
        hands
            .max()
            .expect("there is always one way to take the cards")
    }

    pub(super) fn best_low(&self, cards: &[Card], board: &[Card]) -> Option<Low> {
        let rule = self.low?;
        self.fives(cards, board)
            .iter()
            .filter_map(|five| Low::of(five, rule))
            .max()
    }

    /// Every five cards that a seat may play, or as many as there are so far.
    fn fives(&self, cards: &[Card], board: &[Card]) -> Vec<Vec<Card>> {
        if self.game == Game::Omaha {
            let with_board =
                |own: Vec<Card>| subsets(board, 3).map(move |shared| [&own[..], &shared].concat());
            subsets(cards, 2).flat_map(with_board).collect()
        } else {
            subsets(&[cards, board].concat(), 5).collect()
        }
    }
}

impl House for Poker {
    const INFO: &'static TableInfo = &super::INFO;
    const CLOTH: Art = art::TABLE;
    const GUIDE: &'static Guide = &super::guide::GUIDE;
    type Card = Card;

    fn new(setup: &Setup) -> Result<Self, Text> {
        let mode = setup.mode().name;
        let (game, limit) = match mode.en {
            "holdem" => (Game::Holdem, Limit::None),
            "omaha" => (Game::Omaha, Limit::Pot),
            "badugi" => (Game::Badugi, Limit::Korean),
            "indian" => (Game::Indian, Limit::None),
            "draw" => (Game::Draw, Limit::None),
            _ => (
                Game::Seven {
                    choice: setup.word("choice") != Some("off"),
                },
                Limit::Korean,
            ),
        };
        let seven = matches!(game, Game::Seven { .. });
        let hilo = mode.en == "seven-hilo";
        if setup.word("choice").is_some() && !seven {
            return Err(text!("poker-choice-unfit"));
        }
        if setup.word("low").is_some() && !hilo && game != Game::Omaha {
            return Err(text!("poker-low-unfit"));
        }
        let korean = setup
            .word("ranking")
            .map_or(seven, |ranking| ranking == "korean");
        let limit = match setup.word("betting") {
            Some("korean") => Limit::Korean,
            Some("pot-limit") => Limit::Pot,
            Some(_) => Limit::None,
            None => limit,
        };
        let low = match setup.word("low") {
            Some("korean") => Some(LowRule::Korean),
            Some("any") => Some(LowRule::Any),
            chosen => (hilo || chosen.is_some()).then_some(LowRule::Eight),
        };
        Ok(Self {
            game,
            ranking: if korean {
                Ranking::Korean
            } else {
                Ranking::International
            },
            limit,
            low,
        })
    }

    fn steps(&self) -> Vec<Step> {
        let held = Down(self.game.cards().0);
        let mut steps = match self.game {
            Game::Holdem | Game::Omaha => {
                vec![held, Bet, Board(3), Bet, Board(1), Bet, Board(1), Bet]
            }
            Game::Seven { choice } => {
                let start = if choice {
                    [Down(4), Choose(Choice::Discard), Choose(Choice::Show)]
                } else {
                    [Down(2), Up, Bet]
                };
                [&start[..], &[Up, Bet, Up, Bet, Up, Bet, Down(1), Bet]].concat()
            }
            Game::Badugi => vec![held, Bet, Draw, Bet, Draw, Bet, Draw, Bet],
            Game::Indian => vec![held, Bet],
            Game::Draw => vec![held, Bet, Draw, Bet],
        };
        steps.extend((self.low == Some(LowRule::Korean)).then_some(Choose(Choice::Declare)));
        steps
    }

    fn forced(&self) -> Forced {
        if matches!(self.game, Game::Holdem | Game::Omaha) {
            Forced::Blinds
        } else {
            Forced::Antes
        }
    }

    fn limit(&self) -> Limit {
        self.limit
    }

    fn opener(&self) -> Opener {
        if matches!(self.game, Game::Seven { .. }) {
            Opener::BestShowing
        } else {
            Opener::AfterButton
        }
    }

    fn showing(&self, cards: &[Card]) -> impl Ord + use<> {
        High::of(cards, self.ranking)
    }

    fn on_foreheads(&self) -> bool {
        self.game == Game::Indian
    }

    fn judge(&self, contenders: &[Contender<Card>], board: &[Card]) -> Verdict {
        let mut parts = self.winners(contenders, board);
        // A swing that does not win both halves outright wins nothing, unless everyone's has
        // failed.
        let failed = |hand: &Contender<Card>| {
            hand.claim == Some(Claim::Swing)
                && parts.iter().any(|winners| winners[..] != [hand.seat])
        };
        let standing: Vec<_> = contenders
            .iter()
            .filter(|hand| !failed(hand))
            .cloned()
            .collect();
        if (1..contenders.len()).contains(&standing.len()) {
            parts = self.winners(&standing, board);
        }
        parts.retain(|winners| !winners.is_empty());
        Verdict::Won(parts)
    }

    fn read(&self, cards: &[Card], board: &[Card]) -> Reading<Card> {
        if self.game == Game::Badugi {
            let (badugi, cards) = Badugi::best(cards);
            return Reading {
                names: vec![badugi.name()],
                brief: badugi.brief(),
                cards,
            };
        }
        let (high, five) = self.best_high(cards, board);
        let Some(low) = self.best_low(cards, board) else {
            let brief = if self.game == Game::Indian {
                high.name()
            } else {
                high.brief()
            };
            return Reading {
                names: vec![high.name()],
                brief,
                cards: five,
            };
        };
        let brief = match low.top() {
            Some(top) => text!(
                "poker-high-low-brief",
                high = high.brief(),
                low = rank_name(top)
            ),
            None => high.brief(),
        };
        let names = vec![high.name(), text!("poker-low", ranks = low.ranks())];
        Reading {
            names,
            brief,
            cards: [cards, board].concat(),
        }
    }

    fn crib(&self) -> Text {
        match self.game {
            Game::Badugi => text!("poker-crib-badugi"),
            Game::Indian => text!("poker-crib-indian"),
            _ => text!("poker-crib"),
        }
    }

    fn unwanted(&self, cards: &[Card]) -> Vec<usize> {
        let kept = if self.game == Game::Badugi {
            advice::keep_for_badugi(cards)
        } else {
            advice::keep_for_high(cards)
        };
        (0..cards.len())
            .filter(|&place| !kept.contains(&cards[place]))
            .collect()
    }

    fn spare(&self, cards: &[Card]) -> usize {
        advice::spare(cards)
    }

    fn claim(&self, cards: &[Card], board: &[Card]) -> Claim {
        advice::claim(self.best_high(cards, board).0, self.best_low(cards, board))
    }
}
