# Starts the quiz, after saying what is missing.

# A selector on scores skips a player who has none.
scoreboard players add @a mq_video_mod 0

execute unless score #server mq_chat_mod matches 1 as @a run function mq:warn { \
    ko: "채팅정답 모드가 서버에 미설치 — 퀴즈를 시작할 수 없습니다.", \
    en: "Chat answers are missing on this server — the quiz cannot start."}
execute unless score #server mq_chat_mod matches 1 run return fail

execute unless score #server mq_video_mod matches 1 as @a run function mq:warn { \
    ko: "영상재생 모드가 서버에 미설치 — 영상 없이 진행됩니다.", \
    en: "The server has no video mod — the quiz goes on without video."}
execute if score #server mq_video_mod matches 1 as @a[scores={mq_video_mod=..0}] run function mq:warn { \
    ko: "영상재생 모드 미설치 — 본인 화면에는 영상이 표시되지 않습니다.", \
    en: "You have no video mod — videos will not show on your screen."}

scoreboard players set #start madang.quiz 1
