quiz-name = 음악퀴즈
quiz-name-with = { $songs }곡 음악퀴즈
quiz-usage = /음악퀴즈 뒤에는 곡 수(1~{ $most })나 참여, 시작, 건너뛰기, 나가기, 중단을 쓸 수 있어요.
help-quiz = 음악퀴즈 방을 엽니다. 노래를 듣고 누구보다 먼저 제목을 맞혀 보세요.
help-quiz-skip = 이 곡을 건너뛰자고 제안합니다. 끄덕여도 돼요.
quiz-intro = 노래를 듣고 채팅에 제목을 쓰세요. 빨리 맞힐수록 점수가 높고, 정답은 다른 사람에게 보이지 않아요. 소리 크기는 설정의 ‘주크박스/소리 블록’으로 조절해요.

## 준비

quiz-bar-preparing = 노래를 준비하는 중…
quiz-bar-cutting = 노래를 준비하는 중: { $done }/{ $total }곡
quiz-bar-loading = 리소스 팩을 받는 중: { $players }
quiz-cannot-start = 퀴즈를 시작할 수 없어요. { $reason }
quiz-pack-declined = 리소스 팩을 거절했어요. 받으려면 서버 목록의 ‘수정’에서 서버 리소스 팩을 ‘사용’으로 바꾸고 다시 접속하세요.
quiz-pack-failed = 리소스 팩을 내려받지 못했어요. 관리자가 /마당 점검으로 원인을 볼 수 있어요.
quiz-pack-late = 리소스 팩을 아직 다 받지 못해서 먼저 시작할게요.
quiz-pack-hints-only = 지금은 노래가 들리지 않지만 힌트를 보고 맞힐 수 있어요.
quiz-pack-mod-instead = 노래는 모드로 대신 들려 드릴게요.
quiz-pack-mod-may = 모드로 노래를 틀어 볼게요. 들리지 않으면 힌트를 보고 맞혀 주세요.
quiz-pack-arrived = 리소스 팩을 다 받았어요. 다음 곡부터 들려요.
quiz-cannot-hear = { $player } 님은 리소스 팩이 없어서 아직 노래를 듣지 못해요.

## 문제

quiz-title-round = ♪ { $round } / { $rounds }
quiz-subtitle-round = 채팅에 제목을 쓰세요
quiz-round = { $round }번 문제! (전체 { $rounds }곡) { $skip }
quiz-round-double = { $round }번 문제! (전체 { $rounds }곡) 마지막 곡은 점수가 두 배예요! { $skip }
quiz-bar = ♪ { $round }/{ $rounds } · { $hint } · { $points }점
quiz-bar-no-hint = 이 노래의 제목은?
quiz-bar-solved = ♪ { $round }/{ $rounds } · 맞혔어요!
quiz-hint = 힌트: { $hint }
quiz-by = { $title } — { $artist }
quiz-close = 아까워요! 오타가 없는지 보고 제목만 써 주세요. 방금 쓴 말은 아무도 못 봤어요.
quiz-one-title = 제목은 한 번에 하나만 써 주세요. 방금 쓴 말은 아무도 못 봤어요.
quiz-too-fast = 제목을 너무 많이 연달아 써서 방금 쓴 답은 인정되지 않았어요. { $seconds }초 뒤에 다시 써 주세요.
quiz-no-spoilers = 이미 맞힌 곡이에요. 방금 쓴 말은 아무도 못 봤어요.
quiz-solved-first = { $player } 님이 { $seconds }초 만에 가장 먼저 정답! +{ $points }
quiz-solved = { $player } 님도 { $seconds }초 만에 정답! +{ $points }
quiz-skip-button = 건너뛰기
quiz-skip-question = 이 곡을 건너뛸까요?
quiz-skip-once = 이 곡은 이미 건너뛰자고 제안했어요.
quiz-skipped = 이 곡은 건너뛸게요.
quiz-not-skipped = 계속 들을게요.
quiz-nothing-to-skip = 지금은 건너뛸 곡이 없어요.
quiz-answer = 정답: { $answer }
quiz-leaders = 현재 점수: { $leaders }
quiz-bar-standing = 지금 { $place }위, { $points }점

## 끝

quiz-ranking = 최종 순위
quiz-rank = { $place }위 { $player }: { $points } { $record }
quiz-points = { $points }점
quiz-record = ({ $songs }곡 중 { $named }곡 정답)
quiz-title-over = 퀴즈 끝!
quiz-title-tie = 공동 우승!
quiz-subtitle-winner = { $points }점으로 우승!
quiz-subtitle-nobody = 아무도 맞히지 못했어요
quiz-again = 수고했어요! { $again }

## quiz.csv

quiz-list-no-header = ‘파일’과 ‘제목’ 열이 있는 머리글이 없어요. 노래 목록 위에 이 줄을 넣어 주세요: 파일,제목,가수,정답,시작,길이
quiz-list-column-twice = { $line }번째 줄의 머리글에 ‘{ $name }’ 열이 두 번 나와요. 하나는 이름을 바꾸거나 지워 주세요.
quiz-list-open-quote = 여기서 연 큰따옴표가 닫히지 않아 아래 줄들도 읽지 못했어요.
quiz-list-too-many-cells = 칸이 열보다 많아요. 쉼표가 든 제목은 "큰따옴표"로 감싸고, 정답 사이에는 |를 써 주세요.
quiz-list-no-file = 파일 이름이 없어요.
quiz-list-no-title = 제목이 없어요.
quiz-list-long-name = 제목, 가수, 정답은 { $most }자까지 쓸 수 있어요.
quiz-list-bad-time = 시간을 읽을 수 없어요: ‘{ $time }’. 90이나 1:30처럼 써 주세요.
quiz-list-bad-length = 길이는 0초보다 길고 { $most }초 이하여야 해요: ‘{ $length }’

## 노래 목록

help-songs = 퀴즈의 노래를 미리 준비합니다. ‘내보내기’를 붙이면 다른 곳에 올릴 파일도 만들어요.
songs-usage = /마당 노래 또는 /마당 노래 내보내기를 입력하세요.
songs-ready = { $count }곡을 준비했어요. 리소스 팩은 { $size }MB예요.
songs-exported = 마당 폴더의 { $folder }에 파일을 넣었어요. 모두 웹의 한 폴더에 올리고, 그 주소를 media.public-url에 적은 뒤 /마당 새로고침을 입력하세요. 목록을 고치면 다시 내보내야 해요.
songs-file = { $file }: { $cause }
songs-line = { $line }번째 줄: { $cause }
songs-empty = 목록에 노래가 없어요.
songs-none-playable = 틀 수 있는 노래가 없어요. { $first }
songs-no-such-number = quiz.csv에 { $number }번 노래가 없어요.
songs-pack-full = 리소스 팩이 마인크래프트의 한도에 닿아서 여기부터는 넣지 못했어요.
doctor-songs = 퀴즈: quiz.csv의 { $total }곡 중 { $count }곡을 틀 수 있어요.
doctor-songs-problem = 퀴즈: { $cause }
doctor-songs-more = 퀴즈: 이런 줄이 { $count }개 더 있어요. madang check quiz.csv로 모두 볼 수 있어요.
