## Commands

welcome = Welcome to Madang, where a nod is yes and a shake is no. { $help }
welcome-bedrock = On Bedrock, Madang's chat buttons and the quiz's music do not work. Nod or shake your head as usual, and type the commands that /madang lists.
welcome-button = What can we play?
help-heading = Madang's commands
help-rooms = After a game's command come rules, join, watch, start, leave, stop, away or kick, as in /ysc join.
help-madang = Lists Madang's commands.
help-games = Opens the menu of games.
help-screen = Puts your game's screen in front of you again.
help-yes = Votes yes, like a nod.
help-no = Votes no, like a shake of the head.
permission-play = Play Madang's games.
permission-admin = Run Madang: start and stop any room, and use its admin commands.
permission-game = Play and watch { $game }.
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
games-heading = Click a game to open a room. /madang help lists the other commands.
games-players = { $most ->
        [1] (1 player)
       *[other] ({ $least }–{ $most } players)
    }
screen-button = Show the screen
screen-no-room = There is no room for the screen here: it needs a clear view for about four blocks. Step back or find an open space, then { $ask } (/madang screen). You can type your moves meanwhile.
screen-left-behind = You have left your screen behind, and the game goes on. { $ask } (/madang screen)
screen-paused = Your screen will be back once you are safe.
screen-none = You have no screen just now. /games lists the games.

## Rooms

room-opened = You opened a room for { $game }, and everyone has been invited. { $start } { $stop }
room-opened-again = You opened a room for { $game }. Those who ignored your last invitations get this one in a moment. { $start } { $stop }
room-invitation = { $host } is gathering players for { $game }. { $join }
room-invitation-post = { $host } is gathering players for { $game }. In Minecraft, type { $join }.
room-recruiting = { $game } · { $count ->
        [one] 1 player
       *[other] { $count } players
    } so far
room-join-button = Join
room-start-button = Start
room-leave-button = Leave
room-stop-button = Stop
room-watch-button = Watch
room-again-button = Play again
room-link-button = Link now
room-joined = { $player } joined. That makes { $count }.
room-you-joined = You joined. That makes { $count }.
room-you-left = You left the room.
room-left = { $player } left the room.
room-away = { $player } disconnected. { $seconds ->
        [0] Their place is kept.
       *[other] Their place is kept for { $seconds } s.
    }
room-back = { $player } is back.
room-you-are-back = You still have your place in { $game }.
room-new-host = { $player } is the host now.
room-you-are-host = You are the host now.
room-cancelled = The room has closed. { $reason }
room-turned-off = { $game } is turned off on this server ({ $key }).
room-nobody-free = A datapack asked for { $game }, but nobody is free to play.
room-too-few-free = A datapack asked for { $game }, but fewer than { $least } players are free.
room-pack-prompt = This pack holds the songs of the game that you joined. It changes nothing else.
room-stopped = The game was stopped.
room-stop-question = { $player } wants to stop the game.
room-stop-ballot = Stop the game?
room-stop-too-often = You have just asked to stop. Wait a little, or leave the room.
room-not-stopped = The game goes on.
room-nobody-first = Nobody takes first place.
room-deserted = Too few players are left, so the game ends here.
room-server-stopping = Madang is stopping, so the game ends here.
room-shelved = The game is saved. It goes on when its players are back.
room-not-saved = The server could not save the latest moves. The game goes on from the last one that it did save.
room-not-saving = The server cannot save right now. You can play on, but a restart would lose these moves and results. Please tell an admin.
room-saving-again = The server is saving again, and nothing was lost.
room-unreadable = You have a saved game that this version of Madang cannot open. It is kept as it is.
room-amended = The room is now for { $game }.
room-watched = { $player } is watching.
room-watching = You are watching { $game }. { $leave }
room-you-stopped-watching = You have stopped watching.
room-no-use = You are not in a game that takes that command. /games lists the games.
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
ballot-secret = Secret ballot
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

