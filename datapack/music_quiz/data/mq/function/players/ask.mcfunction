# Shows the spawn dialog to those who have not passed it. Its buttons use /trigger, which needs no operator.
execute unless entity @a[tag=mq.waiting] run return fail
scoreboard players enable @a[tag=mq.waiting] mq.login
dialog show @a[tag=mq.waiting] mq:spawn

# Another screen, such as the death screen, can replace a dialog before it is answered.
schedule function mq:players/ask 10s
