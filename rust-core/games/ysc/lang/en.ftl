ysc-name = Yang Se-chan
help-ysc = Opens a room for the Yang Se-chan game: find the word that your friends chose for you.
help-ysc-suggest = Proposes a word, as [suggest] does in chat.
help-ysc-words = Lists everyone's word but yours.
help-ysc-guess = On your turn: you are about to shout your answer.
help-ysc-pass = On your turn: passes, like a nod.
help-ysc-giveup = Stops guessing and tells you your word. You go on voting.
ysc-intro = The game begins! Each of you gets a word that everyone knows but you. Find yours first, by asking questions aloud. Vote with your head: nod twice for yes, or shake it left, right, left, right for no.
ysc-waiting = Waiting for a player to come back
ysc-chat-tag = [room]
ysc-rejoined-too-often = You have only just left this game. Wait a little to join again.

## Modes and topics

ysc-name-quick = Quick Yang Se-chan
ysc-name-with-topic = { $game } ({ $topic })
ysc-option-mode = Mode
ysc-mode-classic = Friends choose
ysc-mode-quick = Quick deal
ysc-option-topic = Topic
ysc-topic-anything = Anything
ysc-topic-celebrities = Celebrities
ysc-topic-characters = Characters
ysc-topic-athletes = Athletes
ysc-topic-history = People of history
ysc-topic-tales = Tales and myths
ysc-topic-minecraft = Minecraft
ysc-topic-animals = Animals
ysc-topic-food = Food
ysc-topic-things = Things
ysc-topic-jobs = Jobs
ysc-topic-places = Places
ysc-topic-server = Our server
ysc-not-a-choice = “{ $word }” is not one of: { $choices }, list=NAME.
ysc-topic = The topic is “{ $topic }”.
ysc-no-lists = This server has no word lists of its own, so anything goes.
ysc-no-such-list = There is no such list, so anything goes. This server has: { $lists }.
ysc-words = The words: { $words }
ysc-words-later = You will see the words when this turn is over.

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
ysc-why-not-linked-yours = You have not linked a Discord account.
ysc-why-not-member-yours = You are not in this server's Discord.
ysc-why-not-in-voice-yours = You are not in a voice channel.
ysc-why-lifted-yours = Your deafen was lifted.
ysc-deaf-after-all-yours = You are deafened on Discord now.
ysc-headset-on = The talk is over. Put your headset back on.
ysc-moved = { $target } changed voice channel, and still cannot hear.
ysc-talk-cancelled = Stop talking about the word! { $target } can hear you again.
ysc-title-deaf = No listening!
ysc-title-headset = Headset off!
ysc-subtitle-choosing = The others are choosing your word
ysc-bar-deafening = Deafening { $target }…
ysc-bar-choosing = Choosing a word for { $target }
ysc-bar-deafening-yours = Deafening you…
ysc-bar-choosing-yours = Choosing your word
ysc-proposed-yours = You suggest “{ $word }”.
ysc-repeat = { $player } already has that word, and must not find out. Vote, but don't say why.
ysc-proposed = { $player } suggests “{ $word }”.
ysc-word-question = Go with “{ $word }”?
ysc-word-rejected = “{ $word }” was turned down. Suggest another.
ysc-word-undecided = No decision on “{ $word }”. Suggest it again, or another.
ysc-hurry = { $seconds } seconds left to agree on a word, or I will pick one.
ysc-out-of-time = Time is up, so I picked one.
ysc-chosen = The word for { $target } is “{ $word }”.
ysc-chosen-yours = Your word is chosen. You can hear again.
ysc-chosen-headset = Your word is chosen. Put your headset back on.
ysc-drawn-yours = Everyone else is away, so I picked your word.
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
ysc-bar-turn-yours = You are asking
ysc-nod-too-early = Your turn has only just begun. Nod again to pass.
ysc-passed = { $target } passed.
ysc-passed-yours = You passed.
ysc-timed-out = { $target } ran out of time ({ $count } of { $most } in a row).
ysc-timed-out-yours = You ran out of time ({ $count } of { $most } in a row).
ysc-still-choosing = Words are still being chosen.
ysc-not-your-turn = It is not your turn.
ysc-being-judged = The others are voting on your answer.
ysc-not-guessing = You have no word left to find.

## Judging

ysc-shout = Shout your answer now!
ysc-subtitle-shouting = { $target } is shouting the answer! Everyone, listen!
ysc-answer-question = Is { $target } right?
ysc-bar-judging = The others are voting on the answer
ysc-succeeded = { $target } got it: “{ $word }”!
ysc-wrong = Not right, { $target }. The turn is over.
ysc-answer-undecided = No decision. { $target } goes on asking.
ysc-answer-undecided-yours = No decision. Go on asking.

## The end

ysc-gave-up = { $player } gave up, and goes on voting.
ysc-gave-up-yours = You gave up, and go on voting.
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

## The owner's lists

ysc-list-mistake = { $file }, line { $line }: { $cause }
ysc-list-no-header = it has several cells, but the file has no header. Put one word on each line, in quotes if it has a comma, or begin the file with word,english,aliases
ysc-list-too-many-cells = it has more cells than the header. Put | between aliases, and quotes round a name with a comma
ysc-list-open-quote = a quote is never closed
ysc-list-no-word = it has no word
ysc-list-bad-word = a word or an alias must have 1 to { $most } characters
ysc-list-too-many-aliases = a word can have at most { $most } aliases
ysc-list-too-many = the lists can have at most { $most } words in all

## The guide

ysc-guide-goal-title = Who am I?
ysc-guide-goal-text = Each of you has a word that everyone knows but you: a person, a character or a thing. Talk on Discord, ask your friends questions, and be the first to find yours.
ysc-guide-choosing-title = Choose the words
ysc-guide-choosing-text = One by one, each player is deafened on Discord or takes their headset off. The others talk it over, one types [suggest] Santa in chat, and they nod to agree.
    In a hurry? /ysc quick deals everyone a word at once. Add a topic if you like: /ysc quick characters
ysc-guide-asking-title = Ask on your turn
ysc-guide-asking-text = On your turn your word is on everyone else's screen. Ask a question that can be answered with yes or no, then nod twice to pass the turn on.
    /ysc words lists your friends' words. Don't let one slip!
ysc-guide-judging-title = Shout your answer
ysc-guide-judging-text = When you know it, type /guess on your turn and shout it. The others nod if you are right and shake their heads if not. A wrong answer only ends your turn.
    The ranking goes by who found their word first. Stuck? /ysc giveup
ysc-guide-cover-left = Elsa
ysc-guide-cover-right = Hulk
ysc-guide-word-1 = Einstein
ysc-guide-word-2 = Cinderella
ysc-guide-word-3 = Santa
ysc-guide-who = Who am I?
ysc-guide-deaf = No listening!
ysc-guide-proposal = [suggest] Santa
ysc-guide-agreed = Good one!
ysc-guide-question = Do I have a beard?
ysc-guide-answer-1 = Yes!
ysc-guide-answer-2 = A big one!
ysc-guide-shout = I am Santa!
ysc-guide-nod = Nod: right
ysc-guide-shake = Shake: wrong
