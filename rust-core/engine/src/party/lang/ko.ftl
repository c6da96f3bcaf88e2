help-party = 친구들을 모아 여러 게임을 하며 점수를 겨룹니다. 뒤에 참여, 나가기, 추방, 다음, 점수, 중단, 종료를 붙일 수 있습니다.
help-party-join = 파티에 들어갑니다.
help-party-leave = 파티에서 나갑니다.
help-party-kick = 플레이어를 파티에서 내보내고 다시 들어오지 못하게 합니다.
help-party-next = 다음 게임을 고갯짓으로 함께 고릅니다.
help-party-score = 파티 점수를 보여 줍니다.
help-party-stop = 파티에서 아직 끝나지 않은 게임을 중단합니다.
help-party-end = 시상식을 하고 파티를 끝냅니다.
party-join-button = 참여하기
party-leave-button = 파티 나가기
party-next-button = 투표로 정하기
party-games-button = 직접 고르기
party-stop-button = 중단시키기
party-end-button = 파티 끝내기

## 들어오고 나가기

party-gathered = 파티를 열고 모두를 초대했어요. 이제 게임을 열면 파티원 모두가 바로 참여해요.
party-gathered-quietly = 파티를 열었어요. 친구들은 /파티 참여로 들어올 수 있어요.
party-invitation = { $host } 님이 파티를 열었어요. 여러 게임을 하며 점수를 겨뤄요. { $join }
party-announcement = { $host } 님이 파티를 열었어요. 서버에 들어와 /파티 참여를 입력하세요.
party-joined = { $player } 님이 파티에 들어왔어요. 지금 { $count }명이에요.
party-you-joined = 파티에 들어왔어요. { $host } 님이 게임을 열면 바로 참여해요. { $leave }
party-welcome-back = 아직 { $founder } 님의 파티에 들어와 있어요. { $leave }
party-left = { $player } 님이 파티에서 나갔어요.
party-you-left = 파티에서 나왔어요.
party-kicked = { $player } 님이 파티에서 추방됐어요.
party-you-were-kicked = 파티에서 추방됐어요.
party-kick-senior = 나보다 먼저 들어온 파티원은 관리자만 추방할 수 있어요.
party-kept-out = 추방된 파티에는 다시 들어갈 수 없어요.
party-new-host = 이제 { $player } 님이 파티장이에요.
party-you-host = 파티장이 되었어요.
party-forgotten = 반나절 동안 아무 일도 없어서 파티를 끝냈어요.
party-full = 파티가 가득 찼어요. { $most }명까지 들어갈 수 있어요.
party-already-in = 이미 파티에 들어와 있어요. { $leave }
party-not-in = 들어와 있는 파티가 없어요. { $gather } 명령어로 새로 열 수 있어요.
party-none = 지금은 들어갈 파티가 없어요. { $gather } 명령어로 새로 열 수 있어요.
party-none-with = { $name } 님이 있는 파티를 찾지 못했어요.
party-which = 파티가 여러 개예요. ‘/파티 참여 이름’처럼 그 파티에 있는 사람을 적어 주세요.
party-gone = 이미 끝난 파티예요.
party-host-only = 파티장인 { $host } 님이나 관리자만 할 수 있어요.

## 게임

party-for-host = 이제 뭐 할까요? { $next } { $games } { $end }
party-for-guest = 게임은 파티장인 { $host } 님이 열어요. { $leave }
party-host-picks = 다음 게임은 파티장인 { $host } 님이 열어요.
party-still-playing = 아직 게임 중이에요: { $players } { $stop }
party-no-game = 지금 파티에서 하고 있는 게임이 없어요.
party-stopped = 다음 게임으로 넘어가려고 남은 판을 중단해요.
party-too-few-free = 자리에 있고 다른 게임을 하지 않는 파티원이 두 명은 있어야 해요.
party-began-without-you = 파티에서 { $game }을(를) 시작했는데 함께하지 못했어요.
party-began-while-idle = 자리를 비운 사이에 파티에서 { $game }을(를) 시작했어요. 마우스를 움직이면 합류해요.
party-offer = 다음은 { $game } 어때요?
party-offer-length = 약 { $minutes }분
party-offer-how = 좋으면 끄덕, 싫으면 도리도리
party-already-choosing = 이미 투표 중이에요. 다른 게임이 좋으면 도리도리해 주세요.
party-nothing-fits = { $count }명이 다 같이 할 수 있는 게임이 없어요.
party-no-more-offers = 지금 인원으로 할 수 있는 게임은 여기까지예요.
party-not-chosen = 게임을 정하지 않았어요.

## 점수

party-scores = 파티 점수: { $scores }
party-place = { $place }위 { $player } { $points }점
party-ended = 파티가 끝났어요. 게임을 모두 { $games }번 했어요.
party-winner = { $points }점으로 오늘의 우승!