## Practice

help-practice = Lets you try nodding and shaking, and says why a try did not count.
help-sensitivity = Sets how readily your head's movements count: low, normal or high.
help-record = Records your own head's movements, for a bug report.
practice-begun = Nod with a brisk down, up, down. Shake with left, right, left, right. { $stop }
practice-stop-button = Stop practising
practice-bar = Practice · Nods { $nods } · Shakes { $shakes }
practice-graph = ↕ { $nod }  ↔ { $shake }
practice-nod = ✔ A nod: that says yes.
practice-shake = ✘ A shake: that says no.
practice-almost-nod = Almost a nod. { $reason }
practice-almost-shake = Almost a shake. { $reason }
practice-too-few-nod = It takes three swings: down, up, down.
practice-too-few-shake = It takes four swings: left, right, left, right.
practice-too-small = Swing wider, or keep going a little longer.
practice-too-slow = Swing faster, about three times a second.
practice-uneven = Make each swing as wide as the last.
practice-offbeat = Keep a steady beat, with no pauses.
practice-sideways-nod = Keep it straight up and down.
practice-sideways-shake = Keep it level from side to side.
practice-restless = It got lost in your looking around. Hold still first, or keep going.
practice-busy = Nothing counts while you sprint or fight.
practice-riding = Nothing counts while you ride.
practice-jumped = A teleport cut it short.
practice-over = Practice is over.
practice-interrupted = Practice is over: from now on your gestures count.
practice-in-game = Your gestures count just now. Practise after the game or the vote.
practice-none = You are not practising.
sensitivity-is = Your sensitivity is { $level }. { $others }
sensitivity-low = Your sensitivity is now low: only clear gestures count.
sensitivity-normal = Your sensitivity is now normal.
sensitivity-high = Your sensitivity is now high: smaller and rougher gestures count too.
record-begun = Recording where you look, for up to { $minutes } minutes. { $stop }
record-stop-button = Stop and save
record-bar = Recording your head
record-none = You are not recording.

## Coming late, being away and being kicked

room-joined-late = { $player } has joined, and plays from the next chance.
room-you-joined-late = You have joined { $game }, and play from the next chance.
room-no-seat = There is no seat for you this time.
room-not-seated = { $player } is busy or may not play it.
room-too-late = You were gone too long, so your place in { $game } was given up.
room-ended-meanwhile = { $game } ended while you were gone.
room-idle = { $player } is away. Nobody has to wait for them.
room-not-at-play = { $name } is not playing just now.
room-name-needed = Put a player's name after the command.
room-kicked = { $player } was removed from the room.
room-you-were-kicked = You were removed from the room for { $game }.
room-kept-out = You were removed from that room, and cannot go back to it.
room-kick-yourself = You cannot kick yourself. Leave the room instead.
idle-you = You are marked as away, and nobody waits for you. Move the mouse to come back.
idle-you-back = Welcome back. You are no longer marked as away.
idle-warning = Are you there? Move the mouse within { $seconds } s, or you are marked as away.
idle-warned = { $player } is marked as away in { $seconds } s, unless they move.
idle-has-moved = { $player } has just moved, and so is not away.

## Opening a game for others

help-open = Starts a game for other players: GAME, then names or @a, then any options.
open-usage = Name a game and its players: { $command } omok Ann,Bo
open-selector = Madang does not understand { $selector }. Give names, @a, or as a player @s.
open-not-online = { $name } is not online.
open-done = Opened { $game }.

## Rewards

rewards-used-up = You have had all of a day's rewards for games like this one, so it earns none.
rewards-no-place = Begin it with the places that earn it and a colon, as in “1: …”, “2-3: …” or “all: …”.
rewards-not-one-line = After the colon comes one command, on one line.
rewards-unknown-placeholder = It has a placeholder that Madang does not know. These work: { $known }.
