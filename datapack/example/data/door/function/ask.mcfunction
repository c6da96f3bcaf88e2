# Runs at the door. Everyone within 8 blocks votes; Madang reads their heads and shows them the tally.
scoreboard players reset * madang.voter
scoreboard players set @a[distance=..8] madang.voter 1
scoreboard players set #open madang.vote 1
scoreboard players set #asking door 1

tellraw @a[scores={madang.voter=1}] {text: "문을 열까요? 끄덕이거나 고개를 저으세요 · Open the door? Nod or shake your head", color: "gold"}
