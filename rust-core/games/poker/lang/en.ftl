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
