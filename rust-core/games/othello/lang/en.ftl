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
othello-log-passed = { $player }: pass

## Refusals

othello-malformed = “{ $typed }” is not a square. Write a letter and a number, such as d3.
othello-off-board = { $point } is off the board, which runs from a1 to h8.
othello-occupied = There is already a disc on { $point }.
othello-turns-nothing = A disc on { $point } would turn nothing over.
othello-must-pass = You have no move that turns a disc, so you must pass.
othello-cannot-pass = You may pass only when you have no move.
othello-bad-position = Write the 64 squares from a1 to h8 as X, O or a dot, then a space and the side to move.
othello-bad-side = The side to move must be X or O, or - if neither has a move.

## The guide

othello-guide-goal-title = End with the most discs
othello-guide-goal-text =
    Each disc is black on one side and white on the other. Take turns to place one, Black first.
    Place it so that some of the other side's discs lie between it and another of yours. They turn to your colour.
    Dots show where you can play. Click one, or type /move f5.
othello-guide-start = Black has four moves
othello-guide-first = One white disc has turned
othello-guide-turning-title = Every line turns
othello-guide-turning-text =
    One move turns every line that it closes: across, down and diagonally.
    A line needs a disc of yours at its far end, with no gap. Here the white discs on the right have none, so they stay white.
    Discs that have just turned do not turn others.
othello-guide-before = Black plays on the dot
othello-guide-after = After the move
othello-guide-corners-title = Take the corners
othello-guide-corners-text =
    A disc in a corner can never be turned, and nor can the discs that grow from it along the edge.
    So keep off the squares next to an empty corner: they let your opponent in.
    Having more discs early on means little. Having more moves does.
othello-guide-ending-title = Passing and the end
othello-guide-ending-text =
    If no move of yours turns a disc, press Pass. You may not pass at any other time.
    The game ends when neither side can move, which is usually when the board is full. Whoever has more discs wins.
othello-guide-pass = Black has no move
othello-guide-count = Black wins, 39 to 25
