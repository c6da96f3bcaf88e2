table-not-a-choice = ‘{ $word }’은(는) 고를 수 없어요. 이 중에서 골라 주세요: { $choices }
table-not-in-range = { $option }에는 { $min }부터 { $max }까지의 숫자를 써 주세요.
table-seats = 이 방식은 { $min }명부터 { $max }명까지 할 수 있어요.
table-needs-value = { $option }= 뒤에 값을 적어 주세요: { $values }
table-too-many = 이 방식은 { $most }명까지 앉을 수 있어요.
table-over = 이미 끝난 게임이에요.
table-not-your-turn = 내 차례가 아니에요.
table-name = { $game }({ $choices })
table-count-bots = { $count ->
        [0] 없음
       *[other] 봇 { $count }명
    }
table-count-seat = 방장 { $count }번 자리
table-count-clock = { $count ->
        [0] 없음
       *[other] { $count }분
    }
table-count-turn = { $count ->
        [0] 없음
       *[other] 차례마다 { $count }초
    }
table-count-increment = { $count ->
        [0] 없음
       *[other] 둘 때마다 +{ $count }초
    }
table-no-limit = 시간 무제한
table-menu-mode = 방식
table-menu-bots = 봇
table-menu-clock = 제한 시간
table-menu-turn = 차례 시간
table-menu-increment = 추가 시간
table-modes = 방식: { $modes }
table-options = 설정: { $options }
table-option-bots = 함께 앉을 봇의 수
table-option-seat = 내 자리. 1번이 먼저 둬요.
table-option-turn = 차례마다 주는 시간(초). 이 시간을 넘겨야 제한 시간이 줄어요.
table-option-clock = 각자의 제한 시간(분). 0이고 차례 시간도 없으면 무제한이에요.
table-option-increment = 한 수 둘 때마다 제한 시간에 더해 주는 시간(초)
table-start-alone = 혼자 시작하면 빈자리에는 봇이 앉아요.
table-bot = 봇 { $number }
table-begun = { $game } 시작! 참가자는 { $players }.
table-how-to-click = 화면을 보고 클릭하거나 { $command } 명령어로 입력하세요
table-how-to-type = 내 차례에 { $command } 명령어로 입력하세요.
table-chat-on = 이제 진행 상황과 버튼이 채팅에도 나와요. 끄려면 { $command } 명령어를 다시 입력하세요.
table-chat-off = 이제 화면이 없을 때만 진행 상황과 버튼이 채팅에 나와요.
table-mark-left = 나감
table-mark-withdrawn = 기권
table-mark-idle = 자리 비움
table-idle-warning = 이 게임은 대신 두어 주지 않아요. 내 차례에 { $seconds }초 안에 돌아오지 않으면 져요.
table-mark-offline = 접속 끊김
table-watching = 관전 중
table-your-move = 내 차례
table-their-move = { $player } 차례
table-waiting = { $player } 님이 돌아오기를 기다리고 있어요
table-stop-later = 아직 아무도 돌아오지 않았어요. { $seconds }초 뒤에는 패배 없이 중단할 수 있어요.
table-no-seat = 이번 판에는 자리가 없어요.
table-nothing-there = 거기에는 고를 것이 없어요.
table-which-move = 둘 수를 함께 적어 주세요. 예: { $moves }
table-no-button = { $count ->
        [0] 지금은 누를 버튼이 없어요.
       *[other] 버튼 번호를 1부터 { $count }까지 중에서 적어 주세요.
    }
table-played-for = { $player } 님의 시간이 다 되어 자동으로 넘겼어요.
table-played-for-you = 시간이 다 되어 내 차례를 자동으로 넘겼어요.
table-button-disabled = 지금은 누를 수 없는 버튼이에요.
table-answered = 이미 선택했어요.
table-too-soon = 잠깐 기다렸다가 다시 해 주세요.
table-chat-closed = 지금은 채팅을 할 수 없어서 아무에게도 보이지 않았어요.
table-private-chat = [비밀]
table-taken-over = { $player } 님의 자리는 봇이 이어받아요.
table-taken-over-you = 이번 판에서 빠졌어요. 내 자리는 봇이 이어받아요.
table-played-out = { $player } 님의 자리는 이제부터 자동으로 진행돼요.
table-played-out-you = 이번 판에서 빠졌어요. 내 자리는 자동으로 진행돼요.
table-no-offer-now = 차례가 진행 중일 때만 제안할 수 있어요.
table-undo = 무르기
table-draw = 무승부
table-resign = 기권
table-resign-sure = 정말?
table-resign-again = 한 번 더 누르면 기권해요.
table-rematch = 재대결
table-leave = 나가기
table-undo-question = { $player } 님이 한 수 물러 달래요. 물러 줄까요?
table-draw-question = { $player } 님이 무승부를 제안했어요. 받을까요?
table-rematch-question = { $player } 님이 한 판 더 하자고 해요. 할까요?
table-offered = 상대에게 물어봤어요. 답을 기다려 주세요.
table-offer-open = 아직 답을 기다리는 제안이 있어요.
table-offered-already = 다음 수를 둔 뒤에 다시 물어볼 수 있어요.
table-rematch-refused = 재대결을 이미 거절당했어요. 상대가 먼저 신청할 수는 있어요.
table-declined = { $player } 님의 제안은 받아들여지지 않았어요.
table-declined-you = 상대가 제안을 받아들이지 않았어요.
table-undone = { $player } 님이 한 수 물렀어요.
table-undone-you = 한 수 물렀어요.
table-nothing-to-undo = 무를 수 있는 수가 없어요.
table-bot-plays-on = 봇은 끝까지 두고 싶대요.
table-not-over = 아직 게임이 끝나지 않았어요.
table-already-out = 이미 이번 판에서 빠졌어요. { $leave }
table-resigned = { $player } 기권
table-resigned-you = 기권했어요.
table-left = { $player } 퇴장
table-out-of-time = { $player } 시간 초과
table-out-of-time-you = 시간을 다 썼어요.
table-stayed-idle = { $player } 자리 비움
table-stayed-idle-you = 자리를 너무 오래 비웠어요.
table-agreed = 서로 합의
table-cut-short = 중단된 시점의 순위
table-unranked-short = (너무 짧은 판이라 /마당 순위에는 반영되지 않아요)
table-unranked-bots = (봇이 낀 판이라 /마당 순위에는 반영되지 않아요)
table-won = { $players } 승리!
table-team-won = { $team } 승리! ({ $players })
table-drawn = 비겼어요.
table-result = { $headline } { $reason }
table-missed-result = 하던 { $game }이(가) 끝났어요. { $result }
table-place = { $place }위 { $player }
table-copy = { $format } 복사
table-copy-moves = 기보 복사
table-cleared = 판을 치웠어요.
help-table-move = 보드게임이나 카드 게임에서 둘 수를 직접 입력합니다.
