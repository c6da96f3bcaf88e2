# Tells @s one line: `text` in `color`, then `msg` in the default colour. `msg` may be "".
# The arguments are pasted into the command, so never pass anything that a player wrote.
$tellraw @s ["", {text: "$(text)", color: "$(color)"}, "$(msg)"]
