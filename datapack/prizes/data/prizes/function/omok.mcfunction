# Pairs off everyone who is free: /function prizes:omok
scoreboard players set #start madang.omok 1
