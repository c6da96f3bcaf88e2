othello-name = Reversi (Othello)
help-othello = Opens a table for reversi (Othello): close in the other side's discs to turn them, and end with the most.
othello-black = Black: { $discs }
othello-white = White: { $discs }
othello-pass = Pass
othello-black-must-pass = Black has no move, and must pass.
othello-white-must-pass = White has no move, and must pass.
othello-passed = After a pass, the same side moves again.
othello-count = Black has { $black }, White { $white }.

## The log

othello-log-placed = { $player }: { $point }, turns { $discs }
othello-log-passed = { $player } passes

## Refusals

othello-malformed = “{ $typed }” is not a square. Write a letter and a number, such as d3.
othello-off-board = { $point } is off the board, which runs from a1 to h8.
othello-occupied = There is already a disc on { $point }.
othello-turns-nothing = A disc on { $point } would turn nothing over.
othello-must-pass = You have no move that turns a disc, so you must pass.
othello-cannot-pass = You may pass only when you have no move.
othello-bad-position = Write the 64 squares from a1 to h8 as X, O or a dot, then a space and the side to move.
othello-bad-side = The side to move must be X or O, or - if neither has a move.
