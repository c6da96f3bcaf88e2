ysc-name = 양세찬 게임
help-ysc = 양세찬 게임 방을 열어요. 친구들이 정해 준 내 제시어를 맞혀 보세요.
help-ysc-suggest = 채팅에 [제안]을 쓰듯 제시어를 제안해요.
help-ysc-words = 내 것만 빼고 모두의 제시어를 보여 줘요.
help-ysc-guess = 내 차례에 정답을 외치겠다고 알려요.
help-ysc-pass = 끄덕이지 않고 내 차례를 넘겨요.
help-ysc-giveup = 맞히기를 포기하고 제시어를 확인해요. 투표는 계속해요.
ysc-intro = 게임 시작! 나만 모르는 제시어를 하나씩 받아요. 말로 질문해서 먼저 맞혀 보세요. 투표는 고갯짓으로 해요. 두 번 끄덕이면 찬성, 좌우로 두 번 저으면 반대예요.
ysc-waiting = 돌아올 사람을 기다리는 중
ysc-chat-tag = [방]
ysc-rejoined-too-often = 방금 이 게임에서 나갔어요. 조금 뒤에 다시 참여해 주세요.

## 방식과 주제

ysc-name-quick = 스피드 양세찬 게임
ysc-name-with-topic = { $game } { $topic } 편
ysc-option-mode = 방식
ysc-mode-classic = 친구들이 정하기
ysc-mode-quick = 스피드
ysc-option-topic = 주제
ysc-topic-anything = 자유 주제
ysc-topic-celebrities = 연예인
ysc-topic-characters = 캐릭터
ysc-topic-athletes = 운동선수
ysc-topic-history = 역사 인물
ysc-topic-tales = 옛이야기
ysc-topic-minecraft = 마인크래프트
ysc-topic-animals = 동물
ysc-topic-food = 음식
ysc-topic-things = 사물
ysc-topic-jobs = 직업
ysc-topic-places = 장소
ysc-topic-server = 우리 서버
ysc-not-a-choice = ‘{ $word }’은(는) 고를 수 없어요. 이 중에서 골라 주세요: { $choices }, 목록=이름
ysc-topic = 이번 판은 ‘{ $topic }’을(를) 주제로 해요.
ysc-no-lists = 이 서버에는 따로 만든 제시어 목록이 없어서 자유 주제로 할게요.
ysc-no-such-list = 그런 목록이 없어서 자유 주제로 할게요. 이 서버에 있는 목록: { $lists }
ysc-words = 모두의 제시어 — { $words }
ysc-words-later = 이번 차례가 끝나면 제시어를 볼 수 있어요.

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
ysc-why-no-permission = 그 음성 채널에서는 봇에게 헤드셋 음소거 권한이 없어요.
ysc-why-unreachable = 헤드셋 음소거가 됐는지 디스코드에서 응답이 없어요.
ysc-why-no-record = 데이터베이스에 기록할 수 없어서 헤드셋 음소거를 하지 않았어요.
ysc-why-lifted = 헤드셋 음소거가 풀려서 { $target } 님에게 소리가 들려요.
ysc-deaf-after-all = 이제 디스코드에서 { $target } 님의 헤드셋이 음소거됐어요.
ysc-why-not-linked-yours = 디스코드 계정이 연동되어 있지 않아요.
ysc-why-not-member-yours = 이 서버의 디스코드에 들어와 있지 않아요.
ysc-why-not-in-voice-yours = 음성 채널에 들어와 있지 않아요.
ysc-why-lifted-yours = 헤드셋 음소거가 풀렸어요.
ysc-deaf-after-all-yours = 이제 디스코드에서 헤드셋이 음소거됐어요.
ysc-headset-on = 비밀 회의가 끝났어요. 헤드셋을 다시 써 주세요.
ysc-moved = { $target } 님이 음성 채널을 옮겼어요. 여전히 듣지 못해요.
ysc-talk-cancelled = 제시어 얘기는 멈춰 주세요! 이제 { $target } 님에게 들려요.
ysc-title-deaf = 쉿, 비밀 회의 중!
ysc-title-headset = 헤드셋을 벗어요!
ysc-subtitle-choosing = 친구들이 내 제시어를 정하고 있어요
ysc-bar-deafening = { $target } 님의 헤드셋을 음소거하는 중…
ysc-bar-choosing = { $target } 님의 제시어를 정하는 중
ysc-bar-deafening-yours = 헤드셋을 음소거하는 중…
ysc-bar-choosing-yours = 내 제시어를 기다리는 중
ysc-proposed-yours = ‘{ $word }’을(를) 제안했어요.
ysc-repeat = { $player } 님의 제시어와 겹쳐요. 본인이 눈치채지 않게 말없이 투표해 주세요.
ysc-proposed = { $player } 님이 ‘{ $word }’을(를) 제안했어요.
ysc-word-question = ‘{ $word }’(으)로 할까요?
ysc-word-rejected = ‘{ $word }’은(는) 부결됐어요. 다른 제시어를 제안해 주세요.
ysc-word-undecided = ‘{ $word }’은(는) 결론이 나지 않았어요. 다시 제안해 주세요.
ysc-hurry = { $seconds }초 안에 정하지 못하면 제시어를 대신 뽑을게요.
ysc-out-of-time = 시간이 다 돼서 제시어를 대신 뽑았어요.
ysc-chosen = { $target } 님의 제시어를 ‘{ $word }’(으)로 정했어요.
ysc-chosen-yours = 내 제시어가 정해졌어요. 이제 다시 들어도 돼요.
ysc-chosen-headset = 내 제시어가 정해졌어요. 헤드셋을 다시 써 주세요.
ysc-drawn-yours = 모두 자리 비움이라 제시어를 대신 뽑았어요.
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
ysc-bar-turn-yours = 내가 질문할 차례
ysc-nod-too-early = 차례가 방금 시작됐어요. 넘기려면 다시 끄덕여 주세요.
ysc-passed = { $target } 님이 차례를 넘겼어요.
ysc-passed-yours = 차례를 넘겼어요.
ysc-timed-out = 시간이 지나 { $target } 님의 차례가 넘어갔어요. (연속 { $count }/{ $most }번)
ysc-timed-out-yours = 시간이 지나 차례가 넘어갔어요. (연속 { $count }/{ $most }번)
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
ysc-wrong = 땡! { $target } 님, 다음 차례를 노려 보세요.
ysc-answer-undecided = 결론이 나지 않았어요. { $target } 님이 질문을 이어 가요.
ysc-answer-undecided-yours = 결론이 나지 않았어요. 질문을 이어 가세요.

