quiz-name = 음악퀴즈
quiz-name-chosen = { $choices } 음악퀴즈
quiz-usage = /음악퀴즈 뒤에는 곡 수(1~{ $most }), 주제, 그리고 전주, 가수, 팀(또는 팀=3, 팀=4)을 쓸 수 있어요.
help-quiz = 음악퀴즈 방을 엽니다. 노래를 듣고 누구보다 먼저 제목을 맞혀 보세요.
help-quiz-skip = 이 곡을 건너뛰자고 제안합니다. 끄덕여도 돼요.
quiz-intro = 노래를 듣고 채팅에 제목을 쓰세요. 빨리 맞힐수록 점수가 높고, 정답은 다른 사람에게 보이지 않아요. 소리 크기는 설정의 ‘주크박스/소리 블록’으로 조절해요.
quiz-rule-intro = 노래의 첫 1초만 들려 드려요. 힌트가 나올 때마다 다시 들을 수 있어요.
quiz-rule-artist = 가수를 맞히면 2점을 더 받아요. 제목과 가수는 한 줄에 하나씩 써 주세요.
quiz-rule-teams = 팀에서 한 사람만 맞히면 돼요. 점수는 곡마다 한 번씩 받아요.
quiz-team = { $team }: { $players }
quiz-your-team = { $team }에 들어갔어요.
quiz-team-red = 빨강 팀
quiz-team-blue = 파랑 팀
quiz-team-green = 초록 팀
quiz-team-yellow = 노랑 팀

## 고르기

quiz-songs = { $songs }곡
quiz-teams = { $teams }팀 대항
quiz-with-intro = 전주 1초
quiz-with-artist = 가수 맞히기
quiz-no-such-theme = ‘{ $theme }’ 주제의 노래가 없어요. 있는 주제: { $themes }.
quiz-no-themes = ‘{ $theme }’ 주제의 노래가 없어요. 이 서버에는 주제가 따로 없어요.
quiz-theme-again = 시작할 때 폴더를 다시 찾아볼게요. 모든 노래로 하려면 /음악퀴즈 전체를 입력하세요.
quiz-menu-songs = 곡 수
quiz-menu-usual = 기본
quiz-menu-theme = 주제
quiz-menu-all = 전체
quiz-menu-intro = 듣는 부분
quiz-menu-stretch = 한 대목
quiz-menu-second = 전주 1초
quiz-menu-artist = 맞힐 것
quiz-menu-title = 제목
quiz-menu-both = 제목과 가수
quiz-menu-teams = 팀
quiz-menu-no-teams = 개인전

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
quiz-bar-artist = ♪ { $round }/{ $rounds } · 이제 가수는? · { $points }점
quiz-bar-watching = ♪ { $round }/{ $rounds } · { $hint } · 구경 중
quiz-from-next-song = 다음 곡부터 함께해요.
quiz-next-song = 다음 곡부터 맞힐 수 있어요. 방금 쓴 말은 아무도 못 봤어요.
quiz-sidebar = 음악퀴즈 { $round }/{ $rounds }
quiz-hint = 힌트: { $hint }
quiz-by = { $title } — { $artist }
quiz-close = 아까워요! 오타가 없는지 보고 제목만 써 주세요. 방금 쓴 말은 아무도 못 봤어요.
quiz-close-artist = 아까워요! 오타가 없는지 보고 가수 이름만 써 주세요. 방금 쓴 말은 아무도 못 봤어요.
quiz-one-title = 제목은 한 번에 하나만 써 주세요. 방금 쓴 말은 아무도 못 봤어요.
quiz-too-fast = 제목을 너무 많이 연달아 써서 방금 쓴 답은 인정되지 않았어요. { $seconds }초 뒤에 다시 써 주세요.
quiz-no-spoilers = 이미 맞힌 곡이에요. 방금 쓴 말은 아무도 못 봤어요.
quiz-solved-first = { $player } 님이 { $seconds }초 만에 가장 먼저 정답! +{ $points }
quiz-solved = { $player } 님도 { $seconds }초 만에 정답! +{ $points }
quiz-solved-artist = { $player } 님이 가수를 맞혔어요! +{ $points }
quiz-skip-button = 건너뛰기
quiz-skip-question = 이 곡을 건너뛸까요?
quiz-skip-once = 이 곡은 이미 건너뛰자고 제안했어요.
quiz-skipped = 이 곡은 건너뛸게요.
quiz-not-skipped = 계속 들을게요.
quiz-nothing-to-skip = 지금은 건너뛸 곡이 없어요.
quiz-answer = 정답: { $answer }
quiz-leaders = 현재 점수: { $leaders }
quiz-bar-standing = 지금 { $place }위, { $points }점
quiz-bar-team-standing = { $team }은(는) 지금 { $place }위, { $points }점

