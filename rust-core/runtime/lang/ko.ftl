## 연동, 전적, 관리 명령어

help-link = 디스코드 계정을 연동합니다.
help-unlink = 디스코드 계정 연동을 해제합니다.
help-stats = 나 또는 다른 플레이어의 전적을 보여 줍니다.
help-top = 게임별 또는 전체 우승 순위를 보여 줍니다. 뒤에 오늘이나 이번주를 붙일 수 있습니다.
help-undeafen = 한 명 또는 모두의 디스코드 헤드셋 음소거를 풉니다.
help-import = DiscordSRV와 EssentialsX의 연동 정보를 가져옵니다.
help-doctor = 설정을 점검하고 고치는 방법을 알려 줍니다.
help-reload = 게임을 끊지 않고 config.toml과 문구 파일을 다시 읽습니다.
storage-down = 지금은 데이터베이스에 연결할 수 없어요. 잠시 뒤에 다시 해 주세요.
errand-busy = 앞서 입력한 명령어를 아직 처리하고 있어요. 잠시 뒤에 다시 해 주세요.
player-needed = 명령어 뒤에 플레이어 이름을 적어 주세요.
player-unknown = { $name } 님은 여기서 플레이한 기록이 없어요.
engine-rebuilt = 마당에 오류가 생겨 모든 게임이 끝났어요. 미안해요! 저장된 판은 그대로 이어지고, 나머지는 바로 새로 시작할 수 있어요.
file-written = 마당 폴더의 { $path }에 저장했어요.
file-failed = { $path }에 저장하지 못했어요: { $cause }

## 연동

link-code = { $minutes }분 안에 디스코드에서 { $command } 명령어를 입력해 주세요. 코드는 남에게 알려 주지 마세요.
link-copy = 누르면 코드가 복사돼요
link-done = 디스코드 계정을 연동했어요.
link-already = 이미 디스코드 계정이 연동되어 있어요. { $unlink }
link-no-bot = 이 서버에는 디스코드 봇이 없어서 연동하지 않아도 돼요.
link-token-refused = 디스코드가 이 서버의 봇을 거부해서 지금은 연동할 수 없어요. 관리자가 고칠 때까지는 연동 없이 게임할 수 있어요.
unlink-button = 연동 해제
unlink-done = 디스코드 계정 연동이 해제되었어요.
unlink-none = 연동된 디스코드 계정이 없어요.
login-link = 접속하려면 디스코드 계정을 연동해야 해요. 디스코드 서버에서 아래 명령어를 입력해 주세요.
login-after = 입력한 뒤 다시 접속해 주세요. 코드는 { $minutes }분 동안 쓸 수 있어요.
login-later = 지금은 디스코드 연동을 확인할 수 없어요. 잠시 뒤에 다시 접속해 주세요.
login-token-refused = 디스코드 계정을 연동해야 접속할 수 있는데, 디스코드가 이 서버의 봇을 거부해서 지금은 연동할 수 없어요. 관리자에게 알려 주세요.

## 전적

stats-heading = { $player } 님의 전적
stats-line = { $game }: { $played }판 { $wins }승, 최고 { $best }위
stats-none = { $player } 님은 아직 끝까지 한 게임이 없어요.
stats-own-heading = 내 전적
stats-own-none = 아직 끝까지 한 게임이 없어요.
top-heading = { $game } 우승 순위
top-heading-all = 전체 우승 순위
top-heading-today = 오늘 { $heading }
top-heading-week = 이번 주 { $heading }
top-today-button = 오늘
top-week-button = 이번 주
top-all-button = 역대
top-line = { $place }위 { $player }: { $played }판 { $wins }승
top-none = 아직 기록이 없어요. 첫 번째 주인공이 되어 보세요!
top-none-today = 오늘은 아직 우승한 사람이 없어요.
top-none-week = 이번 주에는 아직 우승한 사람이 없어요.
top-unknown = ‘{ $game }’(이)라는 게임은 없어요. 이 중에서 골라 주세요: { $games }
post-result = { $game } 결과: { $places }
post-place = { $place }위 { $player }
post-draw = { $game } 무승부: { $players }

## 헤드셋 음소거 풀기

