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