## 끝

quiz-ranking = 최종 순위
quiz-rank = { $place }위 { $player }: { $points } { $record }
quiz-points = { $points }점
quiz-record = ({ $songs }곡 중 { $named }곡 정답)
quiz-team-record = ({ $players })
quiz-title-over = 퀴즈 끝!
quiz-title-tie = 공동 우승!
quiz-subtitle-winner = { $points }점으로 우승!
quiz-subtitle-nobody = 아무도 맞히지 못했어요
quiz-again = 수고했어요! { $again }

## 규칙 안내

quiz-guide-listen-title = 듣고 제목을 쓰세요
quiz-guide-listen-text = 노래의 한 대목이 나와요. 무슨 노래인지 알면 바로 채팅에 제목을 쓰세요. 정답은 아무에게도 보이지 않아서 한 곡을 여럿이 맞힐 수 있어요. 리소스 팩을 받겠냐고 물으면 수락해 주세요. 소리 크기는 설정의 ‘주크박스/소리 블록’으로 조절해요.
quiz-guide-hints-title = 빠를수록 점수가 높아요
quiz-guide-hints-text = 시간이 지나면 화면 위에 힌트가 세 번 나오고, 그때마다 점수가 내려가요. 가장 먼저 맞히면 2점을 더 받아요. 다섯 곡 이상이면 마지막 곡은 점수가 두 배예요. 아무도 모르는 노래는 고개를 끄덕여서 건너뛰자고 할 수 있어요.
quiz-guide-answers-title = 이렇게 써도 정답이에요
quiz-guide-answers-text = 한 줄에 제목 하나만 써 주세요. 띄어쓰기, 문장 부호, 한/영 키는 틀려도 괜찮고 괄호 안은 빼도 돼요. 아깝게 틀린 답은 아무도 못 보니 다시 써 보세요. 답을 네 번 연달아 쓰면 잠깐 기다려야 해요.
quiz-guide-modes-title = 이렇게도 즐겨 보세요
quiz-guide-modes-text = 게임 메뉴에서 고르거나 /음악퀴즈 뒤에 붙여 쓰세요. ‘팀’은 한 사람만 맞혀도 팀이 점수를 받아요. ‘가수’는 가수를 맞히면 2점을 더 받아요. ‘전주’는 노래의 첫 1초만 들려줘요. 노래에 주제가 있으면 하나를 고를 수도 있어요.
quiz-guide-song = 작은 별
quiz-guide-chat-talk = <Junho> 아, 이거 아는데
quiz-guide-chat-wrong = <Junho> 나비야
quiz-guide-right = 정답! 아무도 못 봐요.
quiz-guide-close = 아까워요! 아무도 못 봐요.
quiz-guide-wrong = 오답. 모두에게 보여요.

## quiz.csv

quiz-list-no-header = ‘파일’과 ‘제목’ 열이 있는 머리글이 없어요. 노래 목록 위에 이 줄을 넣어 주세요: 파일,제목,가수,정답,시작,길이
quiz-list-column-twice = { $line }번째 줄의 머리글에 ‘{ $name }’ 열이 두 번 나와요. 하나는 이름을 바꾸거나 지워 주세요.
quiz-list-open-quote = 여기서 연 큰따옴표가 닫히지 않아 그 뒤의 칸과 줄도 읽지 못했어요.
quiz-list-too-many-cells = 칸이 열보다 많아요. 쉼표가 든 제목은 "큰따옴표"로 감싸고, 정답 사이에는 |를 써 주세요.
quiz-list-no-file = 파일 이름이 없어요.
quiz-list-no-title = 제목이 없어요.
quiz-list-long-name = 제목, 가수, 정답은 { $most }자까지 쓸 수 있어요.
quiz-list-bad-time = 시간을 읽을 수 없어요: ‘{ $time }’. 90이나 1:30처럼 써 주세요.
quiz-list-bad-length = 길이는 0초보다 길고 { $most }초 이하여야 해요: ‘{ $length }’
quiz-list-bad-end = 끝은 시작보다 뒤여야 하고, 그 사이는 { $most }초 이하여야 해요: ‘{ $end }’
quiz-list-end-and-length = 시작, 끝, 길이가 서로 맞지 않아요. 끝과 길이 중 하나는 비워 주세요.
quiz-list-curly-quotes = 둥근 따옴표로는 쉼표가 든 칸을 묶을 수 없어요. "곧은 따옴표"를 써 주세요.
quiz-list-formula = 스프레드시트가 수식 오류(‘{ $cell }’)를 저장했어요. 앞에 작은따옴표를 붙여서 이름을 다시 적어 주세요.
quiz-list-misspelt = ‘{ $typed }’ 열은 읽지 않아요. ‘{ $name }’ 열이라면 이름을 고쳐 주세요.
quiz-list-track-durations = ‘{ $name }’ 열은 곡 전체의 길이로 보여서 읽지 않아요. 틀 길이라면 열 이름을 ‘clip length’로 바꿔 주세요.
quiz-list-above-header = 파일 이름이 있지만 머리글보다 위에 있어서 읽지 않는 줄이에요.
quiz-list-not-a-comment = 파일 이름이 있는 줄이라 노래로 틀어요. 빼려면 파일 이름 앞에 #을 붙여 주세요.
quiz-list-split-title = 제목을 ‘{ $title }’까지만 읽었어요. ‘{ $rest }’도 제목이라면 전체를 "큰따옴표"로 감싸 주세요.
quiz-list-decimal-time = 시작 위치를 { $time }초로 읽었어요. 분과 초는 1:30처럼 써 주세요.

