chess-name = 체스
help-chess = 체스판을 폅니다. 체스960도 둘 수 있어요.
chess-white = 백
chess-black = 흑
chess-last-move = 마지막 수: { $played }
chess-check = 체크!
chess-promote-to = 승격할 기물을 골라 주세요
chess-claim = 무승부 선언

## 끝

chess-checkmate = 체크메이트!
chess-stalemate = 스테일메이트예요.
chess-material = 양쪽 모두 메이트할 기물이 부족해요.
chess-threefold = 같은 국면이 세 번 나왔어요.
chess-fivefold = 같은 국면이 다섯 번 나왔어요.
chess-fifty-moves = 50수 동안 잡힌 기물도, 움직인 폰도 없어요.
chess-seventy-five-moves = 75수 동안 잡힌 기물도, 움직인 폰도 없어요.
chess-flag = 시간이 다 됐지만, 상대에게 메이트할 기물이 부족해요.

## 기록

chess-log-moved = { $player }: { $played }
chess-log-took = { $player }: { $played }, { $taken } 잡음
chess-log-claimed = { $player }: 무승부 선언
chess-piece-p = 폰
chess-piece-n = 나이트
chess-piece-b = 비숍
chess-piece-r = 룩
chess-piece-q = 퀸

## 둘 수 없는 수

chess-malformed = ‘{ $typed }’이(가) 어떤 수인지 알 수 없어요. e2e4나 e7e8q처럼 출발 칸과 도착 칸을 써 주세요.
chess-empty = { $square } 칸에는 기물이 없어요.
chess-not-yours = { $square } 칸의 기물은 상대 것이에요.
chess-own-piece = { $square } 칸에는 내 기물이 있어요.
chess-blocked = 다른 기물이 길을 막고 있어요.
chess-moves-p = 폰은 앞으로 한 칸(처음에는 두 칸까지) 가고, 잡을 때만 대각선으로 가요.
chess-moves-n = 나이트는 두 칸 간 뒤 옆으로 한 칸 꺾어요.
chess-moves-b = 비숍은 대각선으로만 가요.
chess-moves-r = 룩은 가로나 세로로만 가요.
chess-moves-q = 퀸은 가로, 세로, 대각선으로 가요.
chess-moves-k = 킹은 한 칸씩만 가요.
chess-into-check = 킹이 { $square } 칸으로 가면 체크를 당해요.
chess-pinned = 그렇게 두면 내 킹이 체크를 당해요.
chess-in-check = 지금 체크예요. 그 수로는 킹을 지킬 수 없어요.
chess-choose-promotion = e7e8q처럼 승격할 기물(q, r, b, n)을 붙여 주세요.
chess-no-promotion = 끝 줄에 닿은 폰만 승격할 수 있어요.
chess-castling-lost = 킹이나 그쪽 룩이 이미 움직여서 캐슬링할 수 없어요.
chess-castling-blocked = 다른 기물이 막고 있어서 캐슬링할 수 없어요.
chess-castling-attacked = 체크 중이거나 킹이 지나갈 칸이 공격받고 있으면 캐슬링할 수 없어요.
chess-castle-onto-rook = 체스960에서는 킹을 룩 위로 옮겨서 캐슬링해요.
chess-no-claim = 같은 국면이 세 번 나오거나, 50수 동안 잡힌 기물도 움직인 폰도 없어야 무승부를 선언할 수 있어요.
chess-start-needs-960 = ‘배치’는 960 방식의 시작 배치 번호예요. 다른 방식이나 국면과 함께 쓸 수 없어요.
chess-fen-fields = FEN에는 판, 둘 차례, 캐슬링 권리, 앙파상 칸, 수 세기 두 개가 들어가요.
chess-fen-board = FEN의 판이 잘못됐어요. 8×8이고, 킹은 하나씩이고, 끝 줄에 폰이 없고, 방금 둔 쪽은 체크가 아니어야 해요.
chess-fen-side = FEN의 둘 차례는 w나 b여야 해요.
chess-fen-castling = FEN의 캐슬링 권리가 킹과 룩의 자리와 맞지 않아요.
chess-fen-en-passant = FEN의 앙파상 칸이 방금 두 칸 간 폰의 뒤가 아니에요.
chess-fen-counts = FEN의 수 세기는 정수여야 하고, 마지막 것은 1 이상이어야 해요.