## 끝

ysc-gave-up = { $player } 님이 포기했어요. 투표에는 계속 참여해요.
ysc-gave-up-yours = 포기했어요. 투표에는 계속 참여해 주세요.
ysc-your-word = 내 제시어는 ‘{ $word }’이었(였)어요.
ysc-revealed = { $player }: { $word }
ysc-no-word = 제시어 없음
ysc-ranking = 최종 순위
ysc-rank = { $place }위 { $player }: { $word } { $record }
ysc-rank-gave-up = – { $player }(포기): { $word } { $record }
ysc-rank-left = – { $player }(나감): { $word } { $record }
ysc-record = (차례 { $turns }번, 오답 { $wrong }번)
ysc-again = 수고했어요! { $again }

## 운영자의 목록

ysc-list-mistake = { $file } { $line }번째 줄: { $cause }
ysc-list-no-header = 칸이 여러 개인데 머리글이 없어요. 한 줄에 제시어를 하나씩 쓰거나(쉼표가 들어가면 큰따옴표로 묶어요), 첫 줄에 제시어,영어,별명이라고 써 주세요
ysc-list-too-many-cells = 머리글보다 칸이 많아요. 별명 사이에는 |를 쓰고, 쉼표가 든 이름은 큰따옴표로 묶어 주세요
ysc-list-open-quote = 큰따옴표가 닫히지 않았어요
ysc-list-no-word = 제시어 칸이 비어 있어요
ysc-list-bad-word = 제시어와 별명은 1자부터 { $most }자까지 쓸 수 있어요
ysc-list-too-many-aliases = 별명은 제시어 하나에 { $most }개까지 쓸 수 있어요
ysc-list-too-many = 제시어는 모든 목록을 합쳐 { $most }개까지 쓸 수 있어요

## 규칙 안내

ysc-guide-goal-title = 나는 누구일까요?
ysc-guide-goal-text = 모두가 인물이나 캐릭터, 사물 같은 제시어를 하나씩 받아요. 내 제시어는 나만 몰라요. 디스코드에서 친구들에게 질문해서 누구보다 먼저 맞혀 보세요.
ysc-guide-choosing-title = 제시어 정하기
ysc-guide-choosing-text = 한 명씩 돌아가며 디스코드에서 헤드셋이 음소거돼요. 그동안 나머지는 상의한 뒤 채팅에 [제안] 산타처럼 쓰고, 끄덕여서 찬성해요.
    바로 시작하려면 /양세찬게임 스피드로 제시어를 한 번에 나눠 받아요. 주제도 고를 수 있어요: /양세찬게임 스피드 캐릭터
ysc-guide-asking-title = 내 차례에 질문하기
ysc-guide-asking-text = 내 차례가 되면 친구들 화면에 내 제시어가 떠요. 예, 아니요로 답할 수 있는 질문을 한 뒤, 두 번 끄덕여서 차례를 넘겨요.
    친구들의 제시어는 /양세찬게임 제시어로 다시 볼 수 있어요. 입 밖에 내지 않게 조심하세요!
ysc-guide-judging-title = 정답 외치기
ysc-guide-judging-text = 알겠으면 내 차례에 /정답을 치고 외치세요. 친구들은 맞으면 끄덕이고 틀리면 도리도리해요. 틀려도 차례만 넘어가요.
    먼저 맞힌 순서대로 순위가 정해져요. 도저히 모르겠으면 /양세찬게임 포기
ysc-guide-cover-left = 엘사
ysc-guide-cover-right = 짱구
ysc-guide-word-1 = 세종대왕
ysc-guide-word-2 = 신데렐라
ysc-guide-word-3 = 산타
ysc-guide-who = 나는 누구지?
ysc-guide-deaf = 헤드셋 음소거
ysc-guide-proposal = [제안] 산타
ysc-guide-agreed = 좋아!
ysc-guide-question = 나 수염 있어?
ysc-guide-answer-1 = 응!
ysc-guide-answer-2 = 엄청 많아!
ysc-guide-shout = 정답, 산타!
ysc-guide-nod = 맞으면 끄덕끄덕
ysc-guide-shake = 틀리면 도리도리
