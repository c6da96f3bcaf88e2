## 명령어

welcome = 마당에 오신 걸 환영해요. 끄덕이면 찬성, 도리도리하면 반대예요. { $help }
welcome-bedrock = 베드락 에디션에서는 마당의 채팅 버튼과 퀴즈 음악을 쓸 수 없어요. 끄덕이기와 도리도리는 그대로 되고, 나머지는 /마당에 나오는 명령어를 입력하세요.
welcome-button = 뭐 하고 놀까?
help-heading = 마당 명령어
help-rooms = 게임 명령어 뒤에 규칙, 참여, 관전, 시작, 나가기, 중단, 자리비움, 추방을 붙일 수 있어요. 예: /양세찬게임 참여
help-madang = 마당 명령어를 보여 줍니다.
help-games = 게임 메뉴를 엽니다.
help-screen = 게임 화면을 다시 내 앞으로 가져옵니다.
help-yes = 끄덕임 대신 찬성합니다.
help-no = 도리도리 대신 반대합니다.
permission-play = 마당의 게임을 할 수 있습니다.
permission-admin = 모든 방을 시작하거나 중단하고, 마당의 관리 명령어를 쓸 수 있습니다.
permission-game = { $game }을(를) 하거나 관전할 수 있습니다.
command-unknown = 마당에 /{ $label } 명령어는 없어요. /마당 도움말을 확인해 주세요.
command-unknown-verb = ‘{ $verb }’은(는) 쓸 수 없어요. 이 중에서 골라 주세요: { $verbs }
command-forbidden = { $permission } 권한이 있어야 해요.
command-players-only = 플레이어만 쓸 수 있는 명령어예요.
command-too-fast = 명령어가 너무 빨라요. 1초만 기다려 주세요.
line-too-long = { $most }자가 넘어서 보내지 못했어요.
button-stale = 이제 쓸 수 없는 버튼이에요.
chat-not-playing = { $game }에서 쓰는 말인데 지금 참여 중이 아니어서, 아무에게도 보내지 않았어요.
chat-after-leaving = 하다가 나온 게임의 비밀이 드러날 수 있어서 아무에게도 보내지 않았어요.
bar-timed = { $text } · { $seconds }초
games-heading = 게임을 누르면 방이 열려요. 다른 명령어는 /마당 도움말에 있어요.
games-players = { $most ->
        [1] (1명)
       *[other] ({ $least }~{ $most }명)
    }
screen-button = 화면 띄우기
screen-no-room = 여기는 화면을 띄울 자리가 없어요. 앞이 네 칸쯤 트여 있어야 해요. 뒤로 물러서거나 넓은 곳으로 가서 { $ask } (/마당 화면). 그동안에는 명령어로 계속할 수 있어요.
screen-left-behind = 화면에서 멀어져서 화면을 치웠어요. 게임은 계속돼요. { $ask } (/마당 화면)
screen-paused = 안전해지면 화면이 다시 떠요.
screen-none = 지금은 띄워 둔 화면이 없어요. /게임에서 게임을 골라 보세요.

## 방

room-opened = { $game } 방을 열고 모두를 초대했어요. { $start } { $stop }
room-opened-again = { $game } 방을 열고 기다리는 중이에요. 앞선 초대에 응하지 않은 사람에게는 초대가 조금 뒤에 가요. { $start } { $stop }
room-invitation = { $host } 님이 { $game } 같이 할 사람을 찾아요. { $join }
room-invitation-post = { $host } 님이 { $game } 같이 할 사람을 찾아요. 마인크래프트에서 { $join }을(를) 입력하세요.
room-recruiting = { $game } 모집 중 · { $count }명
room-join-button = 참여하기
room-start-button = 시작
room-leave-button = 나가기
room-stop-button = 중단
room-watch-button = 관전하기
room-again-button = 한 판 더
room-link-button = 연동하기
room-joined = { $player } 님이 참여했어요. 지금 { $count }명이에요.
room-you-joined = 참여했어요. 지금 { $count }명이에요.
room-you-left = 방에서 나왔어요.
room-left = { $player } 님이 방에서 나갔어요.
room-away = { $player } 님의 접속이 끊겼어요. { $seconds ->
        [0] 자리는 맡아 둘게요.
       *[other] { $seconds }초 동안 자리를 맡아 둘게요.
    }
