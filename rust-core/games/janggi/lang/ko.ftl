janggi-name = 장기
help-janggi = 장기판을 폅니다. 차, 포, 마, 상으로 상대 궁을 외통에 몰아 보세요.
janggi-cho = 초 { $points }점
janggi-han = 한 { $points }점
janggi-han-chooses = 한이 먼저 차림을 골라요.
janggi-cho-chooses = 이제 초가 차림을 골라요.
janggi-inner = 마상상마 (안상)
janggi-outer = 상마마상 (바깥상)
janggi-left = 상마상마 (왼상)
janggi-right = 마상마상 (오른상)
janggi-pass = 한 수 쉼
janggi-check = 장군!
janggi-passed = 한 수 쉬었어요. 이어서 또 쉬면 점수로 가려요.
janggi-bikjang-offered = 빅장! 피하거나 막지 않고 쉬면 비겨요.

## 끝

janggi-checkmate = 외통이에요!
janggi-bikjang = 두 궁이 마주 보는 빅장이에요.
janggi-two-passes = 양쪽 모두 쉬었어요.
janggi-lull = { $moves }수 동안 잡힌 기물이 없어요.
janggi-points = 초 { $cho }점, 한 { $han }점이에요.

## 자리: 02나 b1

janggi-point =
    { "digits" ->
       *[letters] { $letters }
        [digits] { $digits }
    }
janggi-point-in-full = { $digits }({ $letters })

## 기록

janggi-log-set-up = { $player }: { $formation }
janggi-log-moved = { $player }: { $piece } { $from }-{ $to }
janggi-log-took = { $moved }, { $taken } 잡음
janggi-log-passed = { $player }: 한 수 쉼
janggi-general = 궁
janggi-guard = 사
janggi-elephant = 상
janggi-horse = 마
janggi-chariot = 차
janggi-cannon = 포
janggi-cho-soldier = 졸
janggi-han-soldier = 병

## 둘 수 없는 수

janggi-malformed = ‘{ $typed }’이(가) 어떤 수인지 알 수 없어요. 02-83이나 b1c3처럼 출발 자리와 도착 자리를 쓰거나 ‘패스’라고 써 주세요.
janggi-set-up-first = 먼저 차림을 골라 주세요: 마상상마, 상마마상, 상마상마, 마상마상
janggi-already-set-up = 차림은 이미 정했어요.
janggi-off-board = { $point } 자리는 판 밖이에요. a1부터 i10까지 있어요.
janggi-empty = { $point } 자리에는 기물이 없어요.
janggi-not-yours = { $point } 자리의 { $piece }은(는) 상대 기물이에요.
janggi-own-piece = { $point } 자리에는 내 { $piece }이(가) 있어요.
janggi-blocked = 다른 기물이 길(멱)을 막고 있어요.
janggi-moves-k = 궁은 궁성 안에서 선을 따라 한 칸씩 가요.
janggi-moves-a = 사는 궁성 안에서 선을 따라 한 칸씩 가요.
janggi-moves-b = 상은 곧게 한 칸 간 뒤 대각선으로 두 칸 가요.
janggi-moves-n = 마는 곧게 한 칸 간 뒤 대각선으로 한 칸 가요.
janggi-moves-r = 차는 선을 따라 곧게 가요.
janggi-moves-c = 포는 선을 따라 기물을 딱 하나 넘어서 가요. 포는 넘을 수 없어요.
janggi-moves-p = 졸과 병은 선을 따라 앞이나 옆으로 한 칸씩 가요.
janggi-cannon-takes-cannon = 포는 포를 잡을 수 없어요.
janggi-into-check = 그렇게 두면 내 궁이 장군을 맞아요.
janggi-in-check = 지금 장군이에요. 그 수로는 멍군이 되지 않아요.
janggi-pass-in-check = 장군을 맞았을 때는 쉴 수 없어요.
janggi-must-part = 두 궁이 마주 보고 있어요. 피하거나 막아 주세요. 쉬면 비겨요.
janggi-repetition = 같은 국면을 세 번째로 만드는 반복수는 둘 수 없어요.
janggi-fen-fields = FEN에는 판과 둘 차례(w나 b)를 쓰고, 뒤에 ‘- - 0 1’을 붙일 수 있어요.
janggi-fen-board = FEN의 판은 아홉 자리씩 열 줄이고, 기물은 K, A, B, N, R, C, P로 써요.
janggi-fen-palace = 궁은 양쪽에 하나씩 있어야 하고, 궁과 사는 자기 궁성 안에 있어야 해요.
janggi-fen-check = 방금 둔 쪽이 장군을 맞고 있을 수는 없어요.

