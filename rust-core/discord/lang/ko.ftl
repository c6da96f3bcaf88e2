## The slash command. Discord allows a description 100 characters.

bot-about = 마인크래프트 파티 게임
bot-about-link = 마인크래프트 계정을 연동합니다
bot-about-code = 마인크래프트에서 /연동으로 받은 코드
bot-about-unlink = 마인크래프트 계정 연동을 해제합니다
bot-about-undeafen = 게임이 끝났는데도 남아 있는 헤드셋 음소거를 풉니다

## Replies

bot-linked = { $player } 계정과 연동했어요. 즐거운 게임 되세요!
bot-wrong-code = 틀렸거나 이미 썼거나 만료된 코드예요. 마인크래프트에서 `/연동`을 입력해 새 코드를 받으세요.
bot-too-many-guesses = 코드를 너무 많이 틀렸어요. 몇 분 뒤에 다시 시도해 주세요.
bot-unlinked = 마인크래프트 계정 연동을 해제했어요.
bot-not-linked = 연동된 마인크래프트 계정이 없어요.
bot-storage-down = 지금은 서버가 데이터베이스에 연결할 수 없어요. 잠시 뒤에 다시 시도해 주세요.
bot-undeafened = 이제 다시 들을 수 있어요.
bot-not-ours = 마당이 건 헤드셋 음소거가 없어요. 그래도 안 들리면 관리자에게 문의해 주세요.
bot-in-discussion = 아직 다른 사람들이 상의하고 있어요. 상의가 끝나거나 게임에서 나가면 다시 들려요.
bot-join-voice = 음성 채널에 들어오면 바로 풀어 드려요.
bot-no-permission = 지금 있는 채널에서는 봇이 헤드셋 음소거를 풀 권한이 없어요. 다른 음성 채널로 옮기거나 관리자에게 문의해 주세요.
bot-try-later = 디스코드가 지금은 요청을 받지 않아요. 봇이 계속 다시 시도할게요.
bot-token-refused = 봇이 디스코드에 접속할 수 없게 되어 풀어 드릴 수 없어요. 관리자에게 문의해 주세요.
