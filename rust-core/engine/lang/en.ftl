## Commands

welcome = Welcome to Madang, where a nod is yes and a shake is no. { $help }
welcome-button = What can we play?
help-heading = Madang's commands
help-rooms = After a game's command come join, start, leave or stop, as in /ysc join.
help-madang = Lists Madang's commands.
help-yes = Votes yes, like a nod.
help-no = Votes no, like a shake of the head.
permission-play = Play Madang's games.
permission-admin = Run Madang: start and stop any room, and use its admin commands.
command-unknown = Madang has no command /{ $label }. See /madang help.
command-unknown-verb = “{ $verb }” is not one of: { $verbs }.
command-forbidden = You need the permission { $permission } for that.
command-players-only = Only a player can do that.
command-too-fast = That is too many commands at once. Wait a second.
line-too-long = That line was not sent: it has more than { $most } characters.
button-stale = That button's moment has passed.
chat-not-playing = That line is a move in { $game }, which you are not playing, so nobody was shown it.
chat-after-leaving = That line could give away a secret of the game that you left, so nobody was shown it.
bar-timed = { $text } · { $seconds } s

## Rooms

room-opened = You opened a room for { $game }, and everyone has been invited. { $start } { $stop }
room-invitation = { $host } is gathering players for { $game }. { $join }
room-recruiting = { $game } · { $count ->
        [one] 1 player
       *[other] { $count } players
    } so far
room-join-button = Join
room-start-button = Start
room-leave-button = Leave
room-stop-button = Stop
room-link-button = Link now
room-joined = { $player } joined. That makes { $count }.
room-left = { $player } left the room.
room-away = { $player } disconnected. { $seconds ->
        [0] Their place is kept.
       *[other] Their place is kept for { $seconds } s.
    }
room-back = { $player } is back.
room-you-are-back = You still have your place in { $game }.
room-new-host = { $player } is the host now.
room-cancelled = The room has closed. { $reason }
room-stopped = The game was stopped.
room-deserted = Too few players are left, so the game ends here.
room-server-stopping = Madang is stopping, so the game ends here.
room-crashed = A bug in Madang ended this game. Sorry! You can start a new one.
room-done = Done, for room { $number }.
room-too-few = It takes at least { $least } players.
room-full = The room is full: it holds { $most }.
room-needs-link = { $game } deafens players on Discord, so link your account first. { $link }
room-admins-only = On this server only admins open rooms.
room-host-only = Only the host, { $host }, or an admin can do that.
room-already-in = You are already in a room for { $game }. { $leave }
room-already-started = That game has already started.
room-not-started = The game has not started yet.
room-not-playing = You are not playing { $game }.
room-none = There is no such room for { $game } now. { $open } opens one.
room-none-with = No room of that game has a player called { $name }.
room-gone = That room has closed.
room-which = Which room? { $rooms }
room-choice = { $number }, hosted by { $host } { $button }

## Ballots

ballot-ask = { $question } Nod or shake your head. { $yes } { $no }
ballot-yes = Yes
ballot-no = No
ballot-tally = ✔ { $yes }  ✘ { $no }  … { $unanswered }
ballot-bar = { $question }  { $tally } · { $mine }
ballot-bar-countdown = { $question }  { $tally } · { $mine } · passing
ballot-mark-yes = ✔ You said yes
ballot-mark-no = ✘ You said no
ballot-mark-none = Nod or shake
ballot-too-early = You began that before the question. Hold still, then answer again.
ballot-none = Nobody is asking for your vote right now.
pack-ballot-question = Do you agree?
pack-ballot-passed = Passed
pack-ballot-rejected = Rejected
pack-ballot-undecided = Undecided