## 노래 목록

help-songs = 퀴즈의 노래를 미리 준비합니다. ‘적기’는 새 파일을 목록에 넣고, ‘듣기’는 한 곡을 들려주고, ‘내보내기’는 다른 곳에 올릴 파일을 만들어요.
songs-usage = /마당 노래 뒤에는 적기, 내보내기, 또는 듣기와 번호나 제목을 쓸 수 있어요.
songs-ready = { $count }곡을 준비했어요. 소리는 모두 { $size }MB이고, 플레이어는 그 판에 필요한 곡만 받아요.
songs-exported = 마당 폴더의 { $folder }에 파일을 넣었어요. 모두 웹의 한 폴더에 올리고, 그 주소를 media.public-url에 적은 뒤 /마당 새로고침을 입력하세요. { $folder } 폴더는 지우지 말고, 노래가 바뀌면 다시 내보내 주세요.
songs-not-exported = 내보낸 파일에 없어서 ‘{ $file }’ 등 { $count }곡을 퀴즈에서 뺐어요. /마당 노래 내보내기를 입력하고 파일을 다시 올려 주세요. media.public-url이 media.port로 이어진다면 export 폴더를 지워 주세요.
songs-written = quiz.csv에 { $count }곡을 적었어요. 거기서 제목을 고치거나 다른 정답을 더할 수 있어요.
songs-nothing-to-write = quiz 폴더에서 틀 수 있는 파일은 모두 목록에 있어요.
songs-cannot-write = 마지막 줄 뒤에 적으면 읽을 수 없어서 quiz.csv를 그대로 두었어요. /마당 점검에 나오는 줄을 먼저 고쳐 주세요.
songs-play = { $number }번 { $song }, { $start }부터 { $seconds }초. { $listen }
songs-listen-button = 듣기
songs-audition = 노래 미리 듣기
songs-audition-loading = 리소스 팩을 받는 중…
songs-no-such-song = 제목이나 파일 이름에 ‘{ $name }’이(가) 들어간 노래가 없어요.
songs-too-many = quiz 폴더에 파일이 { $most }개보다 많아요. 나머지는 목록에 적어야 틀어요.
songs-no-list = 그런 파일이 없어요.
songs-file = { $file }: { $cause }
songs-line = { $line }번째 줄: { $cause }
songs-empty = 목록에도 폴더에도 노래가 없어요.
songs-none-playable = 틀 수 있는 노래가 없어요. { $first }
songs-no-such-number = { $number }번 노래가 없어요.
doctor-songs = 퀴즈: quiz.csv의 { $total }곡 중 { $count }곡을 틀 수 있어요.
doctor-songs-found = 퀴즈: 목록에 없는 파일 { $total }개 중 { $count }개를 틀 수 있어요. /마당 노래 적기로 quiz.csv에 넣을 수 있어요.
doctor-songs-themes = 퀴즈: 주제를 고를 수 있어요: { $themes }
doctor-songs-problem = 퀴즈: { $cause }
doctor-songs-more = 퀴즈: 이런 줄이 { $count }개 더 있어요. madang check quiz.csv로 모두 볼 수 있어요.
