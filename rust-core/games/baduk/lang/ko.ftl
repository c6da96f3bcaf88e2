baduk-name = 바둑
help-baduk = 바둑판을 폅니다. 19줄, 13줄, 9줄 중에서 고를 수 있어요.
baduk-black = 흑
baduk-white = 백
baduk-prisoners = { $side } · 따낸 돌 { $stones }
baduk-score = { $side } { $points }집
baduk-komi = 덤 { $points }집
baduk-pass = 한 수 쉼
baduk-passed = 한 수 쉬었어요. 이어서 또 쉬면 계가해요.

## 계가

baduk-being-marked = 둘 다 패스했어요. 사석을 고르는 중이에요.
baduk-mark-dead = 죽은 돌을 클릭한 뒤 완료를 눌러 주세요.
baduk-check-marks = × 표시한 돌이 사석인가요? 동의하거나, 클릭해서 고쳐 주세요.
baduk-last-word = 사석 표시가 바뀌었어요. 동의하거나 계속 둬 주세요.
baduk-resumed = 대국을 이어 가요. 바로 둘 다 쉬면 모든 돌을 산 돌로 세요.
baduk-done = 완료
baduk-agree = 동의
baduk-resume = 계속 두기
baduk-black-wins = 흑 { $points }집 승이에요.
baduk-white-wins = 백 { $points }집 승이에요.
baduk-jigo = 집 수가 같아요.

## 기록

baduk-log-placed =
    { $stones ->
        [0] { $player }: { $point } 착수
       *[other] { $player }: { $point }, { $stones }점 따냄
    }
baduk-log-passed = { $player }: 한 수 쉼
baduk-log-accepted = { $player }: 사석 확인
baduk-log-resumed = { $player }: 계속 두기

## 둘 수 없는 수

baduk-malformed = ‘{ $typed }’이(가) 어떤 수인지 알 수 없어요. D4 같은 좌표(I 줄은 없어요)나 ‘패스’를 써 주세요.
baduk-off-board = { $point } 자리는 판 밖이에요. A1부터 { $corner }까지 둘 수 있어요.
baduk-occupied = { $point } 자리에는 이미 돌이 있어요.
baduk-suicide = { $point } 자리는 활로가 없고 따낼 돌도 없는 착수 금지점이에요.
baduk-ko = { $point } 자리는 패라서 바로 되따낼 수 없어요. 다른 곳에 먼저 둬 주세요.
baduk-superko = { $point } 자리에 두면 앞에 나온 모양이 반복돼요.
baduk-still-playing = 사석은 양쪽이 모두 쉰 뒤에 표시해요.
baduk-play-has-stopped = 양쪽 모두 쉬었어요. 사석을 표시하거나(사석-D4), 그대로 받아들이거나(완료), 계속 둘 수 있어요(재개).
baduk-nothing-to-mark = { $point } 자리에는 돌이 없어요.
baduk-marks-are-final = 사석 표시는 한 번씩만 고칠 수 있어요. 동의하거나 계속 둬 주세요.
baduk-too-many-stones = { $size }줄 바둑판에서는 { $most }점까지만 접을 수 있어요.
baduk-no-position = 바둑은 국면을 직접 받지 않아요. 그 국면까지의 수순을 써 주세요.
