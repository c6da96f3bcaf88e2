# Madang writes only to objectives that exist, so create the ones you want.
scoreboard objectives add madang dummy
scoreboard objectives add madang.nods dummy
scoreboard objectives add madang.voter dummy
scoreboard objectives add madang.vote dummy

# Scores are saved with the world. If Madang is still installed, it sets this back to 1 on the next tick.
scoreboard players set #server madang 0

scoreboard objectives add door dummy
scoreboard players set #asking door 0
