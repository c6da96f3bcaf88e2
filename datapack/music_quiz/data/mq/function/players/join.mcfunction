# Runs as a player who has just joined.
scoreboard players set @s mq.left 0
scoreboard players reset @s mq.login
tag @s add mq.greeted
tag @s add mq.waiting
function mq:players/ask
