# Runs at the door when the ballot is over. #result is 1 if it passed, -1 if rejected, 2 if undecided.
scoreboard players set #asking door 0
execute unless score #result madang.vote matches 1 run return run tellraw @a[scores={madang.voter=1}] \
    {text: "문은 열리지 않았습니다 · The door stays shut", color: "red"}

tellraw @a[scores={madang.voter=1}] {text: "문이 열립니다 · The door opens", color: "green"}
function door:set {open: "true"}
schedule function door:shut 10s
