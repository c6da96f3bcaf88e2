chess-name = Chess
help-chess = Opens a table for chess, or for Chess960.
chess-white = White
chess-black = Black
chess-check = Check!
chess-promote-to = Promote the pawn to
chess-claim = Claim a draw

## Endings

chess-checkmate = Checkmate.
chess-stalemate = Stalemate.
chess-material = Neither side has enough to mate.
chess-threefold = The same position came up three times.
chess-fivefold = The same position came up five times.
chess-fifty-moves = Fifty moves without a capture or a pawn move.
chess-seventy-five-moves = Seventy-five moves without a capture or a pawn move.
chess-flag = Time ran out, but the other side has too little to mate.

## The log

chess-log-moved = { $player }: { $played }
chess-log-took = { $player }: { $played }, takes a { $taken }
chess-log-claimed = { $player }: draw claimed
chess-piece-p = pawn
chess-piece-n = knight
chess-piece-b = bishop
chess-piece-r = rook
chess-piece-q = queen

## Refusals

chess-malformed = “{ $typed }” names no single move here. Write the two squares, such as e2e4 or e7e8q.
chess-empty = There is no piece on { $square }.
chess-not-yours = The piece on { $square } is not yours.
chess-own-piece = Your own piece is on { $square }.
chess-blocked = Another piece is in the way.
chess-moves-p = A pawn goes one square forward, or two on its first move, and takes diagonally.
chess-moves-n = A knight goes two squares one way and one to the side.
chess-moves-b = A bishop goes diagonally.
chess-moves-r = A rook goes along a rank or a file.
chess-moves-q = A queen goes along a rank, a file or a diagonal.
chess-moves-k = A king goes one square.
chess-into-check = Your king would be in check on { $square }.
chess-pinned = That would expose your king to check.
chess-in-check = Your king is in check, and that does not save it.
chess-choose-promotion = Add what the pawn becomes: q, r, b or n, as in e7e8q.
chess-no-promotion = Only a pawn that reaches the last rank is promoted.
chess-castling-lost = You cannot castle that way: the king or that rook has moved.
chess-castling-blocked = You cannot castle with a piece in the way.
chess-castling-attacked = You cannot castle out of, through or into check.
chess-castle-onto-rook = To castle in Chess960, move the king onto its rook.
chess-no-claim = A draw can be claimed once a position has come up three times, or after fifty moves without a capture or a pawn move.
chess-start-needs-960 = “start” picks a starting position of the 960 mode, and goes with no other mode or position.
chess-fen-fields = A FEN has the board, the side to move, castling rights, the en passant square, and two move counts.
chess-fen-board = The FEN's board must be 8 by 8 and possible: one king each, no pawn on an end rank, and the side that has just moved not in check.
chess-fen-side = The FEN's side to move must be w or b.
chess-fen-castling = The FEN's castling rights do not fit its kings and rooks.
chess-fen-en-passant = The FEN's en passant square is not behind a pawn that has just made two steps.
chess-fen-counts = The FEN's move counts must be whole numbers, and the last at least 1.

## The guide

chess-guide-goal-title = Trap the king
chess-guide-goal-text =
    Take turns to move one piece, White first. Move onto an enemy piece to capture it. You win by attacking the enemy king so that it cannot escape.
    Click a piece: dots show where it can go, and rings what it can take. Then click the square. You can also type /move e2e4.
chess-guide-start = The start
chess-guide-held = A pawn has been picked up
chess-guide-long-moves-title = Rook, bishop and queen
chess-guide-long-moves-text =
    These three go any distance in a straight line, and cannot jump.
    The rook goes across or up and down. It is worth about 5 pawns.
    The bishop goes diagonally, and is worth 3.
    The queen does both, and is worth 9.
chess-guide-rook = Rook
chess-guide-bishop = Bishop
chess-guide-queen = Queen
chess-guide-short-moves-title = King, knight and pawn
chess-guide-short-moves-text =
    The king goes one square in any direction.
    The knight goes two squares one way and one to the side, and is the only piece that jumps. It is worth 3 pawns.
    A pawn goes one square forward, or two on its first move. It captures one square diagonally forward, and never goes back.
chess-guide-king = King
chess-guide-knight = Knight
chess-guide-pawn = Pawn
chess-guide-check-title = Check and checkmate
chess-guide-check-text =
    A king under attack is in check. You must move it, block the attack or capture the attacker. If you cannot, it is checkmate and you lose.
    No move may leave your own king in check.
    If you have no move and are not in check, it is stalemate, a draw.
chess-guide-in-check = Check: one way out
chess-guide-checkmate = Checkmate
chess-guide-stalemate = Stalemate
chess-guide-special-moves-title = Three special moves
chess-guide-special-moves-text =
    Castling: the king goes two squares toward a rook, which hops over it. Neither may have moved, and you may not castle out of or through check.
    Promotion: on the last row, a pawn becomes a piece of your choice.
    En passant: a pawn that has just gone two squares may be captured at once, as if it had gone one.
chess-guide-castled = After castling
chess-guide-promotion = Promotion
chess-guide-en-passant = En passant
