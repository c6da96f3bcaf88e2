poker-name = 포커
help-poker = 포커 테이블을 엽니다. 홀덤, 세븐, 하이로우, 바둑이, 인디언, 드로우, 오마하 중에서 고르세요.
poker-not-a-card = ‘{ $word }’은(는) 카드가 아니에요. 카드는 Th처럼 숫자(A23456789TJQK)와 무늬(cdhs)로 써 주세요.
poker-choice-unfit = 초이스는 세븐과 하이로우에서만 고를 수 있어요.
poker-low-unfit = 로우는 하이로우와 오마하에서만 고를 수 있어요.

## 족보

poker-high-card = 탑
poker-high-card-of = { $rank } 탑
poker-pair = 원페어
poker-pair-of = { $rank } 원페어
poker-two-pair = 투페어
poker-two-pair-of = { $rank }, { $second } 투페어
poker-trips = 트리플
poker-trips-of = { $rank } 트리플
poker-straight = 스트레이트
poker-straight-of = { $rank } 스트레이트
poker-back-straight = 백스트레이트
poker-mountain = 마운틴
poker-flush = 플러시
poker-flush-of = { $rank } 플러시
poker-full-house = 풀하우스
poker-full-house-of = { $rank }, { $second } 풀하우스
poker-quads = 포카드
poker-quads-of = { $rank } 포카드
poker-straight-flush = 스트레이트 플러시
poker-straight-flush-of = { $rank } 스트레이트 플러시
poker-back-straight-flush = 백스트레이트 플러시
poker-royal-flush = 로열 플러시
poker-low = 로우 { $ranks }
poker-high-low-brief = { $high } / { $low }탑
poker-with-ranks = { $name } ({ $ranks })
poker-badugi-best = 골프
poker-badugi-second = 세컨드
poker-badugi-third = 써드
poker-badugi =
    { $count ->
        [4] 메이드 { $rank }탑
        [3] 베이스 { $rank }탑
        [2] 투베이스 { $rank }탑
       *[1] 노베이스 { $rank }탑
    }

## 판 옆의 족보

poker-crib =
    1 스트레이트 플러시
    2 포카드
    3 풀하우스
    4 플러시
    5 스트레이트
    6 트리플
    7 투페어
    8 원페어
    9 탑
poker-crib-badugi = 무늬와 숫자가 모두 다른 카드가 많을수록, 같으면 숫자가 낮을수록 이겨요. A가 가장 낮아요.
poker-crib-indian = 내 카드만 볼 수 없어요. 가장 높은 카드가 이기고, A가 가장 높아요.

## 게임 방법

poker-guide-aim-title = 가장 좋은 다섯 장이 이겨요
poker-guide-aim-text =
    홀덤은 나만 보는 카드 두 장과 모두가 함께 쓰는 바닥 카드 다섯 장 중에서 가장 좋은 다섯 장으로 겨뤄요.
    패가 가장 높거나 나머지가 모두 다이하면 판돈을 가져가요.
    마지막 판까지 칩을 가장 많이 딴 사람이 1등이에요. 다 잃으면 리바이로 다시 받을 수 있지만, 받은 만큼은 성적에서 빼요.
poker-guide-flow-title = 한 판의 흐름
poker-guide-flow-text =
    먼저 두 사람이 돌아가며 블라인드라는 기본 판돈을 내요.
    카드를 두 장씩 받고 차례대로 베팅해요.
    바닥 카드를 세 장, 한 장, 한 장 순서로 펼치고, 펼칠 때마다 다시 베팅해요.
    끝까지 다이하지 않은 사람끼리 카드를 공개해 승부를 가려요.
poker-guide-ranks-title = 족보, 높은 것부터
poker-guide-ranks-text =
    스트레이트는 숫자가 이어지는 다섯 장, 플러시는 무늬가 같은 다섯 장이에요. 풀하우스는 트리플과 원페어를 합친 패예요.
    족보가 같으면 숫자가 높은 쪽이 이겨요. A, K, Q, J, 10 순으로 높아요.
    내 족보는 화면에 나오니 외우지 않아도 돼요.
poker-guide-bets-title = 베팅하기
poker-guide-bets-text =
    체크는 칩을 내지 않고 넘기기, 콜은 앞사람만큼 내기, 다이는 이번 판 포기하기예요.
    최소, 하프(판돈의 절반), 팟(판돈만큼), 올인(전부)으로 금액을 올리면 다른 사람도 그만큼 내야 계속할 수 있어요.
    콜 버튼에는 더 낼 칩이, 올리는 버튼에는 올린 뒤의 금액이 나와요.
    내 차례가 아닐 때는 다이 예약을 눌러 둘 수 있어요. 예약은 남에게 보이지 않아요.
poker-guide-modes-title = 다른 방식
poker-guide-modes-text =
    세븐: 일곱 장을 받고 그중 네 장은 모두에게 보여 줘요.
    하이로우: 세븐과 같은데 가장 낮은 패도 판돈 절반을 따요.
    오마하: 홀덤과 같은데 네 장을 받아 딱 두 장만 써요.
    드로우: 다섯 장을 받고 한 번 바꿀 수 있어요.
    바둑이: 세 번 바꿔 무늬와 숫자가 다 다른 낮은 패를 만들어요.
    인디언: 한 장으로 겨루는데 내 카드만 볼 수 없어요.
poker-guide-board = 바닥 카드
poker-guide-own = 내 카드
poker-guide-best = 가장 좋은 다섯 장: 투페어
poker-guide-deal = 1. 프리플롭
poker-guide-flop = 2. 플롭
poker-guide-turn = 3. 턴
poker-guide-river = 4. 리버
poker-guide-seven = 세븐, 하이로우
poker-guide-omaha = 오마하
poker-guide-draw = 드로우
poker-guide-badugi = 바둑이
poker-guide-indian = 인디언
