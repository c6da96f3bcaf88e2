# Stops the quiz, and withdraws a start that Madang has not taken yet.
scoreboard players set #start madang.quiz 0
scoreboard players set #stop madang.quiz 1
function mq:sidebar/hide