room-back = { $player } 님이 돌아왔어요.
room-you-are-back = 다시 오셨네요! 하던 { $game }을(를) 이어서 해요.
room-new-host = 이제 { $player } 님이 방장이에요.
room-you-are-host = 방장을 넘겨받았어요.
room-cancelled = 방이 닫혔어요. { $reason }
room-turned-off = 이 서버에서는 { $game }이(가) 꺼져 있어요({ $key }).
room-nobody-free = 데이터팩이 { $game }을(를) 시작하려 했지만 참여할 수 있는 사람이 없어요.
room-too-few-free = 데이터팩이 { $game }을(를) 시작하려 했지만 참여할 수 있는 사람이 { $least }명이 안 돼요.
room-pack-prompt = 지금 참여한 게임의 노래가 든 팩이에요. 다른 것은 바꾸지 않아요.
room-stopped = 게임이 중단되었어요.
room-stop-question = { $player } 님이 게임을 그만하자고 해요.
room-stop-ballot = 게임을 중단할까요?
room-stop-too-often = 방금 중단을 제안했어요. 조금 기다리거나 방에서 나가 주세요.
room-not-stopped = 게임을 계속할게요.
room-nobody-first = 이번에는 1위가 없어요.
room-deserted = 남은 사람이 모자라서 게임을 여기서 마칠게요.
room-server-stopping = 마당이 종료되어 게임을 여기서 마칠게요.
room-shelved = 게임을 저장했어요. 참가자가 다시 접속하면 이어져요.
room-not-saved = 서버가 최근 수를 저장하지 못했어요. 마지막으로 저장된 곳부터 이어져요.
room-not-saving = 지금 서버가 저장을 하지 못하고 있어요. 계속할 수는 있지만, 서버가 다시 시작되면 그동안의 수와 결과가 사라져요. 관리자에게 알려 주세요.
room-saving-again = 서버가 다시 저장하고 있어요. 사라진 것은 없어요.
room-unreadable = 저장된 게임이 있지만 지금 버전의 마당으로는 열 수 없어요. 지우지 않고 그대로 둘게요.
room-amended = 이제 { $game } 방이에요.
room-watched = { $player } 님이 관전하러 왔어요.
room-watching = { $game }을(를) 관전하고 있어요. { $leave }
room-you-stopped-watching = 관전을 마쳤어요.
room-no-use = 지금은 그 명령어를 쓰는 게임에 참여하고 있지 않아요. /게임에서 게임을 골라 보세요.
room-crashed = 마당에 오류가 생겨 게임이 끝났어요. 미안해요! 새 게임은 바로 시작할 수 있어요.
room-done = { $number }번 방에 적용했어요.
room-too-few = 적어도 { $least }명은 있어야 해요.
room-full = 방이 가득 찼어요. { $most }명까지 들어갈 수 있어요.
room-needs-link = { $game }은(는) 디스코드 헤드셋 음소거를 쓰는 게임이라 계정을 먼저 연동해야 해요. { $link }
room-admins-only = 이 서버에서는 관리자만 방을 열 수 있어요.
room-host-only = 방장인 { $host } 님이나 관리자만 할 수 있어요.
room-already-in = 이미 { $game } 방에 들어와 있어요. { $leave }
room-already-started = 이미 시작한 게임이에요.
room-not-started = 아직 게임이 시작되지 않았어요.
room-not-playing = { $game }에 참여하고 있지 않아요.
room-none = 지금은 해당하는 { $game } 방이 없어요. { $open } 명령어로 새로 열 수 있어요.
room-none-with = { $name } 님이 있는 방을 찾지 못했어요.
room-gone = 이미 닫힌 방이에요.
room-which = 어느 방인가요? { $rooms }
room-choice = { $number }번({ $host } 님) { $button }

## 투표

ballot-ask = { $question } 끄덕이거나 도리도리해 주세요. { $yes } { $no }
ballot-yes = 찬성
ballot-no = 반대
ballot-tally = 찬성 { $yes } 반대 { $no } 무응답 { $unanswered }
ballot-secret = 비밀 투표
ballot-bar = { $question }  { $tally } · { $mine }
ballot-bar-countdown = { $question }  { $tally } · { $mine } · 곧 통과
ballot-mark-yes = ✔ 끄덕임
ballot-mark-no = ✘ 도리도리
ballot-mark-none = 고개로 답하세요
ballot-too-early = 투표가 열리기 전에 시작한 고갯짓이에요. 잠깐 멈췄다가 다시 해 주세요.
ballot-none = 지금은 참여할 투표가 없어요.
pack-ballot-question = 찬성하시나요?
pack-ballot-passed = 통과
pack-ballot-rejected = 부결
pack-ballot-undecided = 결론 없음

## 연습

