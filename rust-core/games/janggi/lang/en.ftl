janggi-name = Janggi
help-janggi = Opens a table for janggi, Korean chess.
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

## The log

janggi-log-set-up = { $player }: { $formation }
janggi-log-moved = { $player }: { $piece } { $from }-{ $to }
janggi-log-took = { $player }: { $piece } takes { $taken } on { $to }
janggi-log-passed = { $player } passes
janggi-general = general
janggi-guard = guard
janggi-elephant = elephant
janggi-horse = horse
janggi-chariot = chariot
janggi-cannon = cannon
janggi-cho-soldier = soldier
janggi-han-soldier = soldier

## Refusals

janggi-malformed = “{ $typed }” is not a move. Write the two points, such as b1c3, or pass.
janggi-set-up-first = Choose your set-up first: inner, outer, left or right.
janggi-already-set-up = The set-ups have been chosen.
janggi-off-board = { $point } is off the board, which runs from a1 to i10.
janggi-empty = There is no piece on { $point }.
janggi-not-yours = The piece on { $point } is not yours.
janggi-own-piece = Your own piece is on { $point }.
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
