help-party = Gathers friends for an evening of games with points. Then: join, leave, kick, next, score, stop, end.
help-party-join = Joins a party.
help-party-leave = Leaves your party.
help-party-kick = Removes a player from your party, for good.
help-party-next = Lets the party choose its next game by nodding.
help-party-score = Shows the party's points.
help-party-stop = Stops the games that the party is waiting for.
help-party-end = Ends the party with a podium.
party-join-button = Join
party-leave-button = Leave the party
party-next-button = Vote on a game
party-games-button = Pick a game
party-stop-button = Stop them
party-end-button = End the party

## Coming and going

party-gathered = You are hosting a party, and everyone has been invited. Whatever game you open, all who join are seated.
party-gathered-quietly = You are hosting a party. Your friends can come with /party join.
party-invitation = { $host } is hosting a party: one game after another, with points. { $join }
party-announcement = { $host } is hosting a party. Come to the server and type /party join.
party-joined = { $player } joined the party. That makes { $count }.
party-you-joined = You joined the party. You are seated in whatever { $host } opens. { $leave }
party-welcome-back = You are still in { $founder }'s party. { $leave }
party-left = { $player } left the party.
party-you-left = You left the party.
party-kicked = { $player } was removed from the party.
party-you-were-kicked = You were removed from the party.
party-kick-senior = You are only standing in as host. It takes an admin to remove someone who was here before you.
party-kept-out = You were removed from that party, and cannot go back to it.
party-new-host = { $player } hosts the party now.
party-you-host = You host the party now.
party-forgotten = Nothing has happened in the party for half a day, so it is over.
party-full = The party is full: it holds { $most }.
party-already-in = You are already in a party. { $leave }
party-not-in = You are not in a party. { $gather } gathers one.
party-none = There is no party to join. { $gather } gathers one.
party-none-with = No party has a player called { $name }.
party-which = There are several parties. Name someone in the one that you mean: /party join NAME.
party-gone = That party is over.
party-host-only = Only the party's host, { $host }, or an admin can do that.

## Games

party-for-host = What next? { $next } { $games } { $end }
party-for-guest = { $host } picks the games. { $leave }
party-host-picks = In a party the host, { $host }, picks the next game.
party-still-playing = Still playing: { $players }. { $stop }
party-no-game = The party is not playing anything just now.
party-stopped = The party is moving on, so its unfinished games are stopped.
party-too-few-free = It takes two of the party who are here and in no other game.
party-began-without-you = Your party began { $game } without you.
party-began-while-idle = Your party began { $game } while you were away. Move the mouse to come along.
party-offer = Play { $game } next?
party-offer-length = About { $minutes } min
party-offer-how = Nod to play, shake for another
party-already-choosing = The party is voting already. Shake your head for another game.
party-nothing-fits = No game here suits all { $count } of you.
party-no-more-offers = Those were all the games that suit the party.
party-not-chosen = No game was chosen.

## Points

party-scores = Party points: { $scores }
party-place = { $place }. { $player } { $points }
party-ended = The party is over, after { $games ->
        [one] 1 game
       *[other] { $games } games
    }.
party-winner = Tonight's best, with { $points ->
        [one] 1 point
       *[other] { $points } points
    }
