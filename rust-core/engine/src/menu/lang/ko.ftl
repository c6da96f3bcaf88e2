## 메뉴

menu-title = 게임
menu-hint = 하고 싶은 게임을 바라보고 클릭하세요.
menu-empty = 여기서 할 수 있는 게임이 없어요.
menu-close = 닫기
menu-back-to-game = 게임으로 돌아가기
menu-all-games = 게임 목록
menu-head-count = 인원
menu-any-count = 전체
menu-players = { $count }명
menu-players-range = { $least }~{ $most }명
menu-minutes = { $minutes }분
menu-more = 자세히
menu-option = { $name }: { $value }
menu-open = 방 열기
menu-leave = 방 나가기
menu-recruiting = 모집 중이에요. 지금 { $count }명이에요.
menu-other-room = 다른 게임의 방에 들어와 있어요.
menu-playing = 지금은 게임 중이에요.
menu-vote = 투표할 차례예요
menu-call = { $call } · 돌아가기
menu-no-room = 화면을 띄울 자리가 없어서 채팅으로 보여 드려요.
menu-broken = 화면에 오류가 생겨 채팅으로 보여 드려요.
menu-broken-report = 게임 그림에 오류가 있어 메뉴 화면을 띄우지 못했어요. 버그로 제보해 주세요.
menu-no-game = ‘{ $word }’ 게임은 없어요. /게임에서 골라 보세요.
menu-no-page = ‘{ $word }’은(는) 쪽 번호가 아니에요.
menu-no-head-count = /게임 인원 4처럼 몇 명이 할지 적어 주세요.
menu-no-option = 이 게임에는 그런 설정이 없어요.
menu-not-offered = 여기서는 { $game }을(를) 할 수 없어요.
menu-host-only = 방 설정은 방장만 바꿀 수 있어요.

## 규칙

help-rules = 게임 방법을 그림과 함께 알려 줍니다.
menu-rules = 규칙 보기
menu-previous = 이전
menu-next = 다음
menu-play = 하러 가기
rules-offer = 처음 해 보나요? { $button } { $command }
rules-offer-button = 규칙 보기
