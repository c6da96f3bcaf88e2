execute at @e[type=marker,tag=door] run function door:set {open: "false"}
