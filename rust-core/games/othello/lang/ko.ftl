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
