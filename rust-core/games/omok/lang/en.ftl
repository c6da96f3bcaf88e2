omok-name = Omok
help-omok = Opens a table for omok: be the first to get five stones in a row.
omok-black = Black
omok-white = White
omok-rule-free = Free rules: five or more in a row wins.
omok-rule-renju = Renju: Black may not play on a ×.
omok-rule-korean = Korean rules: no double three. Exactly five wins.
omok-black-five = Black has five in a row.
omok-white-five = White has five in a row.
omok-full = There is nowhere left to play.

## The log

omok-log-placed = { $player } plays { $point }

## Refusals

omok-malformed = “{ $typed }” is not a point. Write a letter and a number, such as h8.
omok-off-board = { $point } is off the board, which runs from a1 to o15.
omok-occupied = There is already a stone on { $point }.
omok-double-three = { $point } is forbidden: it makes two open threes at once.
omok-double-four = { $point } is forbidden: it makes two fours at once.
omok-overline = { $point } is forbidden: it makes six or more in a row.
omok-bad-position = Write Black's points, a slash, and White's points, such as “h8 i9/h9”.
omok-already-won = That position already has five in a row, through { $point }.
