janggi-name = Janggi
help-janggi = Opens a table for janggi, Korean chess: corner the other general with chariots, cannons and horses.
janggi-cho = Cho (pale): { $points }
janggi-han = Han (red): { $points }
janggi-han-chooses = Han chooses a set-up first.
janggi-cho-chooses = Now Cho chooses a set-up.
janggi-inner = Inner elephants
janggi-outer = Outer elephants
janggi-left = Left elephants
janggi-right = Right elephants
janggi-pass = Pass
janggi-check = Check!
janggi-passed = A pass. After another, the points decide.
janggi-bikjang-offered = Bikjang! Part the generals, or pass for a draw.

## Endings

janggi-checkmate = Checkmate.
janggi-bikjang = The generals faced each other: bikjang.
janggi-two-passes = Both passed.
janggi-lull = Nothing was taken for { $moves } moves.
janggi-points = Cho has { $cho } points, Han { $han }.

## Points, as b1 or as 02

janggi-point =
    { "letters" ->
       *[letters] { $letters }
        [digits] { $digits }
    }
janggi-point-in-full = { $letters } ({ $digits })

## The log

janggi-log-set-up = { $player }: { $formation }
janggi-log-moved = { $player }: { $piece } { $from }-{ $to }
janggi-log-took = { $moved }, takes { $taken }
janggi-log-passed = { $player }: pass
janggi-general = general
janggi-guard = guard
janggi-elephant = elephant
janggi-horse = horse
janggi-chariot = chariot
janggi-cannon = cannon
janggi-cho-soldier = soldier
janggi-han-soldier = soldier

## Refusals

janggi-malformed = “{ $typed }” is not a move. Write the two points, such as b1c3 or 02-83, or pass.
janggi-set-up-first = Choose your set-up first: inner, outer, left or right.
janggi-already-set-up = The set-ups have been chosen.
janggi-off-board = { $point } is off the board, which runs from a1 to i10.
janggi-empty = There is no piece on { $point }.
janggi-not-yours = The { $piece } on { $point } is not yours.
janggi-own-piece = Your own { $piece } is on { $point }.
janggi-blocked = Another piece is in the way.
janggi-moves-k = The general goes one step along a line, and stays in the palace.
janggi-moves-a = A guard goes one step along a line, and stays in the palace.
janggi-moves-b = An elephant goes one step straight and then two diagonally outward.
janggi-moves-n = A horse goes one step straight and then one diagonally outward.
janggi-moves-r = A chariot goes straight along a line.
janggi-moves-c = A cannon goes along a line over exactly one piece, which must not be a cannon.
janggi-moves-p = A soldier goes one step along a line, forward or sideways.
janggi-cannon-takes-cannon = A cannon cannot take a cannon.
janggi-into-check = That would put your general in check.
janggi-in-check = Your general is in check, and that does not save it.
janggi-pass-in-check = You cannot pass while in check.
janggi-must-part = The generals face each other. Part them, or pass for a draw.
janggi-repetition = That would bring about the same position for the third time.
janggi-fen-fields = A FEN has the board, then w or b for the side to move, and may end like “- - 0 1”.
janggi-fen-board = The FEN's board must have 10 rows of 9 points, in the letters K, A, B, N, R, C and P.
janggi-fen-palace = Each side must have one general, in its palace with its guards.
janggi-fen-check = The side that has just moved cannot be in check.

## The guide

janggi-guide-goal-title = Trap the general
janggi-guide-goal-text =
    Cho, the pale side, moves first, and Han is red. Pieces stand where the lines cross, and capture by moving onto an enemy. Attack the enemy general so that it cannot escape, and you win.
    First each side chooses where its horses and elephants start; any choice is fine. Then click a piece and one of its dots, or type /move b1c3.
janggi-guide-piece-k = General
janggi-guide-piece-r = Chariot, 13 points
janggi-guide-piece-c = Cannon, 7 points
janggi-guide-piece-n = Horse, 5 points
janggi-guide-piece-b = Elephant, 3 points
janggi-guide-piece-a = Guard, 3 points
janggi-guide-piece-p = Soldier, 2 points
janggi-guide-short-moves-title = General, guard and soldier
janggi-guide-short-moves-text =
    The box with a cross in it is the palace. The general and the guards go one step along any of its lines, and never leave it.
    A soldier goes one step forward or sideways, and never back. In the enemy palace it may also go forward along a diagonal.
janggi-guide-palace = The general in its palace
janggi-guide-soldier = Soldier
janggi-guide-long-moves-title = Chariot and cannon
janggi-guide-long-moves-text =
    The chariot, the strongest piece, goes any distance along a line.
    The cannon does too, but must jump exactly one piece of either side, whether it captures or not. It cannot jump or capture another cannon.
    Both may use the diagonals of a palace.
janggi-guide-chariot = Chariot
janggi-guide-cannon = Cannon
janggi-guide-leaps-title = Horse and elephant
janggi-guide-leaps-text =
    The horse goes one step straight, then one diagonally outward.
    The elephant goes one step straight, then two diagonally outward.
    Neither jumps: any piece on the way blocks it. Here the soldier keeps the horse from going right.
janggi-guide-horse = Horse
janggi-guide-elephant = Elephant
janggi-guide-ending-title = Check and checkmate
janggi-guide-ending-text =
    A general under attack is in check. You must move it, block the attack or capture the attacker. If you cannot, you lose.
    When you are not in check, you may pass. If both pass, or 50 moves each go by with no capture, the pieces that are left are counted, and more points win. Han gets 1.5 extra for moving second.
janggi-guide-check = Check: step aside
janggi-guide-checkmate = Checkmate