## 규칙 안내

janggi-guide-goal-title = 상대 궁을 몰아넣기
janggi-guide-goal-text =
    흰 알이 초, 붉은 알이 한이고 초가 먼저 둬요. 상대 기물이 있는 자리로 가면 그 기물을 잡아요. 상대 궁을 피할 수 없게 공격하면 이겨요.
    시작할 때 마와 상의 자리(차림)를 골라요. 처음에는 아무거나 골라도 돼요.
    기물을 클릭한 뒤 점이 뜬 자리를 클릭하세요. /수 02-83처럼 입력해도 돼요. 자리는 판 왼쪽의 숫자, 위쪽의 숫자 순서로 읽어요.
janggi-guide-piece-k = 궁(왕)
janggi-guide-piece-r = 차 13점
janggi-guide-piece-c = 포 7점
janggi-guide-piece-n = 마 5점
janggi-guide-piece-b = 상 3점
janggi-guide-piece-a = 사 3점
janggi-guide-piece-p = 졸, 병 2점
janggi-guide-short-moves-title = 궁, 사, 졸과 병
janggi-guide-short-moves-text =
    ×가 그어진 네모가 궁성이에요. 궁과 사는 궁성 안에서만 선을 따라 한 칸씩 가요.
    졸과 병은 앞이나 옆으로 한 칸씩 가고, 뒤로는 못 가요.
    상대 궁성에 들어간 졸과 병은 대각선을 따라 앞으로도 갈 수 있어요.
janggi-guide-palace = 궁성 안의 궁
janggi-guide-soldier = 졸
janggi-guide-long-moves-title = 차와 포
janggi-guide-long-moves-text =
    차는 선을 따라 몇 칸이든 곧게 가는, 가장 센 기물이에요.
    포도 곧게 가지만, 움직일 때도 잡을 때도 기물을 딱 하나 넘어야 해요.
    포는 다른 포를 넘을 수도, 잡을 수도 없어요.
    차와 포 모두 궁성의 대각선을 탈 수 있어요.
janggi-guide-chariot = 차
janggi-guide-cannon = 포
janggi-guide-leaps-title = 마와 상
janggi-guide-leaps-text =
    마는 곧게 한 칸 간 뒤 대각선으로 한 칸 가요.
    상은 곧게 한 칸 간 뒤 대각선으로 두 칸 가요.
    가는 길(멱)에 다른 기물이 있으면 못 가요.
    그림의 마는 졸에 막혀 오른쪽으로 갈 수 없어요.
janggi-guide-horse = 마
janggi-guide-elephant = 상
janggi-guide-ending-title = 장군과 외통
janggi-guide-ending-text =
    궁이 공격받으면 장군이에요. 피하거나, 막거나, 공격하는 기물을 잡아야 해요(멍군).
    어느 것도 할 수 없으면 외통으로 져요.
    장군이 아닐 때는 한 수 쉴 수 있어요. 둘 다 쉬거나 50수씩 두도록 잡힌 기물이 없으면 남은 기물의 점수로 가려요. 나중에 두는 한은 덤 1.5점을 받아요.
janggi-guide-check = 장군: 옆으로 피해요
janggi-guide-checkmate = 외통
