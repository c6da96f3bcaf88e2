othello-name = 리버시(오셀로)
help-othello = 리버시(오셀로) 판을 폅니다. 상대 돌을 사이에 끼워 뒤집고, 더 많은 돌을 남겨 보세요.
othello-black = 흑 { $discs }개
othello-white = 백 { $discs }개
othello-pass = 패스
othello-black-must-pass = 흑은 둘 곳이 없어서 패스해야 해요.
othello-white-must-pass = 백은 둘 곳이 없어서 패스해야 해요.
othello-passed = 패스가 나와서 같은 쪽이 한 번 더 둬요.
othello-count = 흑 { $black }개, 백 { $white }개예요.

## 기록

othello-log-placed = { $player }: { $point }, { $discs }개 뒤집음
othello-log-passed = { $player }: 패스

## 둘 수 없는 수

othello-malformed = ‘{ $typed }’은(는) 좌표가 아니에요. d3처럼 알파벳과 숫자로 써 주세요.
othello-off-board = { $point } 칸은 판 밖이에요. a1부터 h8까지 둘 수 있어요.
othello-occupied = { $point } 칸에는 이미 돌이 있어요.
othello-turns-nothing = { $point } 칸에 두면 뒤집히는 돌이 없어요.
othello-must-pass = 뒤집을 수 있는 돌이 없어서 패스해야 해요.
othello-cannot-pass = 둘 곳이 없을 때만 패스할 수 있어요.
othello-bad-position = a1부터 h8까지 64칸을 X, O, 점으로 쓰고, 한 칸 띄운 뒤 둘 차례를 써 주세요.
othello-bad-side = 둘 차례는 X나 O로 써 주세요. 양쪽 모두 둘 곳이 없을 때만 -를 써요.

## 규칙 안내

othello-guide-goal-title = 돌을 더 많이 남기기
othello-guide-goal-text =
    돌은 한쪽 면이 흑, 반대쪽 면이 백이에요. 흑부터 번갈아 하나씩 놓아요.
    상대 돌을 내 돌 사이에 끼우는 칸에만 둘 수 있고, 끼인 돌은 내 색으로 뒤집혀요.
    둘 수 있는 칸에는 점이 떠요. 클릭하거나 /수 f5처럼 입력하세요.
othello-guide-start = 흑이 둘 수 있는 네 칸
othello-guide-first = 백 돌 하나가 뒤집혔어요
othello-guide-turning-title = 끼인 줄은 모두 뒤집혀요
othello-guide-turning-text =
    가로, 세로, 대각선 어느 쪽이든 끼인 줄은 한꺼번에 뒤집혀요.
    빈칸 없이 이어진 줄 끝에 내 돌이 있어야 해요. 그림에서 오른쪽의 백 돌은 끝에 흑 돌이 없어서 그대로예요.
    방금 뒤집힌 돌이 다른 돌을 또 뒤집지는 않아요.
othello-guide-before = 흑이 점에 두면
othello-guide-after = 이렇게 돼요
othello-guide-corners-title = 귀퉁이를 차지하세요
othello-guide-corners-text =
    귀퉁이의 돌은 끝까지 뒤집히지 않아요. 거기서 변을 따라 이어진 돌도 그래요.
    빈 귀퉁이 바로 옆 칸은 상대에게 귀퉁이를 내주기 쉬우니 피하세요.
    초반에는 돌이 많은 것보다 둘 곳이 많은 것이 더 좋아요.
othello-guide-ending-title = 패스와 승부
othello-guide-ending-text =
    뒤집을 수 있는 돌이 없으면 패스를 눌러요. 둘 곳이 있으면 패스할 수 없어요.
    판이 다 차거나 양쪽 모두 둘 곳이 없으면 끝나고, 돌이 많은 쪽이 이겨요.
othello-guide-pass = 흑은 둘 곳이 없어요
othello-guide-count = 39 대 25로 흑 승리
