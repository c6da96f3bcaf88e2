execute as @a[scores={madang.nods=1..}] at @s run function door:nodded

# Until Madang takes the request and clears #open, #result is still that of the last ballot.
execute if score #asking door matches 1 if score #open madang.vote matches 0 \
    unless score #result madang.vote matches 0 at @e[type=marker,tag=door] run function door:decide
