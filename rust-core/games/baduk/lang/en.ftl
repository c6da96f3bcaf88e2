baduk-name = Baduk
help-baduk = Opens a table for baduk (go), on 19, 13 or 9 lines.
baduk-black = Black
baduk-white = White
baduk-prisoners = { $side }: { $stones } taken
baduk-score = { $side }: { $points } points
baduk-komi = Komi: { $points }
baduk-pass = Pass
baduk-passed = A pass. After another, the board is counted.

## Counting

baduk-being-marked = Both have passed. The dead stones are being marked.
baduk-mark-dead = Click each dead group, then press Done.
baduk-check-marks = Are the stones marked × dead? Agree, or click to correct.
baduk-last-word = The marks were changed. Agree, or play on.
baduk-resumed = Play goes on. If both pass now, every stone counts as alive.
baduk-done = Done
baduk-agree = Agree
baduk-resume = Play on
baduk-black-wins = Black is ahead by { $points }.
baduk-white-wins = White is ahead by { $points }.
baduk-jigo = The points are equal.

## The log

baduk-log-placed =
    { $stones ->
        [0] { $player } plays { $point }
       *[other] { $player }: { $point }, takes { $stones }
    }
baduk-log-passed = { $player } passes
baduk-log-accepted = { $player } has checked the dead stones
baduk-log-resumed = { $player } plays on

## Refusals

baduk-malformed = “{ $typed }” is not a move. Write a point such as D4 (there is no column I), or pass.
baduk-off-board = { $point } is off the board, which runs from A1 to { $corner }.
baduk-occupied = There is already a stone on { $point }.
baduk-suicide = A stone on { $point } would have no liberties, and takes nothing.
baduk-ko = { $point } takes the ko straight back. Play elsewhere first.
baduk-superko = { $point } would repeat an earlier position.
baduk-still-playing = Dead stones are marked after both have passed.
baduk-play-has-stopped = Both have passed. Mark a dead group (mark-D4), accept the marks (done), or play on (resume).
baduk-nothing-to-mark = There is no stone on { $point }.
baduk-marks-are-final = Each of you has had a turn at the marks. Agree to them, or play on.
baduk-too-many-stones = On { $size } lines the handicap can be at most { $most }.
baduk-no-position = Baduk takes no position. Give the moves that lead to it.
