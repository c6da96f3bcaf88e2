# Madang writes only to objectives that exist, so create the ones you want.
scoreboard objectives add madang.finished dummy
scoreboard objectives add madang.prize dummy
scoreboard objectives add madang.game dummy
scoreboard objectives add madang.wins dummy
scoreboard objectives add madang.omok dummy

# Madang keeps everyone's total up to date, so the leaderboard only has to be shown.
scoreboard objectives modify madang.wins displayname {text: "우승 · Wins", color: "gold"}
scoreboard objectives setdisplay sidebar madang.wins
