table-not-a-choice = “{ $word }” is not one of: { $choices }.
table-not-in-range = { $option } takes a number from { $min } to { $max }.
table-seats = This mode takes { $min } to { $max } players.
table-needs-value = Write { $option }= and then its value: { $values }
table-too-many = This mode has at most { $most } seats.
table-over = The game is over.
table-not-your-turn = It is not your turn.
table-name = { $game } ({ $choices })
table-count-bots = { $count ->
        [0] no bots
        [1] 1 bot
       *[other] { $count } bots
    }
table-count-seat = seat { $count }
table-count-clock = { $count ->
        [0] none
       *[other] { $count } min
    }
table-count-turn = { $count ->
        [0] none
       *[other] { $count } s a turn
    }
table-count-increment = { $count ->
        [0] none
       *[other] +{ $count } s a move
    }
table-no-limit = no time limit
table-menu-mode = mode
table-menu-bots = bots
table-menu-clock = clock
table-menu-turn = turn
table-menu-increment = increment
table-modes = Modes: { $modes }
table-options = Options: { $options }
table-option-bots = How many bots sit down with you
table-option-seat = Your own seat: 1 moves first
table-option-turn = Seconds for each move, before the clock runs
table-option-clock = Minutes on each player's clock. With 0 and no turn, there is no limit.
table-option-increment = Seconds that each move adds to its player's clock
table-start-alone = Start alone, and a bot takes the empty seat.
table-bot = Bot { $number }
table-begun = { $game } begins: { $players }.
table-how-to-click = Look at the screen and click, or type { $command }
table-how-to-type = Type your moves with { $command }.
table-chat-on = Moves and buttons now come in chat too. { $command } turns that off.
table-chat-off = Moves and buttons now come in chat only while you have no screen.
table-mark-left = Left
table-mark-withdrawn = Resigned
table-mark-idle = Away
table-idle-warning = No move is made for you here. If you are still away { $seconds } s into your turn, you lose.
table-mark-offline = Offline
table-watching = Watching
table-your-move = Your move
table-their-move = { $player } to move
table-waiting = Waiting for { $player } to come back
table-stop-later = Nobody else is back yet. In { $seconds } s you can stop the game without losing it.
table-no-seat = You have no seat in this game.
table-nothing-there = There is nothing to pick there.
table-which-move = Type the move too, such as: { $moves }.
table-no-button = { $count ->
        [0] You have no buttons just now.
       *[other] That takes a button's number, from 1 to { $count }.
    }
table-played-for = { $player } ran out of time, so a move was made for them.
table-played-for-you = You ran out of time, so a move was made for you.
table-button-disabled = You cannot use that button just now.
table-answered = You have already answered.
table-too-soon = Wait a moment before you try again.
table-chat-closed = Chat is closed just now, so nobody saw that.
table-private-chat = [private]
table-taken-over = A bot plays on for { $player }.
table-taken-over-you = You are out of this game, and a bot plays on for you.
table-played-out = { $player }'s seat is played automatically from now on.
table-played-out-you = You are out of this game, and your seat is played automatically.
table-no-offer-now = You can ask for that only during a turn.
table-undo = Undo
table-draw = Draw
table-resign = Resign
table-resign-sure = Sure?
table-resign-again = Click again to resign.
table-rematch = Rematch
table-leave = Leave
table-undo-question = May { $player } take back their move?
table-draw-question = { $player } offers a draw. Do you accept?
table-rematch-question = { $player } wants a rematch. Do you?
table-offered = You have asked. They answer with a nod or a shake.
table-offer-open = An offer is still waiting for its answer.
table-offered-already = You can ask again after the next move.
table-rematch-refused = They have said no to a rematch. They can still ask you for one.
table-declined = { $player }'s offer was not accepted.
table-declined-you = Your offer was not accepted.
table-undone = { $player } took back their move.
table-undone-you = You took back your move.
table-nothing-to-undo = You have no move that can be taken back.
table-bot-plays-on = The bot would rather play on.
table-not-over = The game is not over yet.
table-already-out = You are already out of this game. { $leave }
table-resigned = { $player } resigned
table-resigned-you = You resigned.
table-left = { $player } left the table
table-out-of-time = { $player } ran out of time
table-out-of-time-you = You ran out of time.
table-stayed-idle = { $player } stayed away
table-stayed-idle-you = You were away for too long.
table-agreed = By agreement
table-cut-short = The game was cut short, and counts as it stood
table-unranked-short = (too short to count for /madang top)
table-unranked-bots = (with a bot, it does not count for /madang top)
table-won = { $players } won!
table-team-won = { $team } won: { $players }!
table-drawn = It is a draw.
table-result = { $headline } { $reason }
table-missed-result = Your game of { $game } is over. { $result }
table-place = { $place }. { $player }
table-copy = Copy { $format }
table-copy-moves = Copy the moves
table-cleared = The table has been cleared away.
help-table-move = Makes a move at a table by typing it.
