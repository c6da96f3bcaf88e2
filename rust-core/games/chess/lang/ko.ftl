chess-name = 체스
help-chess = 체스판을 폅니다. 체스960도 둘 수 있어요.
chess-white = 백
chess-black = 흑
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

## 규칙 안내

chess-guide-goal-title = 상대 킹을 몰아넣기
chess-guide-goal-text =
    백부터 번갈아 기물을 하나씩 움직여요. 상대 기물이 있는 칸에 가면 잡아요.
    상대 킹을 피할 수 없게 공격하면 이겨요.
    기물을 클릭하면 갈 수 있는 칸에 점이, 잡을 수 있는 기물에 동그라미가 떠요.
    이어서 갈 칸을 클릭하세요. /수 e2e4처럼 입력해도 돼요.
chess-guide-start = 처음 배치
chess-guide-held = 폰을 클릭했을 때
chess-guide-long-moves-title = 룩, 비숍, 퀸
chess-guide-long-moves-text =
    이 셋은 곧게 몇 칸이든 가지만, 다른 기물을 뛰어넘지는 못해요.
    룩은 가로나 세로로 가요. 폰 5개쯤의 값어치예요.
    비숍은 대각선으로 가요. 폰 3개쯤이에요.
    퀸은 가로, 세로, 대각선으로 모두 가요. 폰 9개쯤이에요.
chess-guide-rook = 룩
chess-guide-bishop = 비숍
chess-guide-queen = 퀸
chess-guide-short-moves-title = 킹, 나이트, 폰
chess-guide-short-moves-text =
    킹은 어느 쪽으로든 한 칸씩 가요.
    나이트는 두 칸 간 뒤 옆으로 한 칸 꺾고, 기물을 뛰어넘어요. 폰 3개쯤이에요.
    폰은 앞으로 한 칸, 처음 움직일 때는 두 칸까지 가요. 뒤로는 못 가요.
    폰이 잡을 때는 대각선 앞으로 한 칸 가요.
chess-guide-king = 킹
chess-guide-knight = 나이트
chess-guide-pawn = 폰
chess-guide-check-title = 체크와 체크메이트
chess-guide-check-text =
    킹이 공격받는 것을 체크라고 해요. 피하거나, 막거나, 공격하는 기물을 잡아야 해요.
    어느 것도 할 수 없으면 체크메이트로 져요.
    내 킹이 체크를 당하게 되는 수는 둘 수 없어요.
    체크가 아닌데 둘 수 있는 수가 없으면 스테일메이트로 비겨요.
chess-guide-in-check = 체크: 피할 수 있어요
chess-guide-checkmate = 체크메이트
chess-guide-stalemate = 스테일메이트
chess-guide-special-moves-title = 특별한 수 세 가지
chess-guide-special-moves-text =
    캐슬링: 킹을 룩 쪽으로 두 칸 옮기면 룩이 킹을 넘어와요. 둘 다 움직인 적이 없고 사이가 비어 있어야 해요. 체크 중이거나 킹이 지나갈 칸이 공격받으면 못 해요.
    승격: 끝 줄에 닿은 폰은 퀸, 룩, 비숍, 나이트 중 하나가 돼요.
    앙파상: 방금 두 칸 온 상대 폰은, 바로 다음 수에만 한 칸 온 것처럼 잡을 수 있어요.
chess-guide-castled = 캐슬링한 뒤
chess-guide-promotion = 승격
chess-guide-en-passant = 앙파상
