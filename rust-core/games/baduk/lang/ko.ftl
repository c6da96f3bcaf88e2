baduk-name = 바둑
help-baduk = 바둑판을 폅니다. 19줄, 13줄, 9줄 중에서 고를 수 있어요.
baduk-black = 흑
baduk-white = 백
baduk-prisoners = { $side } · 따낸 돌 { $stones }
baduk-score = { $side } { $points }집
baduk-komi = 덤 { $points }집
baduk-pass = 한 수 쉼
baduk-list-pass = 쉼
baduk-passed = 한 수 쉬었어요. 이어서 또 쉬면 계가해요.

## 계가

baduk-being-marked = 둘 다 패스했어요. 사석을 고르는 중이에요.
baduk-mark-dead = 죽어 보이는 돌에 ×를 했어요. 틀린 곳은 클릭해서 고친 뒤 완료를 눌러 주세요.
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
        [0] { $player }: { $point }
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

## 규칙 안내

baduk-guide-goal-title = 집을 더 많이 짓기
baduk-guide-goal-text =
    흑부터 번갈아 선이 만나는 자리에 돌을 놓아요. 클릭하거나 /수 D4처럼 입력하세요.
    내 돌로만 둘러싼 빈자리가 내 집이에요. 집과 잡은 돌을 더해 많은 쪽이 이겨요.
    나중에 두는 백은 덤으로 6.5집을 받아요.
    처음이라면 /바둑 9로 작은 판에서 시작해 보세요.
baduk-guide-walls = 돌로 울타리를 쳐요
baduk-guide-territory = 흑 18집, 백 12집
baduk-guide-capture-title = 돌 따내기
baduk-guide-capture-text =
    선을 따라 맞닿은 돌은 한 덩어리예요. 대각선은 이어진 것이 아니에요.
    덩어리에 맞닿은 빈자리를 활로라고 해요.
    상대 돌의 마지막 활로를 막으면 그 돌을 따내요. 따낸 돌은 하나에 한 집이에요.
baduk-guide-liberties = 활로가 여섯 개
baduk-guide-atari = 하나 남으면 단수
baduk-guide-taken = 흑이 따냈어요
baduk-guide-fouls-title = 둘 수 없는 자리
baduk-guide-fouls-text =
    활로가 하나도 없는 자리에는 둘 수 없어요. 상대 돌을 따내는 수라면 괜찮아요.
    오른쪽처럼 한 점을 서로 끝없이 되따낼 수 있는 모양을 패라고 해요.
    패는 바로 되따낼 수 없고, 다른 곳에 한 번 둔 뒤에 따낼 수 있어요.
baduk-guide-suicide = 흑은 둘 수 없어요
baduk-guide-ko-before = 흑이 따내면
baduk-guide-ko-after = 백은 바로 못 따내요
baduk-guide-life-title = 두 눈이 있으면 살아요
baduk-guide-life-text =
    내 돌 안에 둘러싸인 빈자리를 눈이라고 해요.
    갇힌 돌에 눈이 하나뿐이면 죽은 돌이에요. 흑이 그 눈에 두어 따낼 수 있어요.
    따로 떨어진 눈이 둘이면 한꺼번에 메울 수 없어서 절대 잡히지 않아요.
baduk-guide-one-eye = 눈 하나: 죽은 돌
baduk-guide-two-eyes = 눈 둘: 산 돌
baduk-guide-ending-title = 집 세기, 계가
baduk-guide-ending-text =
    경계를 다 막고 더 둘 곳이 없으면 ‘한 수 쉼’을 눌러요. 둘 다 쉬면 집을 세요.
    죽어 보이는 돌(사석)에는 ×가 붙고, 잡은 돌로 쳐요.
    표시가 틀릴 수도 있으니 클릭해서 고친 뒤 완료를 누르세요.
    서로 생각이 다르면 계속 두어서 가리면 돼요.
baduk-guide-passed = 둘 다 쉬면
baduk-guide-marked = 사석에 ×가 붙어요
