# Lets clients announce the video mod with `/trigger mq_video_mod set 1`, for a server without Madang.
# An objective's criterion cannot be changed, so it is made anew.
scoreboard objectives remove mq_video_mod
scoreboard objectives add mq_video_mod trigger
scoreboard players set #server mq_video_mod 0
scoreboard players set #trigger mq.state 1
