## Every betting game: moves

cards-fold = Fold
cards-check = Check
cards-call = Call
cards-ping = Ping
cards-double = Double
cards-min = Min
cards-quarter = Quarter
cards-half = Half
cards-pot = Pot
cards-allin = All in
cards-stand = Stand pat
cards-high = High
cards-low = Low
cards-swing = Swing
cards-check-fold = Check/fold
cards-sit-out = Sit out
cards-sit-in = Sit in
cards-rebuy = Rebuy
cards-decline = No more
cards-draw = Draw { $count }
cards-discard = Discard { $card }
cards-show = Show { $card }

## Options

cards-count-chips = { $count } chips
cards-count-hands =
    { $count ->
        [one] { $count } hand
       *[other] { $count } hands
    }
cards-count-rebuys =
    { $count ->
        [0] no rebuys
        [one] { $count } rebuy
       *[other] { $count } rebuys
    }

## The felt

cards-heading = Hand { $hand }/{ $hands } · { $stakes }
cards-blinds = Blinds { $small }/{ $big }
cards-ante = Ante { $ante }
cards-in-pot = Pot { $chips }
cards-side-pots = Main { $main } · Side { $sides }
cards-net = Net { $chips }
cards-dealer = D
cards-leader = 1
cards-blind = Blind
cards-bet = Bet
cards-raise = Raise
cards-drew =
    { $count ->
        [0] Stood pat
       *[other] Drew { $count }
    }
cards-ready = Ready
cards-out = Out
cards-left = Left
cards-broke = No chips
cards-sitting-out = Sitting out
cards-next-hand = Next hand
cards-to-play = ▲ To play
cards-your-turn = ▲ Your turn
cards-ask-draw = Pick the cards to exchange, then draw.
cards-ask-discard = Pick a card to discard.
cards-ask-show = Pick a card to show.
cards-ask-declare = Play for high, low, or both (swing)?
cards-ask-rebuy = Rebuy to play on. Rebuys left: { $rebuys }
cards-awaiting-rebuy = The game goes on if someone rebuys.
cards-sitting-out-blinds = You still pay the blinds while you sit out.
cards-sitting-out-antes = You still pay the ante while you sit out.
cards-dealt-in-next = You are dealt in from the next hand.
cards-will-fold = In your turn: check, or else fold.
cards-redeal-next = Re-deal for { $chips }!
cards-redeal = Re-deal
cards-last-standing = The last one at the table wins.
cards-by-net =
    { $hands ->
        [one] By net result after one hand.
       *[other] By net result after { $hands } hands.
    }
cards-by-net-of-stayers = By net result, among those who played to the end.

## The log

cards-log-hand = Hand { $hand }
cards-log-board = Board: { $cards }
cards-log-spoke = { $player }: { $word }
cards-log-won = { $player } wins { $chips }: { $hand }
cards-log-won-uncalled = { $player } wins { $chips } uncalled
cards-log-returned = { $player } gets { $chips } back
cards-log-joined = { $player } joins next hand
cards-log-left = { $player } left
cards-log-left-bet = { $player } left; their bet of { $chips } stands
cards-log-out = { $player } is out
cards-log-sat-out = { $player } sits out
cards-log-sat-in = { $player } is back in
cards-log-recalled = { $player } is dealt in again, as too few play
cards-log-rebought = { $player }: Rebuy { $chips }
cards-log-declined = { $player }: No rebuy

## Refusals

cards-not-a-move = “{ $word }” is not a move. { $how }
cards-not-now = You cannot do that now. { $how }
cards-type-bet = The moves are fold, check, call, min, half, pot, allin, or an amount as in raise:120.
cards-type-call = The calls are fold, check, call, ping, double, quarter, half and allin.
cards-type-draw = Exchange cards, as in draw:13 for the first and third, or keep them all with stand.
cards-type-discard = Discard one card, as in discard:2 for the second.
cards-type-show = Show one card, as in show:2 for the second.
cards-type-declare = Declare high, low or swing.
cards-type-rebuy = Choose rebuy or decline.
cards-now-bet = This is a betting round: bet, check, call or fold.
cards-you-are-out = You are out of this game.
cards-you-have-left = You have left this game.
cards-last-hand = This is the last hand.
cards-no-chips = You have no chips.
cards-sitting-out-already = You are sitting out already.
cards-not-sitting-out = You are not sitting out.
cards-too-few-to-sit-out = You can sit out only while two others play on.
cards-no-rebuys = You have no rebuy in this game.
cards-rebuy-early = You can rebuy once you have lost all your chips.
cards-not-asked = You have not been asked to rebuy.
cards-not-betting = You have no bet to make just now.
cards-fold-set-already = Check/fold is set already.
cards-fold-not-set = Check/fold is not set.
cards-hand-over = This hand is over.
cards-not-in-hand = You are not in this hand.
cards-already-chosen = You have chosen. The others are still choosing.
cards-no-such-card = There is no card { $place }: you hold { $held }.
cards-cannot-check = You cannot check: it costs { $owed } to call.
cards-nothing-to-call = There is no bet to call. You can check.
cards-not-offered = This table does not take that bet. It takes: { $calls }.
cards-ping-late = Ping only opens the betting, and there is a bet already.
cards-nothing-to-double = There is no bet to double.
cards-nobody-to-raise = Nobody has the chips to answer a raise. Call or fold.
cards-not-reopened = That all-in was less than a full raise, so you may only call or fold.
cards-too-few-chips = That bet comes to { $total }, and you have { $all }. You can go all in.
cards-too-small = That bet comes to { $total }, and the minimum is { $least }.
cards-over-pot = The pot limit is { $most }.
cards-stake-too-high = { $chips } chips are too few for a stake of { $stake }. It takes at least twice the stake.
cards-twice = { $card } comes twice, and the deck has only one.
cards-hand-size =
    { $wanted ->
        [one] A hand in this mode has { $wanted } card, and “{ $hand }” has { $given }.
       *[other] A hand in this mode has { $wanted } cards, and “{ $hand }” has { $given }.
    }
cards-board-size =
    { $wanted ->
        [0] This mode has no board.
       *[other] The board in this mode has { $wanted } cards, not { $given }.
    }

## The guide

cards-guide-unopened = The pot is { $pot }, and nobody has bet
cards-guide-opened = Someone has bet { $bet }, which makes the pot { $pot }

## For a player with no screen

cards-in-words-yours = Your cards: { $cards }
cards-in-words = { $player }: { $cards }
cards-in-words-board = Board: { $cards }
