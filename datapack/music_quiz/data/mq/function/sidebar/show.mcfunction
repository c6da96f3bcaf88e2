# Shows the players' points. The sidebar leaves out holders that begin with #, and is the same for everyone.
$scoreboard objectives modify madang.quiz displayname {text: "음악퀴즈 · Music quiz$(progress)", color: "gold"}
scoreboard objectives setdisplay sidebar madang.quiz
