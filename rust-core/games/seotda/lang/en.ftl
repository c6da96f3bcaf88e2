seotda-name = Seotda
help-seotda = Opens a seotda table: bet on two flower cards, or on the best two of three.
seotda-not-a-card = “{ $word }” does not start with a card. A card is a month from 1 to 10 and a or b, as in 3a.

## Cards

seotda-bright = { $month } bright
seotda-animal = { $month } animal
seotda-ribbon = { $month } ribbon

## Hands

seotda-brights = Brights { $first }-{ $second }
seotda-pair = Pair of { $month }s
seotda-ali = Ali 1-2
seotda-doksa = Doksa 1-4
seotda-gupping = Gupping 1-9
seotda-jangpping = Jangpping 1-10
seotda-jangsa = Jangsa 4-10
seotda-seryuk = Seryuk 4-6
seotda-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
seotda-inspector = Inspector
seotda-pair-catcher = Pair catcher
seotda-gusa = Gusa
seotda-fools-gusa = Fool's gusa
seotda-special = { $name }, or { $otherwise }

## Beside the blanket

seotda-crib =
    Brights 3-8
    Brights 1-3, 1-8
    Pairs, 10 to 1
    1-2, 1-4, 1-9
    1-10, 4-10, 4-6
    Points, 9 to 0
seotda-crib-specials =
    ※ Catcher 3-7
    ※ Inspector 4-7
    ※ Re-deal 4-9

## The guide

seotda-guide-deck-title = Twenty flower cards
seotda-guide-deck-text =
    There are two cards for each month from 1 to 10, and the month is the card's number. Three cards are brights, marked 광.
    You get two. Win the pot with the best two, or by making everyone else fold.
    Whoever has won the most chips after the last hand is first. If you run out you may rebuy, but those chips count against you.
seotda-guide-flow-title = How a hand goes
seotda-guide-flow-text =
    Everyone pays the ante, gets one card, and bets in turn. Then come a second card and more betting, and those still in show their cards.
    Most hands are just points, the last digit of the sum: 5 + 3 makes 8 points, which beats 7 + 9 with 6.
    In the three-card mode you show one card and play your best two.
seotda-guide-ranks-title = The hands, from the top
seotda-guide-ranks-text =
    Two brights (광땡) are best: 3 and 8, and then 1 with 3 or 8.
    Next come pairs (땡), from 10 down to 1.
    Then six hands with names, each with a 1 or a 4 in it.
    Everything else is points (끗), from 9 down to 0.
    The screen always names your hand, so you need not learn these.
seotda-guide-bets-title = Your turn to bet
seotda-guide-bets-text =
    Check passes for free. Call matches a bet. Fold gives up the hand.
    Ping (삥) opens the betting with the smallest bet, one ante.
    Double (따당) answers a bet with twice as much.
    Quarter and Half call, and raise by that share of the pot.
    Out of turn, Check/fold gives up in advance. Nobody else sees it.
seotda-guide-specials-title = Special hands
seotda-guide-specials-text =
    The pair catcher (땡잡이) is the bright 3 with the boar 7. It beats any pair from 1 to 9, and against anything else is 0 points.
    The inspector (암행어사) is the cuckoo 4 with the boar 7. It beats brights 1-3 and 1-8, and is otherwise 1 point.
    Gusa (구사) is a 4 and a 9. If nobody has better than Ali, the cards are dealt again for the same pot.
seotda-guide-month = { $month }
seotda-guide-first = 1. One card, bet
seotda-guide-second = 2. Another, bet
seotda-guide-showdown = 3. Show
seotda-guide-beats = beats
seotda-guide-redeals = forces a re-deal against
