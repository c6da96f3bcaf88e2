# Undoes mq:commands/trigger_on.
scoreboard objectives remove mq_video_mod
scoreboard objectives add mq_video_mod dummy
scoreboard players set #server mq_video_mod 0
scoreboard players set #trigger mq.state 0
