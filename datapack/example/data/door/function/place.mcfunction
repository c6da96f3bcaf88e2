# Puts the door where you stand: /function door:place
execute unless score #server madang matches 1 run return run tellraw @s \
    {text: "이 문은 마당이 있어야 열립니다 · This door needs Madang", color: "red"}

kill @e[type=marker,tag=door]
summon marker ~ ~ ~ {Tags: ["door"]}
function door:set {open: "false"}
