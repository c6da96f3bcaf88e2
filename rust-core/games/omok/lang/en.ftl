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

omok-log-placed = { $player }: { $point }

## Refusals

omok-malformed = “{ $typed }” is not a point. Write a letter and a number, such as h8.
omok-off-board = { $point } is off the board, which runs from a1 to o15.
omok-occupied = There is already a stone on { $point }.
omok-double-three = { $point } is forbidden: it makes two open threes at once.
omok-double-four = { $point } is forbidden: it makes two fours at once.
omok-overline = { $point } is forbidden: it makes six or more in a row.
omok-bad-position = Write Black's points, a slash, and White's points, such as “h8 i9/h9”.
omok-already-won = That position already has five in a row, through { $point }.

## The guide

omok-guide-goal-title = Five in a row
omok-guide-goal-text =
    Take turns to put a stone where two lines cross. Black goes first, and a stone never moves.
    The first to get five stones in an unbroken row wins.
    Aim at a point and click it, or type /move h8.
omok-guide-across = Across
omok-guide-down = Down
omok-guide-aslant = Diagonally
omok-guide-block-title = Block in time
omok-guide-block-text =
    Three in a row with both ends open must be blocked now, on one of the dots.
    Four with one open end must be blocked there.
    Four with both ends open cannot be stopped: block one end, and the other makes five.
omok-guide-three = Open three: block
omok-guide-four = Four: block
omok-guide-open-four = Open four: too late
omok-guide-attack-title = Make two threats
omok-guide-attack-text =
    Your opponent can block only one row a turn, so look for a point that builds two.
    Here the dot gives Black a four across and an open three down. White has to block the four, and Black turns the three into an open four.
omok-guide-four-three = Black plays on the dot
omok-guide-too-late = White cannot block both
omok-guide-fouls-title = Forbidden points
omok-guide-fouls-text =
    The first move is a big advantage, so some modes forbid moves. A × marks them, and clicking one costs you nothing.
    Free, the default: nothing is forbidden.
    Renju: Black may play none of these three.
    Korean: no double three for either side, and six in a row does not win.
omok-guide-double-three = Double three
omok-guide-double-four = Double four
omok-guide-overline = Six in a row
