table-not-a-choice = “{ $word }” is not one of: { $choices }.
table-not-in-range = { $option } takes a number from { $min } to { $max }.
table-seats = This mode takes { $min } to { $max } players.
table-over = The game is over.
table-not-your-turn = It is not your turn.
