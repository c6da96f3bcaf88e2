execute as @a[tag=mq.waiting,scores={mq.login=1..}] run function mq:players/answer

# mq.left is unset on a first visit and above 0 on a return.
execute as @a unless score @s mq.left matches 0 run function mq:players/join

execute if score #trigger mq.state matches 1 run scoreboard players enable @a mq_video_mod

execute unless score #round madang.quiz = #round mq.state run function mq:sidebar/follow
