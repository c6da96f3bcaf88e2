seotda-name = 섯다
help-seotda = 섯다 판을 엽니다. 두장 섯다와 세장 섯다 중에서 고르세요.
seotda-not-a-card = ‘{ $word }’은(는) 화투패가 아니에요. 패는 3a처럼 월(1~10) 뒤에 a나 b를 붙여 써 주세요.

## 패

seotda-bright = { $month }월 광
seotda-animal = { $month }월 열끗
seotda-ribbon = { $month }월 띠

## 족보

seotda-brights = { $first }{ $second }광땡
seotda-pair =
    { $month ->
        [10] 장땡
       *[other] { $month }땡
    }
seotda-ali = 알리
seotda-doksa = 독사
seotda-gupping = 구삥
seotda-jangpping = 장삥
seotda-jangsa = 장사
seotda-seryuk = 세륙
seotda-points =
    { $points ->
        [0] 망통
        [9] 갑오
       *[other] { $points }끗
    }
seotda-inspector = 암행어사
seotda-pair-catcher = 땡잡이
seotda-gusa = 구사
seotda-fools-gusa = 멍텅구리 구사
seotda-special = { $name } 또는 { $otherwise }

## 판 옆의 족보

seotda-crib =
    38광땡
    13광땡, 18광땡
    장땡 ~ 1땡
    알리 1·2 독사 1·4
    구삥 1·9 장삥 1·10
    장사 4·10 세륙 4·6
    갑오 ~ 망통
seotda-crib-specials =
    ※ 땡잡이 3·7
    ※ 암행어사 4·7
    ※ 구사 4·9

## 게임 방법

seotda-guide-deck-title = 화투 스무 장
seotda-guide-deck-text =
    1월부터 10월까지 두 장씩 쓰고, 월이 곧 그 패의 숫자예요. 1·3·8월에는 광이 있어요.
    두 장의 족보가 가장 높거나 나머지가 모두 다이하면 판돈을 가져가요.
    마지막 판까지 칩을 가장 많이 딴 사람이 1등이에요. 다 잃으면 리바이로 다시 받을 수 있지만, 받은 만큼은 성적에서 빼요.
seotda-guide-flow-title = 한 판의 흐름
seotda-guide-flow-text =
    모두 기본금을 내고 한 장씩 받은 뒤 차례대로 베팅해요. 한 장을 더 받고 다시 베팅한 다음, 남은 사람끼리 패를 공개해요.
    보통은 두 숫자를 더한 끝자리인 끗으로 겨뤄요.
    5와 3은 8끗이라 7과 9로 만든 6끗을 이겨요.
    세장 섯다는 한 장을 먼저 공개하고, 세 장 중 두 장을 골라 겨뤄요.
seotda-guide-ranks-title = 족보, 높은 것부터
seotda-guide-ranks-text =
    광 두 장인 광땡이 가장 높고, 그중 38광땡이 최고예요.
    다음은 같은 월 두 장인 땡이에요. 장땡(10)부터 1땡까지 있어요.
    그 아래가 알리, 독사, 구삥, 장삥, 장사, 세륙이에요.
    나머지는 끗이에요. 9끗은 갑오, 0끗은 망통이라고 해요.
    내 족보는 화면에 나오니 외우지 않아도 돼요.
seotda-guide-bets-title = 베팅하기
seotda-guide-bets-text =
    체크는 그냥 넘기기, 콜은 앞사람만큼 내기, 다이는 포기하기예요.
    삥은 아무도 걸지 않았을 때 기본금만큼만 거는 거예요.
    따당은 앞사람이 건 금액의 두 배를 거는 거예요.
    콜을 한 뒤 쿼터는 판돈의 4분의 1을, 하프는 절반을 더 걸어요.
    내 차례가 아닐 때는 다이 예약을 눌러 둘 수 있어요. 예약은 남에게 보이지 않아요.
seotda-guide-specials-title = 특수 족보
seotda-guide-specials-text =
    땡잡이는 3월 광과 7월 멧돼지예요. 1땡부터 9땡까지를 잡지만, 잡을 땡이 없으면 망통이에요.
    암행어사는 4월 두견새와 7월 멧돼지예요. 13광땡과 18광땡을 잡고, 그 밖에는 1끗이에요.
    구사는 4월과 9월이에요. 상대가 모두 알리 이하면 판돈을 그대로 두고 재경기해요.
seotda-guide-month = { $month }월
seotda-guide-first = 1. 한 장, 베팅
seotda-guide-second = 2. 한 장 더, 베팅
seotda-guide-showdown = 3. 승부
seotda-guide-beats = 잡아요 ▶
seotda-guide-redeals = 재경기 ▶
