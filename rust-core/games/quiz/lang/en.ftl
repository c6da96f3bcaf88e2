quiz-name = Music quiz
quiz-name-chosen = Music quiz ({ $choices })
quiz-usage = After /musicquiz come the number of songs, from 1 to { $most }, a theme, and any of intro, artist and teams (or teams=3, teams=4).
help-quiz = Opens a room for the music quiz: hear a song, and be the first to type its title.
help-quiz-skip = Asks the room to skip this song. A nod does the same.
quiz-intro = Type each song's title in chat. The sooner you do, the more points you get, and nobody sees a right answer. The music follows your Jukebox/Note Blocks volume.
quiz-rule-intro = Only the first second of each song is played, and again with each hint.
quiz-rule-artist = The artist is worth 2 more points. Type the title and the artist on separate lines.
quiz-rule-teams = A team scores once for each song, when the first of its players names it.
quiz-team = { $team }: { $players }
quiz-your-team = You play for { $team }.
quiz-team-red = Team Red
quiz-team-blue = Team Blue
quiz-team-green = Team Green
quiz-team-yellow = Team Yellow

## Choices

quiz-songs = { $songs ->
        [one] 1 song
       *[other] { $songs } songs
    }
quiz-teams = { $teams } teams
quiz-with-intro = one-second intros
quiz-with-artist = artists too
quiz-no-such-theme = No song has the theme “{ $theme }”. There are: { $themes }.
quiz-no-themes = No song has the theme “{ $theme }”, or any other.
quiz-theme-again = The folder is read again when the quiz starts. For every song, type /musicquiz all.
quiz-menu-songs = Songs
quiz-menu-usual = As usual
quiz-menu-theme = Theme
quiz-menu-all = All
quiz-menu-intro = What plays
quiz-menu-stretch = A stretch
quiz-menu-second = The first second
quiz-menu-artist = What scores
quiz-menu-title = The title
quiz-menu-both = Title and artist
quiz-menu-teams = Teams
quiz-menu-no-teams = None

## Getting ready

quiz-bar-preparing = Getting the songs ready…
quiz-bar-cutting = Getting the songs ready: { $done } of { $total }
quiz-bar-loading = Waiting for the resource pack: { $players }
quiz-cannot-start = The quiz cannot start. { $reason }
quiz-pack-declined = You declined the resource pack. To get it, set Server Resource Packs to Enabled (server list, Edit) and join again.
quiz-pack-failed = The resource pack could not be downloaded. An admin can see why with /madang doctor.
quiz-pack-late = Your resource pack has not loaded yet, so the quiz starts without it.
quiz-pack-hints-only = For now you will hear nothing, but you can answer from the hints.
quiz-pack-mod-instead = The mod will play the songs instead.
quiz-pack-mod-may = The mod will try to play the songs. If you hear nothing, answer from the hints.
quiz-pack-arrived = The resource pack is loaded. You will hear it from the next song.
quiz-cannot-hear = { $player } has no resource pack, and cannot hear the songs yet.

## A round

quiz-title-round = ♪ { $round } / { $rounds }
quiz-subtitle-round = Type the title in chat
quiz-round = Song { $round } of { $rounds }. { $skip }
quiz-round-double = Song { $round } of { $rounds }: the last one counts double! { $skip }
quiz-bar = ♪ { $round }/{ $rounds } · { $hint } · { $points } points
quiz-bar-no-hint = Name this song!
quiz-bar-solved = ♪ { $round }/{ $rounds } · You got it!
quiz-bar-artist = ♪ { $round }/{ $rounds } · Now the artist! · { $points } points
quiz-bar-watching = ♪ { $round }/{ $rounds } · { $hint } · Listening in
quiz-from-next-song = You play from the next song.
quiz-next-song = You play from the next song. Nobody saw that line.
quiz-sidebar = Music quiz { $round }/{ $rounds }
quiz-hint = Hint: { $hint }
quiz-by = { $title } — { $artist }
quiz-close = So close! Check your spelling, and type the title alone. Nobody saw that line.
quiz-close-artist = So close! Check your spelling, and type the artist alone. Nobody saw that line.
quiz-one-title = One title at a time, please. Nobody saw that line.
quiz-too-fast = Too many titles in a row, so the latest did not count. Guess again in { $seconds } s.
quiz-no-spoilers = You have this one already. Nobody saw that line.
quiz-solved-first = { $player } got it first, in { $seconds } s! +{ $points }
quiz-solved = { $player } got it in { $seconds } s. +{ $points }
quiz-solved-artist = { $player } named the artist. +{ $points }
quiz-skip-button = Skip
quiz-skip-question = Skip this song?
quiz-skip-once = You have already asked to skip this song.
quiz-skipped = The song is skipped.
quiz-not-skipped = The song plays on.
quiz-nothing-to-skip = No song is waiting for an answer right now.
quiz-answer = The answer: { $answer }
quiz-leaders = So far: { $leaders }
quiz-bar-standing = You are No. { $place }, with { $points } points
quiz-bar-team-standing = { $team } is No. { $place }, with { $points } points

## The end

quiz-ranking = The ranking
quiz-rank = { $place }. { $player }: { $points } { $record }
quiz-points = { $points } points
quiz-record = (named { $named } of { $songs })
quiz-team-record = ({ $players })
quiz-title-over = That's all!
quiz-title-tie = A tie!
quiz-subtitle-winner = wins with { $points } points
quiz-subtitle-nobody = Nobody named a song
quiz-again = Well played! { $again }

