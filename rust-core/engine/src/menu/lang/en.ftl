## The menu

menu-title = Games
menu-hint = Look at a game, and click.
menu-empty = No game is on offer here.
menu-close = Close
menu-back-to-game = Back to the game
menu-all-games = All games
menu-head-count = Players
menu-any-count = Any
menu-players = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
menu-players-range = { $least }–{ $most } players
menu-minutes = { $minutes } min
menu-more = More
menu-option = { $name }: { $value }
menu-open = Open a room
menu-leave = Leave the room
menu-recruiting = The room is open: { $count } so far.
menu-other-room = You are in a room for another game.
menu-playing = You are in the middle of a game.
menu-vote = Your vote is wanted
menu-call = { $call } · Go back
menu-no-room = There is no room for a screen here, so see the chat.
menu-broken = A bug in Madang spoilt the screen, so see the chat.
menu-broken-report = A bug in a game's pictures kept the menu off a player's screen. Please report this.
menu-no-game = There is no game called “{ $word }”. /games lists them.
menu-no-page = “{ $word }” is not a page's number.
menu-no-head-count = Say how many will play, as in /games players 4.
menu-no-option = That game has no such option.
menu-not-offered = { $game } is not on offer to you here.
menu-host-only = Only the room's host can change its options.

## The rules

help-rules = Teaches the game in a few pages.
menu-rules = Rules
menu-previous = Back
menu-next = Next
menu-play = Play it
rules-offer = First time? { $button } { $command }
rules-offer-button = Read the rules
