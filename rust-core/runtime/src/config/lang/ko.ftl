## 설정 파일의 잘못

config-at-line = { $file } { $line }번째 줄: { $cause }
config-at-file = { $file }: { $cause }
config-unreadable = 파일을 읽을 수 없어요. 파일이 있는지, 너무 크지 않은지 확인하고 UTF-8 텍스트로 저장해 주세요. ({ $cause })
config-not-toml = 형식이 맞지 않아요({ $cause }). 한 줄에 `항목 = 값`을 하나씩, 항목마다 한 번만 적고, 글자는 곧은 "따옴표"로 감싸 주세요.
config-unit = `{ $key }` 값에는 단위를 붙이지 않아요. 60처럼 숫자만 적어 주세요.
config-unknown-key = `{ $key }` 항목은 없어요. 혹시 `{ $nearest }` 항목인가요?
config-no-such-key = 그런 항목은 없어요. 이 줄을 지워 주세요.
config-value = `{ $key }` { $cause }
config-variable = 이 환경 변수의 { $cause }
config-not-text = 값은 따옴표로 감싼 글자여야 해요.
config-not-flag = 값은 true나 false여야 해요.
config-not-number = 값은 { $min }부터 { $max }까지의 정수여야 해요.
config-not-choice = 값은 { $choices } 중 하나여야 해요.
config-not-list = 값은 ["하나", "둘"] 같은 목록이어야 해요.
config-bad-entry = 목록에는 1~{ $longest }자의 글자만 적을 수 있는데, { $number }번째 값이 그렇지 않아요.
config-not-games = 값은 ["포커", "섯다"] 같은 게임 목록이어야 해요.
config-unknown-game = 목록의 { $number }번째 값은 게임 이름이 아니에요. 혹시 "{ $nearest }"인가요? 적을 수 있는 게임: { $games }
config-bad-reward = 목록의 { $number }번째 명령어가 잘못됐어요. { $cause }
config-not-token = 값이 봇 토큰이 아니에요. discord.com/developers의 Bot 페이지에서 복사하거나 비워 두세요.
config-not-guild = 값은 디스코드 서버 ID여야 해요. 개발자 모드를 켜고 서버를 우클릭해서 ID를 복사해 주세요.
config-not-channel = 값은 디스코드 채널 ID여야 해요. 개발자 모드를 켜고 채널을 우클릭해서 ID를 복사해 주세요.
config-not-database = 값은 "mysql://user:password@host:3306/database" 꼴이어야 해요. madang.db 파일에 저장하려면 비워 두세요.
config-not-url = 값은 "http://example.com:25580" 같은 폴더 주소여야 하고, 비밀번호나 공백, `?`가 없어야 해요.
config-not-time-zone = 값은 "Asia/Seoul"이나 "+09:00" 같은 시간대여야 해요. 이 컴퓨터의 시간대를 쓰려면 비워 두세요.
