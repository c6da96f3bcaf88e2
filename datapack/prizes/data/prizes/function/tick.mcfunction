execute as @a[scores={madang.finished=1..}] run function prizes:finished
