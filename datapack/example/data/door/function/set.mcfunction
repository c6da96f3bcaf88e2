# Sets both halves of the door here. `strict` keeps one half from updating the other in between.
$setblock ~ ~ ~ iron_door[half=lower,open=$(open)] strict
$setblock ~ ~1 ~ iron_door[half=upper,open=$(open)] strict
