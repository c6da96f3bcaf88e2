# Shared with Madang, which writes only to objectives that exist.
scoreboard objectives add mq_video_mod dummy
scoreboard objectives add mq_chat_mod dummy
scoreboard objectives add madang.quiz dummy

# The pack's own.
scoreboard objectives add mq.state dummy
scoreboard objectives add mq.login trigger
scoreboard objectives add mq.left minecraft.custom:minecraft.leave_game

# Scores are saved with the world. If Madang is still installed, it sets these back to 1 on the next tick.
scoreboard players set #server mq_video_mod 0
scoreboard players set #server mq_chat_mod 0

# A crash counts nobody as having left, so forget everyone but those who are here through a /reload.
scoreboard players reset * mq.left
scoreboard players set @a[tag=mq.greeted] mq.left 0
