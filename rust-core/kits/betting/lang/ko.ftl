## 베팅 게임 공통: 행동

cards-fold = 다이
cards-check = 체크
cards-call = 콜
cards-ping = 삥
cards-double = 따당
cards-min = 최소
cards-quarter = 쿼터
cards-half = 하프
cards-pot = 팟
cards-allin = 올인
cards-stand = 패스
cards-high = 하이
cards-low = 로우
cards-swing = 스윙
cards-check-fold = 다이 예약
cards-sit-out = 쉬기
cards-sit-in = 복귀
cards-rebuy = 리바이
cards-decline = 그만하기
cards-draw = { $count }장 바꾸기
cards-discard = { $card } 버리기
cards-show = { $card } 공개

## 설정

cards-count-chips = 칩 { $count }개
cards-count-hands = { $count }판
cards-count-rebuys =
    { $count ->
        [0] 리바이 없음
       *[other] 리바이 { $count }번
    }

## 판

cards-heading = { $hand }/{ $hands }판 · { $stakes }
cards-blinds = 블라인드 { $small }/{ $big }
cards-ante = 기본금 { $ante }
cards-in-pot = 판돈 { $chips }
cards-side-pots = 메인 { $main } · 사이드 { $sides }
cards-net = 손익 { $chips }
cards-dealer = D
cards-leader = 선
cards-blind = 블라인드
cards-bet = 벳
cards-raise = 레이즈
cards-drew =
    { $count ->
        [0] 패스
       *[other] { $count }장 교환
    }
cards-ready = 선택 완료
cards-out = 탈락
cards-left = 나감
cards-broke = 칩 없음
cards-sitting-out = 쉬는 중
cards-next-hand = 다음 판부터
cards-to-play = ▲ 차례
cards-your-turn = ▲ 내 차례
cards-ask-draw = 바꿀 카드를 고른 뒤 바꾸기를 누르세요.
cards-ask-discard = 버릴 패를 한 장 고르세요.
cards-ask-show = 공개할 패를 한 장 고르세요.
cards-ask-declare = 하이, 로우, 스윙 중에서 고르세요.
cards-ask-rebuy = 리바이로 칩을 다시 받을 수 있어요. ({ $rebuys }번 남음)
cards-awaiting-rebuy = 리바이하는 사람이 있으면 계속해요.
cards-sitting-out-blinds = 쉬는 동안에도 블라인드는 내요.
cards-sitting-out-antes = 쉬는 동안에도 기본금은 내요.
cards-dealt-in-next = 다음 판부터 패를 받아요.
cards-will-fold = 차례가 오면 체크하고, 체크할 수 없으면 다이해요.
cards-redeal-next = { $chips }칩을 걸고 재경기!
cards-redeal = 재경기
cards-last-standing = 끝까지 남은 사람이 이겼어요.
cards-by-net = { $hands }판 동안의 손익으로 정했어요.
cards-by-net-of-stayers = 끝까지 겨룬 사람끼리 손익으로 정했어요.

## 기록

cards-log-hand = { $hand }번째 판
cards-log-board = 바닥: { $cards }
cards-log-spoke = { $player }: { $word }
cards-log-won = { $player }: { $chips }칩 획득 · { $hand }
cards-log-won-uncalled = { $player }: { $chips }칩 획득 · 모두 다이
cards-log-returned = { $player }: { $chips }칩 돌려받음
cards-log-joined = { $player }: 다음 판부터 참여
cards-log-left = { $player }: 나감
cards-log-left-bet = { $player }: 나감 (베팅한 { $chips }칩은 그대로)
cards-log-out = { $player }: 탈락
cards-log-sat-out = { $player }: 다음 판부터 쉼
cards-log-sat-in = { $player }: 복귀
cards-log-recalled = { $player }: 인원이 모자라 복귀
cards-log-rebought = { $player }: 리바이 { $chips }
cards-log-declined = { $player }: 리바이 안 함

## 안 되는 이유