undeafen-done = { $player } 님이 다시 들을 수 있어요.
undeafen-out-of-voice = { $player } 님은 음성 채널에 들어오면 바로 풀려요. 음성 채널 밖에서는 풀 수 없어요.
undeafen-no-permission = { $player } 님이 있는 채널에서는 봇에게 권한이 없어요. 다른 채널로 옮기거나 /마당 점검을 해 보세요.
undeafen-waiting = 디스코드가 아직 { $player } 님을 풀어 주지 않았어요. 봇이 계속 시도할게요.
undeafen-token-refused = { $player } 님이 아직 못 들을 수 있는데, 디스코드가 토큰을 거부해서 봇이 풀 수 없어요. 디스코드에서 직접 풀어 주거나 /마당 점검을 해 보세요.
undeafen-elsewhere = { $player } 님은 다른 서버의 게임에서 헤드셋 음소거 중이에요. 그 서버에서 입력해 주세요.
undeafen-not-ours = 마당은 { $player } 님에게 헤드셋 음소거를 걸지 않았어요. { $all }
undeafen-not-linked = { $player } 님은 연동된 디스코드 계정이 없어요. { $all }
undeafen-own-done = 이제 다시 들을 수 있어요.
undeafen-own-out-of-voice = 음성 채널에 들어가면 바로 풀려요. 음성 채널 밖에서는 풀 수 없어요.
undeafen-own-no-permission = 지금 있는 채널에서는 봇에게 권한이 없어요. 다른 채널로 옮기거나 /마당 점검을 해 보세요.
undeafen-own-waiting = 디스코드가 아직 헤드셋 음소거를 풀어 주지 않았어요. 봇이 계속 시도할게요.
undeafen-own-token-refused = 디스코드가 토큰을 거부해서 봇이 헤드셋 음소거를 풀 수 없어요. 디스코드에서 직접 풀거나 /마당 점검을 해 보세요.
undeafen-own-elsewhere = 다른 서버의 게임에서 헤드셋 음소거 중이에요. 그 서버에서 입력해 주세요.
undeafen-own-not-ours = 마당이 건 헤드셋 음소거가 없어요. { $all }
undeafen-own-not-linked = 연동된 디스코드 계정이 없어요. { $all }
undeafen-nobody = 마당이 헤드셋 음소거를 걸어 둔 사람은 없어요.
undeafen-no-bot = 이 서버에는 디스코드 봇이 없어서 헤드셋 음소거를 걸지 않아요.
undeafen-all-button = 모두 풀기
undeafen-account = 디스코드 사용자 { $id }
token-refused = 디스코드가 봇 토큰을 거부해서 연동도, 헤드셋 음소거를 걸거나 푸는 것도 할 수 없어요. 고치는 방법은 /마당 점검에서 볼 수 있어요.
token-refused-deaf = 디스코드에서 아직 못 들을 수 있는 사람: { $players }. 토큰을 고치면 봇이 풀어 줘요. 그 전에는 음성 채널에서 이름을 우클릭해 서버 헤드셋 음소거를 꺼 주세요.
token-refused-you = 봇이 디스코드에 접속할 수 없게 되어 헤드셋 음소거를 풀어 드릴 수 없어요. 디스코드 관리자에게 풀어 달라고 해 주세요.

## 가져오기

import-offer = { $plugin }의 연동 정보를 찾았어요. /마당 가져오기를 하면 아무도 다시 연동할 필요가 없어요. { $import }
import-button = 가져오기
import-none = { $folder }에 DiscordSRV나 EssentialsDiscordLink의 연동 파일이 없어요.
import-done = { $plugin }에서 연동 { $added }건을 가져왔어요. { $known }건은 이미 있었어요.
import-conflicts = { $count }건은 플레이어나 계정이 이미 다르게 연동되어 있어서 뺐어요.
import-skipped = { $file }: 연동 정보가 아닌 항목 { $count }개를 건너뛰었어요. 처음은 { $first }번째 항목이에요.
import-unreadable = 이 파일에서는 아무것도 가져오지 못했어요. 플러그인이 저장하던 중이었다면 다시 해 보세요. { $cause }

## 새로고침

reload-done = 설정과 문구를 다시 읽었어요.
reload-failed = 파일에 문제가 있어서 이전 설정을 그대로 써요. { $cause }
reload-storage = 바뀐 storage.url은 서버를 다시 시작해야 적용돼요. 그때까지는 이전 데이터베이스를 써요.
reload-bad-token = 디스코드가 여전히 토큰을 거부해서 게임에서는 헤드셋을 벗으라고 안내해요. 고치는 방법은 /마당 점검에서 볼 수 있어요. { $doctor }
reload-bot = 새 디스코드 설정을 적용했어요. { $doctor }

## 점검

doctor-button = 점검하기
doctor-heading = 마당을 점검하고 있어요…
doctor-verdict = { $failures ->
        [0] 고칠 것이 없어요.
       *[other] 고칠 것이 { $failures }가지 있어요.
    }
