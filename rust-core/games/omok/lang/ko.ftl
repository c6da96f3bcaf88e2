omok-name = 오목
help-omok = 오목판을 폅니다. 돌 다섯 개를 먼저 한 줄로 이어 보세요.
omok-black = 흑
omok-white = 백
omok-rule-free = 자유룰: 다섯 개 이상 이으면 이겨요.
omok-rule-renju = 렌주룰: 흑은 × 자리에 둘 수 없어요.
omok-rule-korean = 한국식: 삼삼은 금지, 딱 다섯 개를 이어야 이겨요.
omok-black-five = 흑이 오목을 완성했어요.
omok-white-five = 백이 오목을 완성했어요.
omok-full = 더 둘 곳이 없어요.

## 기록

omok-log-placed = { $player }: { $point } 착수

## 둘 수 없는 수

omok-malformed = ‘{ $typed }’은(는) 좌표가 아니에요. h8처럼 알파벳과 숫자로 써 주세요.
omok-off-board = { $point } 자리는 판 밖이에요. a1부터 o15까지 둘 수 있어요.
omok-occupied = { $point } 자리에는 이미 돌이 있어요.
omok-double-three = { $point } 자리는 삼삼(3·3) 금수예요.
omok-double-four = { $point } 자리는 사사(4·4) 금수예요.
omok-overline = { $point } 자리는 여섯 개 이상이 이어지는 장목 금수예요.
omok-bad-position = ‘h8 i9/h9’처럼 흑돌 자리, 빗금, 백돌 자리 순서로 써 주세요.
omok-already-won = 이미 { $point } 자리를 지나는 오목이 완성된 판이에요.