cards-not-a-move = ‘{ $word }’은(는) 알 수 없는 말이에요. { $how }
cards-not-now = 지금은 할 수 없어요. { $how }
cards-type-bet = 다이, 체크, 콜, 최소, 하프, 팟, 올인 중에서 고르거나 레이즈:120처럼 금액을 써 주세요.
cards-type-call = 다이, 체크, 콜, 삥, 따당, 쿼터, 하프, 올인 중에서 골라 주세요.
cards-type-draw = 첫째와 셋째 카드를 바꾸려면 교환:13, 그대로 두려면 패스라고 써 주세요.
cards-type-discard = 한 장을 버릴 차례예요. 둘째 패라면 버리기:2라고 써 주세요.
cards-type-show = 한 장을 공개할 차례예요. 둘째 패라면 공개:2라고 써 주세요.
cards-type-declare = 하이, 로우, 스윙 중에서 골라 주세요.
cards-type-rebuy = ‘리바이’나 ‘그만’ 중에서 골라 주세요.
cards-now-bet = 지금은 베팅할 차례예요. 베팅, 체크, 콜, 다이 중에서 골라 주세요.
cards-you-are-out = 이번 게임에서는 이미 탈락했어요.
cards-you-have-left = 이번 게임에서는 이미 나갔어요.
cards-last-hand = 이번이 마지막 판이에요.
cards-no-chips = 남은 칩이 없어요.
cards-sitting-out-already = 이미 쉬고 있어요.
cards-not-sitting-out = 지금은 쉬고 있지 않아요.
cards-too-few-to-sit-out = 계속할 사람이 두 명은 남아야 쉴 수 있어요.
cards-no-rebuys = 이번 게임에서 쓸 수 있는 리바이가 없어요.
cards-rebuy-early = 리바이는 칩을 모두 잃은 뒤에 할 수 있어요.
cards-not-asked = 지금은 리바이할지 정할 차례가 아니에요.
cards-not-betting = 지금은 베팅할 일이 없어요.
cards-fold-set-already = 이미 다이를 예약했어요.
cards-fold-not-set = 취소할 예약이 없어요.
cards-hand-over = 이번 판은 끝났어요.
cards-not-in-hand = 이번 판에서는 빠져 있어요.
cards-already-chosen = 이미 골랐어요. 다른 사람들이 고르는 중이에요.
cards-no-such-card = { $place }번째 패는 없어요. 가진 패는 { $held }장이에요.
cards-cannot-check = 체크할 수 없어요. 콜하려면 { $owed }칩이 필요해요.
cards-nothing-to-call = 받을 베팅이 없어요. 체크할 수 있어요.
cards-not-offered = 이 테이블에서는 할 수 없는 베팅이에요. 이 중에서 골라 주세요: { $calls }
cards-ping-late = 삥은 아무도 베팅하지 않았을 때만 할 수 있어요.
cards-nothing-to-double = 따당은 앞사람의 베팅이 있어야 할 수 있어요.
cards-nobody-to-raise = 더 올려도 받을 수 있는 사람이 없어요. 콜이나 다이만 할 수 있어요.
cards-not-reopened = 앞의 올인이 최소 레이즈보다 적어서 콜이나 다이만 할 수 있어요.
cards-too-few-chips = { $total }칩이 필요한데 { $all }칩뿐이에요. 올인은 할 수 있어요.
cards-too-small = { $total }칩은 너무 적어요. 적어도 { $least }칩을 걸어야 해요.
cards-over-pot = 팟 리밋이라 { $most }칩까지만 걸 수 있어요.
cards-stake-too-high = 기본금이 { $stake }칩이면 { $chips }칩으로는 모자라요. 칩이 기본금의 두 배는 되어야 해요.
cards-twice = 한 장뿐인 패가 두 번 나왔어요: { $card }
cards-hand-size = 이 방식의 패는 { $wanted }장인데 ‘{ $hand }’은(는) { $given }장이에요.
cards-board-size =
    { $wanted ->
        [0] 이 방식에는 바닥 카드가 없어요.
       *[other] 이 방식의 바닥 카드는 { $given }장이 아니라 { $wanted }장이에요.
    }

## 게임 방법

cards-guide-unopened = 판돈 { $pot }칩, 아직 아무도 걸지 않았을 때
cards-guide-opened = 앞사람이 { $bet }칩을 걸어 판돈이 { $pot }칩일 때

## 화면 없이 하는 플레이어에게

cards-in-words-yours = 내 패: { $cards }
cards-in-words = { $player }: { $cards }
cards-in-words-board = 바닥: { $cards }
