baduk-name = Baduk
help-baduk = Opens a table for baduk (go), on 19, 13 or 9 lines.
baduk-black = Black
baduk-white = White
baduk-prisoners = { $side }: { $stones } taken
baduk-score = { $side }: { $points } points
baduk-komi = Komi: { $points }
baduk-pass = Pass
baduk-list-pass = pass
baduk-passed = A pass. After another, the board is counted.

## Counting

baduk-being-marked = Both have passed. The dead stones are being marked.
baduk-mark-dead = Groups that look dead have a ×. Click any to correct it, then press Done.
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
        [0] { $player }: { $point }
       *[other] { $player }: { $point }, takes { $stones }
    }
baduk-log-passed = { $player }: pass
baduk-log-accepted = { $player }: dead stones checked
baduk-log-resumed = { $player }: play on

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

## The guide

baduk-guide-goal-title = Surround more ground
baduk-guide-goal-text =
    Take turns to put a stone where two lines cross, Black first. Click a point, or type /move D4.
    Each empty point that only your stones surround is your territory. The side with more territory and prisoners wins. White gets 6.5 extra points, the komi, for going second.
    For a first game, try the small board: /baduk 9.
baduk-guide-walls = Each side builds a wall
baduk-guide-territory = Black 18, White 12
baduk-guide-capture-title = Capturing
baduk-guide-capture-text =
    Stones that touch along a line are one group. The empty points next to a group are its liberties. Diagonals do not count.
    Fill the last liberty of your opponent's group, and it is taken off the board. Each stone that you take is a prisoner, worth one point.
baduk-guide-liberties = Six liberties
baduk-guide-atari = One left: atari
baduk-guide-taken = Black takes both
baduk-guide-fouls-title = Where you may not play
baduk-guide-fouls-text =
    You may not play a stone that would have no liberty, unless it captures something.
    In the shape on the right, called a ko, the two sides could take one stone back and forth for ever. So White must play elsewhere once before taking back.
baduk-guide-suicide = Not for Black
baduk-guide-ko-before = Black may capture
baduk-guide-ko-after = White must wait
baduk-guide-life-title = Two eyes live
baduk-guide-life-text =
    An empty point inside a group is an eye.
    A surrounded group with one eye is dead: Black can play in the eye, because that captures it.
    With two separate eyes it can never be taken, since Black cannot fill both at once.
baduk-guide-one-eye = One eye: dead
baduk-guide-two-eyes = Two eyes: alive
baduk-guide-ending-title = Counting
baduk-guide-ending-text =
    When the borders are closed and no move gains anything, press Pass. Two passes in a row stop the game.
    Stones that look dead get a ×, and count as prisoners. That is only a guess: click a group to correct it, then press Done.
    If you and your opponent cannot agree, play on and settle it.
baduk-guide-passed = Both have passed
baduk-guide-marked = The dead stones are marked
