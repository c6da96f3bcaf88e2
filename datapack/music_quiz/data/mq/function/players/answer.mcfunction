# Runs as a player who pressed a button of the spawn dialog: 1 is Korean, 2 is English.
tag @s remove mq.english
tag @s[scores={mq.login=2}] add mq.english
function mq:players/login