doctor-library = 라이브러리: 마당 { $version } ({ $system }), { $host }에서 실행 중
doctor-config = 설정: config.toml과 문구 파일에 문제가 없어요.
doctor-config-changed = 설정: config.toml이 바뀌었어요. /마당 새로고침을 입력하면 적용돼요.
doctor-config-broken = 설정: 고치지 않으면 다음에 시작할 수 없어요. { $cause }
doctor-no-token = 디스코드: 봇이 없어서 게임에서 헤드셋을 벗으라고 안내해요. 봇을 쓰려면 discord.com/developers에서 애플리케이션을 만들고, 봇 토큰을 discord.token에 넣은 뒤 /마당 새로고침을 입력하세요.
doctor-debts = 디스코드: 마당이 헤드셋 음소거를 건 { $count }명이 아직 못 들을 수 있는데, 봇이 없으면 풀 수 없어요. 토큰을 다시 넣고 /마당 새로고침을 입력하세요.
doctor-token = 토큰: { $bot } 봇으로 접속했어요.
doctor-bad-token = 토큰: 디스코드가 거부했어요. discord.com/developers의 Bot 페이지에서 새로 발급해 discord.token에 넣고 /마당 새로고침을 입력하세요.
doctor-unreachable = 디스코드가 응답하지 않아요. 이 컴퓨터에서 discord.com에 접속되는지, discordstatus.com에 장애가 있는지 확인하세요.
doctor-failing = 디스코드가 응답은 하지만 봇의 요청을 받아 주지 않아요. 1분쯤 뒤에 다시 해 보고, discordstatus.com에 장애가 있는지 확인하세요.
doctor-unreadable = 디스코드의 응답을 마당이 읽을 수 없어요. 계속되면 마당의 새 버전이 있는지 확인하세요.
doctor-guild = 디스코드 서버: { $guild }
doctor-not-invited = 디스코드 서버: 봇이 들어가 있지 않아요. 아래 링크로 초대하거나 discord.guild를 고치세요.
doctor-several-guilds = 디스코드 서버: 봇이 여러 곳에 들어가 있어요. 쓸 서버의 ID를 discord.guild에 넣고 /마당 새로고침을 입력하세요.
doctor-no-gateway = 디스코드 게이트웨이에 연결되지 않아 슬래시 명령어와 음성 채널 변화를 받지 못해요. 계속되면 로그를 확인하고 다시 시작하세요.
doctor-no-command = 디스코드에 /madang 명령어가 등록되지 않았어요. 아래 링크로 봇을 다시 초대하세요.
doctor-command-pending = 디스코드에 /madang 명령어가 등록되지 않아 아무도 연동할 수 없어요. 봇이 다시 시도할게요.
doctor-command-removed = 같은 토큰을 쓰는 다른 프로그램이 디스코드에서 /madang 명령어를 자꾸 지워요. 봇이 10분 안에 다시 등록해요. 계속되면 마당 전용 봇을 따로 만드세요.
doctor-no-channels = 음성 채널: 봇에게 보이는 채널이 없어요. 채널을 만들거나 봇 역할에 채널 보기를 허용하세요.
doctor-channels = 봇이 헤드셋 음소거를 걸 수 있는 채널: { $channels }
doctor-channel-barred = 음성 채널 { $channel }: 봇에게 { $missing } 권한이 없어요. 채널 편집의 권한에서 봇 역할에 허용하세요.
doctor-post = 초대와 결과를 #{ $channel } 채널에 올려요.
doctor-post-barred = #{ $channel } 채널에 글을 올릴 수 없어요. 봇에게 { $missing } 권한이 없으니 채널 편집의 권한에서 봇 역할에 허용하세요.
doctor-post-no-channel = 봇에게 보이는 채팅 채널 중에 discord.channel이 없어서 글을 올릴 수 없어요. 채널 ID를 다시 복사하거나 봇 역할에 채널 보기를 허용하세요.
doctor-post-no-bot = 봇이 없어서 discord.channel에 아무것도 올리지 못해요.
doctor-invite = 초대 링크: { $link }
doctor-player = { $player }: 연동됨, { $channel }에 있음
doctor-player-deaf = { $player }: 연동됨, { $channel }에서 서버 헤드셋 음소거 상태예요. 마당이 건 것이라면 /마당 음소거해제 { $player } 명령어로 풀 수 있어요.
doctor-player-out = { $player }: 연동됨. 음성 채널에 들어가야 헤드셋 음소거를 걸 수 있어요.
doctor-player-unknown = { $player }: 연동됨. 어디에 있는지는 디스코드가 알려 주지 않았어요.
doctor-player-hidden = { $player }: 봇이 볼 수 없는 음성 채널에 있어요. 그 채널에서 봇에게 채널 보기와 연결을 허용하세요.
doctor-player-not-member = { $player }: 연동한 계정이 디스코드 서버에 없어요. 서버에 들어오거나 다른 계정을 연동해야 해요.
doctor-player-unlinked = { $player }: 연동 안 됨. /연동을 입력하면 돼요.
doctor-objectives = 만들어져 있는 스코어보드 목표: { $objectives }
doctor-objectives-none = 스코어보드 목표: 아직 없어요. 데이터팩을 쓸 때만 필요해요.
doctor-objectives-missing = 데이터팩이 만들지 않은 목표: { $objectives }. 데이터팩에 필요할 때만 만들면 돼요: /scoreboard objectives add 이름 dummy
