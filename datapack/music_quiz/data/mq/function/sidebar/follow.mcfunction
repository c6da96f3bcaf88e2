# Runs when Madang publishes another round, however the quiz was started. Round 0 means that none is running.

# The sidebar may be another pack's, so clear it only after a quiz.
execute if score #round mq.state matches 1.. unless score #round madang.quiz matches 1.. run function mq:sidebar/hide
scoreboard players operation #round mq.state = #round madang.quiz
execute unless score #round mq.state matches 1.. run return fail

execute store result storage mq:sidebar round int 1 run scoreboard players get #round mq.state
execute store result storage mq:sidebar rounds int 1 run scoreboard players get #rounds madang.quiz
function mq:sidebar/round with storage mq:sidebar
