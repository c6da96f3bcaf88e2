# Runs as a winner.
give @s diamond 1
tellraw @s {text: "우승 상품을 받았어요 · Here is your prize", color: "gold"}

# Each game has a number, which Madang keeps under its id.
execute if score @s madang.game = #omok madang.game run give @s emerald 5
