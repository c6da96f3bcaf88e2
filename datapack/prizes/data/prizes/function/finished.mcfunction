# Runs as a player whose game has ended. Resetting the counter is what makes it run once.
scoreboard players reset @s madang.finished

# madang.prize is their place, or 0 after a draw, a game against bots, or too many wins in a day.
# madang.rank would be 1 in all of those.
execute if score @s madang.prize matches 1 run function prizes:won
