# Runs as a player who has passed the spawn dialog, on every join.
tag @s remove mq.waiting
scoreboard players reset @s mq.login
dialog clear @s

# They may have come back without the mod. If they have it, its next hello sets this to 1 again.
scoreboard players set @s mq_video_mod 0