## The guide

quiz-guide-listen-title = Listen, and type the title
quiz-guide-listen-text = A stretch of a song plays. As soon as you know it, type its title in chat. Nobody sees a right answer, so everyone can score on the same song. Accept the resource pack when it is offered. The music follows your Jukebox/Note Blocks volume.
quiz-guide-hints-title = Sooner is worth more
quiz-guide-hints-text = The bar at the top gives three hints as time runs out, and each lowers the points. The first to name a song gets 2 more. With five songs or more, the last counts double. If nobody knows a song, nod to ask for a skip.
quiz-guide-answers-title = What counts
quiz-guide-answers-text = Type the title alone, one title to a line. Capitals, spaces and punctuation do not matter, and what stands in brackets can be left out. A near miss is hidden, and you can try again. After four guesses in a row you must wait a moment.
quiz-guide-modes-title = Other ways to play
quiz-guide-modes-text = Pick these in /games, or add the words to /musicquiz. With teams, one right answer scores for the whole team. With artist, naming the artist is worth 2 more points. With intro, you hear only the first second. If the songs have themes, you can name one.
quiz-guide-song = Little Star
quiz-guide-chat-talk = <Junho> oh, I know this one
quiz-guide-chat-wrong = <Junho> Jingle Bells
quiz-guide-right = Right! Nobody sees it.
quiz-guide-close = So close! Nobody sees it.
quiz-guide-wrong = Wrong. Everyone sees it.

## quiz.csv

quiz-list-no-header = It has no header with a file and a title column. Put this line above the songs: file,title,artist,answers,start,length
quiz-list-column-twice = The header in line { $line } has the column “{ $name }” twice. Rename or remove one.
quiz-list-open-quote = A quotation mark opens here and never closes, so the cells and rows after it are lost too.
quiz-list-too-many-cells = It has more cells than there are columns. Put a title with a comma in "quotes", and | between answers.
quiz-list-no-file = It names no file.
quiz-list-no-title = It has no title.
quiz-list-long-name = A title, artist or answer is longer than { $most } characters.
quiz-list-bad-time = “{ $time }” is not a time. Write it like 90 or 1:30.
quiz-list-bad-length = The length “{ $length }” must be more than 0 and at most { $most } seconds.
quiz-list-bad-end = The end “{ $end }” must come after the start, by at most { $most } seconds.
quiz-list-end-and-length = Its start, end and length do not agree. Leave the end or the length empty.
quiz-list-curly-quotes = Curly quotation marks do not keep a comma inside a cell. Use straight ones: "like this".
quiz-list-formula = “{ $cell }” is what a spreadsheet saves for a formula that failed. Type the name again, after an apostrophe.
quiz-list-misspelt = The column “{ $typed }” is not read. If you meant “{ $name }”, rename it.
quiz-list-track-durations = The column “{ $name }” seems to hold the durations of whole songs, and is not read. For the lengths of clips, name it “clip length”.
quiz-list-above-header = This row names a file, but stands above the header and is not read.
quiz-list-not-a-comment = This row names a file, so it is played. To leave it out, put the # before the file's name.
quiz-list-split-title = The title is read as “{ $title }”. If “{ $rest }” belongs to it, put the whole title in "quotes".
quiz-list-decimal-time = The start “{ $time }” is read as seconds. For minutes and seconds, write it like 1:30.

## The list of songs

help-songs = Gets the quiz's songs ready. write adds new files to the list, play plays one, and export copies them out for hosting elsewhere.
songs-usage = Type /madang songs, alone or with write, export, or play and a number or a title.
songs-ready = Songs ready: { $count }, with { $size } MB of sound. Players download only those of their quiz.
songs-exported = The files are in { $folder } in Madang's folder. Upload them all to one folder on the web, put its address in media.public-url, and type /madang reload. Keep { $folder } here too, and export again whenever the songs change.
songs-not-exported = Songs left out of the quiz, since they are not in the export: { $count }, such as “{ $file }”. Type /madang songs export and upload the files again. If media.public-url leads to media.port, delete the export folder.
songs-written = Rows added to quiz.csv: { $count }. You can change their titles and add other answers there.
songs-nothing-to-write = Every file in the quiz folder that can be played has a row already.
songs-cannot-write = quiz.csv is left as it is, since new rows could not be read after its last. Mend what /madang doctor names first.
songs-play = { $number }. { $song }, from { $start } for { $seconds } s. { $listen }
songs-listen-button = Listen
songs-audition = A song of the quiz
songs-audition-loading = Loading the resource pack…
songs-no-such-song = No song has “{ $name }” in its title or its file's name.
songs-too-many = The quiz folder has more than { $most } files, and the rest are played only if a row names them.
songs-no-list = there is no such file.
songs-file = { $file }: { $cause }
songs-line = line { $line }: { $cause }
songs-empty = It lists no songs, and the folder has none.
songs-none-playable = No song can be played. { $first }
songs-no-such-number = There is no song number { $number }.
doctor-songs = Quiz: { $count } of the { $total } songs in quiz.csv can be played.
doctor-songs-found = Quiz: { $count } of the { $total } files that no row names can be played. /madang songs write adds them to quiz.csv.
doctor-songs-themes = Quiz: the themes are { $themes }.
doctor-songs-problem = Quiz: { $cause }
doctor-songs-more = Quiz: { $count } more like that. madang check quiz.csv lists them all.
