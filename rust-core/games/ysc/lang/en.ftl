ysc-name = Yang Se-chan
help-ysc = Opens a room for the Yang Se-chan game: find the word that your friends chose for you.
help-ysc-guess = On your turn: you are about to shout your answer.
help-ysc-pass = On your turn: passes, like a nod.
help-ysc-giveup = Stops guessing and tells you your word. You go on voting.
ysc-intro = The game begins! Each of you gets a word that everyone knows but you. Find yours first, by asking questions aloud. Vote with your head: nod twice for yes, or shake it left, right, left, right for no.
ysc-waiting = Waiting for a player to come back
ysc-chat-tag = [room]

## Choosing words

ysc-tag = [suggest]
ysc-choosing = Next, a word for { $target }. Don't say anything yet!
ysc-choosing-yours = The others are choosing your word now.
ysc-talk = { $target } cannot hear you now. Talk it over, then put the word in chat like this: { $tag } Santa
ysc-talk-headset = Once { $target } has taken the headset off, talk it over, then put the word in chat like this: { $tag } Santa
ysc-headset = { $why } { $target }, please take your headset off!
ysc-why-no-discord = This server has no Discord bot.
ysc-why-not-linked = { $target } has not linked a Discord account.
ysc-why-not-member = { $target } is not in this server's Discord.
ysc-why-not-in-voice = { $target } is not in a voice channel.
ysc-why-no-permission = The bot may not deafen anyone in that voice channel.
ysc-why-unreachable = Discord has not confirmed the deafen.
ysc-why-no-record = The database is down, and nobody is deafened without a record of it.
ysc-why-lifted = The deafen was lifted, so { $target } can hear you.
ysc-deaf-after-all = { $target } is deafened on Discord now.
ysc-moved = { $target } changed voice channel, and still cannot hear.
ysc-talk-cancelled = Stop talking about the word! { $target } can hear you again.
ysc-title-deaf = No listening!
ysc-title-headset = Headset off!
ysc-subtitle-choosing = The others are choosing your word
ysc-bar-deafening = Deafening { $target }…
ysc-bar-choosing = Choosing a word for { $target }
ysc-proposed = { $player } suggests “{ $word }”.
ysc-word-question = Go with “{ $word }”?
ysc-word-rejected = “{ $word }” was turned down. Suggest another.
ysc-word-undecided = No decision on “{ $word }”. Suggest it again, or another.
ysc-hurry = { $seconds } seconds left to agree on a word, or I will pick one.
ysc-out-of-time = Time is up, so I picked one.
ysc-chosen = The word for { $target } is “{ $word }”.
ysc-chosen-yours = Your word is chosen. You can hear again.
ysc-chosen-headset = Your word is chosen. Put your headset back on.
ysc-no-proposals-now = No word is being chosen now. Nobody was shown that line.
ysc-target-cannot-propose = You cannot suggest your own word.
ysc-not-deaf-yet = Wait a moment: { $target } may still hear you.
ysc-ballot-open = A word is being voted on. Suggest yours if that one fails.
ysc-word-empty = Put the word after it, as in: [suggest] Einstein
ysc-word-too-long = A word can have at most { $most } characters.

## Turns

ysc-turns-begin = The words are set. Time for questions!
ysc-turn = Turn { $turn } for { $target }. Answer their questions aloud.
ysc-turn-yours = Your turn! Ask a question aloud, then nod to end your turn. Know your word? Click { $guess } { $pass }
ysc-guess-button = I know it!
ysc-pass-button = Pass
ysc-subtitle-word = { $target }'s word
ysc-subtitle-yours = Ask, then nod to pass or type /guess
ysc-bar-turn = { $target } is asking
ysc-nod-too-early = Your turn has only just begun. Nod again to pass.
ysc-passed = { $target } passed.
ysc-timed-out = { $target } ran out of time ({ $count } of { $most } in a row).
ysc-still-choosing = Words are still being chosen.
ysc-not-your-turn = It is not your turn.
ysc-being-judged = The others are voting on your answer.
ysc-not-guessing = You have no word left to find.

## Judging

ysc-shout = Shout your answer now!
ysc-subtitle-shouting = { $target } is shouting the answer! Everyone, listen!
ysc-answer-question = Is { $target } right?
ysc-bar-judging = The others are voting on your answer
ysc-succeeded = { $target } got it: “{ $word }”!
ysc-wrong = Not right, { $target }. The turn is over.
ysc-answer-undecided = No decision. { $target } goes on asking.

## The end

ysc-gave-up = { $player } gave up, and goes on voting.
ysc-your-word = Your word was “{ $word }”.
ysc-revealed = { $player }: { $word }
ysc-no-word = no word
ysc-ranking = The ranking
ysc-rank = { $place }. { $player }: { $word } { $record }
ysc-rank-gave-up = – { $player } (gave up): { $word } { $record }
ysc-rank-left = – { $player } (left): { $word } { $record }
ysc-record = ({ $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }, { $wrong } wrong)
ysc-again = Thanks for playing! { $again }