help-practice = 끄덕임과 도리도리를 연습하고, 인식되지 않은 이유를 알려 줍니다.
help-sensitivity = 고갯짓 감도를 낮음, 보통, 높음 중에서 고릅니다.
help-record = 버그 제보에 쓸 수 있게 내 고개 움직임을 녹화합니다.
practice-begun = 끄덕임은 아래, 위, 아래로, 도리도리는 왼쪽, 오른쪽, 왼쪽, 오른쪽으로 빠르게 움직여 보세요. { $stop }
practice-stop-button = 연습 끝내기
practice-bar = 연습 중 · 끄덕임 { $nods }번 · 도리도리 { $shakes }번
practice-graph = ↕ { $nod }  ↔ { $shake }
practice-nod = ✔ 끄덕임! 찬성이라는 뜻이에요.
practice-shake = ✘ 도리도리! 반대라는 뜻이에요.
practice-almost-nod = 끄덕임이 될 뻔했어요. { $reason }
practice-almost-shake = 도리도리가 될 뻔했어요. { $reason }
practice-too-few-nod = 아래, 위, 아래로 세 번 움직여야 해요.
practice-too-few-shake = 왼쪽, 오른쪽, 왼쪽, 오른쪽으로 네 번 움직여야 해요.
practice-too-small = 더 크게 움직이거나 몇 번 더 이어서 해 보세요.
practice-too-slow = 1초에 세 번쯤으로 더 빠르게 움직여 보세요.
practice-uneven = 매번 비슷한 폭으로 움직여 보세요.
practice-offbeat = 중간에 멈추지 말고 일정한 박자로 해 보세요.
practice-sideways-nod = 옆으로 새지 않게 위아래로만 움직여 보세요.
practice-sideways-shake = 위아래로 흔들리지 않게 좌우로만 움직여 보세요.
practice-restless = 두리번거리는 움직임에 묻혔어요. 잠깐 멈췄다 하거나 더 길게 해 보세요.
practice-busy = 달리거나 싸우는 중에는 인식하지 않아요.
practice-riding = 무언가를 타고 있을 때는 인식하지 않아요.
practice-jumped = 순간이동 때문에 중간에 끊겼어요.
practice-over = 연습을 마쳤어요.
practice-interrupted = 연습은 여기까지예요. 이제부터는 고갯짓이 실제로 반영돼요.
practice-in-game = 지금은 고갯짓이 실제로 반영돼요. 게임이나 투표가 끝난 뒤에 연습해 주세요.
practice-none = 지금은 연습 중이 아니에요.
sensitivity-is = 지금 감도는 ‘{ $level }’이에요. { $others }
sensitivity-low = 감도를 ‘낮음’으로 바꿨어요. 또렷한 고갯짓만 인식해요.
sensitivity-normal = 감도를 ‘보통’으로 바꿨어요.
sensitivity-high = 감도를 ‘높음’으로 바꿨어요. 작거나 고르지 않은 고갯짓도 인식해요.
record-begun = 고개 움직임을 최대 { $minutes }분 동안 녹화해요. { $stop }
record-stop-button = 끝내고 저장
record-bar = 고개 움직임 녹화 중
record-none = 지금은 녹화 중이 아니에요.

## 중간 참여, 자리 비움, 추방

room-joined-late = { $player } 님이 중간에 들어왔어요. 곧 함께해요.
room-you-joined-late = { $game }에 들어왔어요. 곧 차례가 와요.
room-no-seat = 이번 판에는 자리가 없어요.
room-not-seated = { $player } 님은 다른 게임 중이거나 이 게임을 할 수 없어요.
room-too-late = 너무 오래 접속이 끊겨 있어서 { $game }에서 빠졌어요.
room-ended-meanwhile = 접속이 끊긴 사이에 { $game }이(가) 끝났어요.
room-idle = { $player } 님이 자리를 비웠어요. 오래 기다리지 않고 진행할게요.
room-not-at-play = { $name } 님은 지금 게임을 하고 있지 않아요.
room-name-needed = 명령어 뒤에 플레이어 이름을 적어 주세요.
room-kicked = { $player } 님이 방에서 추방됐어요.
room-you-were-kicked = { $game } 방에서 추방됐어요.
room-kept-out = 추방된 방에는 다시 들어갈 수 없어요.
room-kick-yourself = 자기 자신은 추방할 수 없어요. 나가기를 써 주세요.
idle-you = 자리 비움으로 표시했어요. 게임은 그대로 진행돼요. 마우스를 움직이면 돌아와요.
idle-you-back = 돌아오셨네요! 자리 비움 표시를 지웠어요.
idle-warning = 자리에 계세요? { $seconds }초 안에 마우스를 움직이지 않으면 자리 비움으로 표시돼요.
idle-warned = { $player } 님이 { $seconds }초 안에 움직이지 않으면 자리 비움으로 표시할게요.
idle-has-moved = { $player } 님은 방금 움직였어요. 자리를 비운 게 아니에요.

## 다른 사람에게 게임 열어 주기

help-open = 다른 플레이어에게 게임을 열어 줍니다. 게임, 이름(또는 @a), 옵션 순서로 적습니다.
open-usage = 게임과 플레이어를 적어 주세요. 예: { $command } 오목 Ann,Bo
open-selector = { $selector }은(는) 쓸 수 없어요. 이름이나 @a를 적어 주세요. 플레이어는 @s도 쓸 수 있어요.
open-not-online = { $name } 님은 접속해 있지 않아요.
open-done = { $game }을(를) 열었어요.

## 보상

rewards-used-up = 하루에 받을 수 있는 보상을 다 받아서 이번 판에는 보상이 없어요.
rewards-no-place = ‘1: …’, ‘2-3: …’, ‘모두: …’처럼 순위와 쌍점(:)으로 시작해야 해요.
rewards-not-one-line = 쌍점 뒤에는 명령어 하나를 한 줄로 적어 주세요.
rewards-unknown-placeholder = 마당이 모르는 자리 표시자가 있어요. 이것만 쓸 수 있어요: { $known }
