poker-name = Poker
help-poker = Opens a poker table: hold'em, seven-card, high-low, badugi, Indian, five-card draw or Omaha.
poker-not-a-card = “{ $word }” does not start with a card. A card is a rank (A23456789TJQK) and a suit (cdhs), as in Th.
poker-choice-unfit = The choice option is for the modes seven and seven-hilo.
poker-low-unfit = The low option is for the modes seven-hilo and omaha.

## Hands

poker-high-card = High card
poker-high-card-of = High card { $rank }
poker-pair = One pair
poker-pair-of = One pair, { $rank }
poker-two-pair = Two pair
poker-two-pair-of = Two pair, { $rank } and { $second }
poker-trips = Trips
poker-trips-of = Three of a kind, { $rank }
poker-straight = Straight
poker-straight-of = Straight, { $rank } high
poker-back-straight = Back straight
poker-mountain = Broadway straight
poker-flush = Flush
poker-flush-of = Flush, { $rank } high
poker-full-house = Full house
poker-full-house-of = Full house, { $rank } over { $second }
poker-quads = Quads
poker-quads-of = Four of a kind, { $rank }
poker-straight-flush = Straight flush
poker-straight-flush-of = Straight flush, { $rank } high
poker-back-straight-flush = Back straight flush
poker-royal-flush = Royal flush
poker-low = Low { $ranks }
poker-high-low-brief = { $high } / { $low } low
poker-with-ranks = { $name } ({ $ranks })
poker-badugi-best = Best badugi
poker-badugi-second = Second-best
poker-badugi-third = Third-best
poker-badugi =
    { $count ->
        [4] Badugi, { $rank } high
        [3] 3-card { $rank }
        [2] 2-card { $rank }
       *[1] 1-card { $rank }
    }

## Beside the felt

poker-crib =
    1 Straight flush
    2 Quads
    3 Full house
    4 Flush
    5 Straight
    6 Trips
    7 Two pair
    8 One pair
    9 High card
poker-crib-badugi = Keep cards of different suits and ranks. The most win, then the lowest. Ace is low.
poker-crib-indian = You see every card but your own. The highest wins. Ace is high.

## The guide

poker-guide-aim-title = The best five cards win
poker-guide-aim-text =
    In hold'em you get two cards that only you see, and everyone shares five more. Your hand is the best five of those seven.
    Win the pot with the best hand, or by making everyone else fold.
    Whoever has won the most chips after the last hand is first. If you run out you may rebuy, but those chips count against you.
poker-guide-flow-title = How a hand goes
poker-guide-flow-text =
    Two players put in the blinds, small bets that start the pot. Then everyone gets two cards, and bets in turn.
    The shared cards come three, one and one at a time, each time with another round of betting.
    Those who have not folded then show their cards.
poker-guide-ranks-title = The hands, from the top
poker-guide-ranks-text =
    A straight is five ranks in a row, and a flush is five of one suit. A full house is three of one rank and two of another.
    Between two hands of a kind, the higher cards win: A, K, Q, J, 10 and so on down to 2.
    The screen always names your hand, so you need not learn these.
poker-guide-bets-title = Your turn to bet
poker-guide-bets-text =
    Check passes for free. Call matches a bet. Fold gives up the hand.
    The red moves raise the price for everyone: by the least allowed, by half the pot, by the whole pot, or by all you have.
    A call shows what it costs, and a raise what your bet comes to.
    Out of turn, Check/fold gives up in advance. Nobody else sees it.
poker-guide-modes-title = The other modes
poker-guide-modes-text =
    Seven-card: seven cards each, four of them face up.
    High-low: the same, and the lowest hand takes half of the pot.
    Omaha: hold'em with four cards, of which exactly two play.
    Draw: five cards, which you may exchange once.
    Badugi: three draws for the lowest four of different suits and ranks.
    Indian: one card each, and you see all but your own.
poker-guide-board = Shared cards
poker-guide-own = Your cards
poker-guide-best = Your best five: two pair
poker-guide-deal = 1. The deal
poker-guide-flop = 2. The flop
poker-guide-turn = 3. The turn
poker-guide-river = 4. The river
poker-guide-seven = Seven-card, high-low
poker-guide-omaha = Omaha
poker-guide-draw = Draw
poker-guide-badugi = Badugi
poker-guide-indian = Indian
