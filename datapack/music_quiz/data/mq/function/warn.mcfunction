# Warns @s with `ko` or `en`, whichever language they chose in the spawn dialog.
$execute as @s[tag=!mq.english] run function mq:tellraw {text: "$(ko)", color: "yellow", msg: ""}
$execute as @s[tag=mq.english] run function mq:tellraw {text: "$(en)", color: "yellow", msg: ""}
