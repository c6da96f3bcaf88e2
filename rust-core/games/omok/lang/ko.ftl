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

omok-log-placed = { $player }: { $point }

## 둘 수 없는 수

omok-malformed = ‘{ $typed }’은(는) 좌표가 아니에요. h8처럼 알파벳과 숫자로 써 주세요.
omok-off-board = { $point } 자리는 판 밖이에요. a1부터 o15까지 둘 수 있어요.
omok-occupied = { $point } 자리에는 이미 돌이 있어요.
omok-double-three = { $point } 자리는 삼삼(3·3) 금수예요.
omok-double-four = { $point } 자리는 사사(4·4) 금수예요.
omok-overline = { $point } 자리는 여섯 개 이상이 이어지는 장목 금수예요.
omok-bad-position = ‘h8 i9/h9’처럼 흑돌 자리, 빗금, 백돌 자리 순서로 써 주세요.
omok-already-won = 이미 { $point } 자리를 지나는 오목이 완성된 판이에요.

## 규칙 안내

omok-guide-goal-title = 다섯 개를 한 줄로
omok-guide-goal-text =
    흑부터 번갈아 선이 만나는 자리에 돌을 하나씩 놓아요. 놓은 돌은 옮길 수 없어요.
    내 돌 다섯 개를 먼저 한 줄로 이으면 이겨요.
    둘 자리를 바라보고 클릭하거나 /수 h8처럼 입력하세요.
omok-guide-across = 가로
omok-guide-down = 세로
omok-guide-aslant = 대각선
omok-guide-block-title = 늦기 전에 막기
omok-guide-block-text =
    양쪽이 열린 삼은 바로 막아야 해요. 점이 찍힌 두 곳 중 한 곳에 두세요.
    한쪽이 막힌 사는 남은 한쪽을 막으면 돼요.
    양쪽이 열린 사는 막을 수 없어요. 한쪽을 막아도 반대쪽에 두면 오목이에요.
omok-guide-three = 열린 삼: 막아요
omok-guide-four = 막힌 사: 막아요
omok-guide-open-four = 열린 사: 늦었어요
omok-guide-attack-title = 한 수로 두 줄 노리기
omok-guide-attack-text =
    상대는 한 번에 한 줄만 막을 수 있으니, 두 줄이 함께 생기는 자리를 찾아보세요.
    흑이 점에 두면 가로로 사, 세로로 열린 삼이 생겨요(사삼).
    백이 사를 막는 사이에 흑은 삼을 열린 사로 만들어 이겨요.
omok-guide-four-three = 흑이 점에 두면
omok-guide-too-late = 백은 둘 다 막을 수 없어요
omok-guide-fouls-title = 둘 수 없는 자리, 금수
omok-guide-fouls-text =
    먼저 두는 흑이 유리해서 방식에 따라 금수가 있어요.
    금수 자리에는 ×가 뜨고, 실수로 클릭해도 지지 않아요.
    자유(기본): 금수가 없어요.
    렌주: 흑은 위의 세 가지를 모두 둘 수 없어요.
    한국식: 양쪽 모두 삼삼이 금수이고, 장목은 이어도 이기지 못해요.
omok-guide-double-three = 삼삼
omok-guide-double-four = 사사
omok-guide-overline = 장목(여섯 개 이상)
