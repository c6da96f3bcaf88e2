# Runs as a player who nodded. The counter is ours to reset, like a vanilla statistic.
scoreboard players reset @s madang.nods

# A nod at the door is a knock.
execute if score #asking door matches 0 at @e[type=marker,tag=door,distance=..3] run function door:ask
