ysc-name = 양세찬 게임
help-ysc = 양세찬 게임 방을 엽니다. 친구들이 정해 준 내 제시어를 맞혀 보세요.
help-ysc-guess = 내 차례에 정답을 외치겠다고 알립니다.
help-ysc-pass = 끄덕이지 않고 내 차례를 넘깁니다.
help-ysc-giveup = 맞히기를 포기하고 제시어를 확인합니다. 투표는 계속해요.
ysc-intro = 게임 시작! 나만 모르는 제시어를 하나씩 받아요. 말로 질문해서 먼저 맞혀 보세요. 투표는 고갯짓으로 해요. 두 번 끄덕이면 찬성, 좌우로 두 번 저으면 반대예요.
ysc-waiting = 접속이 끊긴 사람을 기다리는 중
ysc-chat-tag = [방]

## 제시어 정하기

ysc-tag = [제안]
ysc-choosing = { $target } 님의 제시어를 정할 차례예요. 아직 말하지 마세요!
ysc-choosing-yours = 친구들이 내 제시어를 정하는 중이에요.
ysc-talk = 이제 { $target } 님은 듣지 못해요. 상의한 뒤 채팅에 이렇게 써 주세요: { $tag } 산타
ysc-talk-headset = { $target } 님이 헤드셋을 벗으면, 상의한 뒤 채팅에 이렇게 써 주세요: { $tag } 산타
ysc-headset = { $why } { $target } 님, 헤드셋을 벗어 주세요!
ysc-why-no-discord = 이 서버에는 디스코드 봇이 없어요.
ysc-why-not-linked = { $target } 님은 디스코드 계정을 연동하지 않았어요.
ysc-why-not-member = { $target } 님이 이 서버의 디스코드에 없어요.
ysc-why-not-in-voice = { $target } 님이 음성 채널에 없어요.
ysc-why-no-permission = 그 음성 채널에서는 봇에게 귀를 막을 권한이 없어요.
ysc-why-unreachable = 디스코드에서 귀를 막았다는 응답이 오지 않았어요.
ysc-why-no-record = 데이터베이스에 기록할 수 없어서 귀를 막지 않았어요.
ysc-why-lifted = 귀 막기가 풀려서 { $target } 님에게 소리가 들려요.
ysc-deaf-after-all = 이제 디스코드에서 { $target } 님의 귀를 막았어요.
ysc-moved = { $target } 님이 음성 채널을 옮겼어요. 귀는 계속 막혀 있어요.
ysc-talk-cancelled = 제시어 얘기는 멈춰 주세요! 이제 { $target } 님에게 들려요.
ysc-title-deaf = 쉿, 비밀 회의 중!
ysc-title-headset = 헤드셋을 벗어요!
ysc-subtitle-choosing = 친구들이 내 제시어를 정하고 있어요
ysc-bar-deafening = { $target } 님의 귀를 막는 중…
ysc-bar-choosing = { $target } 님의 제시어를 정하는 중
ysc-proposed = { $player } 님이 ‘{ $word }’을(를) 제안했어요.
ysc-word-question = ‘{ $word }’(으)로 할까요?
ysc-word-rejected = ‘{ $word }’은(는) 부결됐어요. 다른 제시어를 제안해 주세요.
ysc-word-undecided = ‘{ $word }’은(는) 결론이 나지 않았어요. 다시 제안해 주세요.
ysc-hurry = { $seconds }초 안에 정하지 못하면 제시어를 대신 뽑을게요.
ysc-out-of-time = 시간이 다 돼서 제시어를 대신 뽑았어요.
ysc-chosen = { $target } 님의 제시어는 ‘{ $word }’입니다.
ysc-chosen-yours = 내 제시어가 정해졌어요. 이제 다시 들어도 돼요.
ysc-chosen-headset = 내 제시어가 정해졌어요. 헤드셋을 다시 써 주세요.
ysc-no-proposals-now = 지금은 제시어를 정하는 시간이 아니에요. 방금 쓴 말은 아무에게도 보내지 않았어요.
ysc-target-cannot-propose = 내 제시어는 내가 제안할 수 없어요.
ysc-not-deaf-yet = 잠깐만요. 아직 { $target } 님에게 들릴 수 있어요.
ysc-ballot-open = 다른 제시어를 놓고 투표하는 중이에요. 끝난 뒤에 제안해 주세요.
ysc-word-empty = 뒤에 제시어를 써 주세요. 예: [제안] 세종대왕
ysc-word-too-long = 제시어는 { $most }자까지 쓸 수 있어요.

## 차례

ysc-turns-begin = 제시어가 정해졌어요. 이제 질문할 시간!
ysc-turn = { $target } 님의 { $turn ->
        [1] 첫 번째
        [2] 두 번째
        [3] 세 번째
        [4] 네 번째
       *[other] { $turn }번째
    } 차례예요. 질문에 말로 답해 주세요.
ysc-turn-yours = 내 차례예요! 질문한 뒤 끄덕이면 차례가 넘어가요. 알겠으면 누르고 외치세요. { $guess } { $pass }
ysc-guess-button = 정답!
ysc-pass-button = 넘기기
ysc-subtitle-word = { $target } 님의 제시어
ysc-subtitle-yours = 질문한 뒤 끄덕여서 넘기거나 /정답
ysc-bar-turn = { $target } 님이 질문하는 중
ysc-nod-too-early = 차례가 방금 시작됐어요. 넘기려면 다시 끄덕여 주세요.
ysc-passed = { $target } 님이 차례를 넘겼어요.
ysc-timed-out = 시간이 지나 { $target } 님의 차례가 넘어갔어요. (연속 { $count }/{ $most }번)
ysc-still-choosing = 아직 제시어를 정하는 중이에요.
ysc-not-your-turn = 내 차례가 아니에요.
ysc-being-judged = 친구들이 정답인지 투표하는 중이에요.
ysc-not-guessing = 더 맞힐 제시어가 없어요.

## 판정

ysc-shout = 지금 정답을 외치세요!
ysc-subtitle-shouting = { $target } 님이 정답을 외칩니다! 모두 주목해주세요!
ysc-answer-question = { $target } 님의 답을 정답으로 인정할까요?
ysc-bar-judging = 친구들이 정답인지 투표하는 중
ysc-succeeded = { $target } 님 정답! 제시어는 ‘{ $word }’이었(였)어요.
ysc-wrong = 땡! { $target } 님의 차례가 끝났어요.
ysc-answer-undecided = 결론이 나지 않았어요. { $target } 님은 질문을 이어 가세요.

## 끝

ysc-gave-up = { $player } 님이 포기했어요. 투표에는 계속 참여해요.
ysc-your-word = 내 제시어는 ‘{ $word }’이었(였)어요.
ysc-revealed = { $player }: { $word }
ysc-no-word = 제시어 없음
ysc-ranking = 최종 순위
ysc-rank = { $place }위 { $player }: { $word } { $record }
ysc-rank-gave-up = – { $player }(포기): { $word } { $record }
ysc-rank-left = – { $player }(나감): { $word } { $record }
ysc-record = (차례 { $turns }번, 오답 { $wrong }번)
ysc-again = 수고했어요! { $again }
