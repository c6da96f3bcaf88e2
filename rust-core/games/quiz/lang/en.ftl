quiz-name = Music quiz
quiz-name-with = Music quiz ({ $songs ->
        [one] 1 song
       *[other] { $songs } songs
    })
quiz-usage = After /musicquiz comes the number of songs, from 1 to { $most }, or join, start, skip, leave or stop.
help-quiz = Opens a room for the music quiz: hear a song, and be the first to type its title.
help-quiz-skip = Asks the room to skip this song. A nod does the same.
quiz-intro = Type each song's title in chat. The sooner you do, the more points you get, and nobody sees a right answer. The music follows your Jukebox/Note Blocks volume.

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
quiz-hint = Hint: { $hint }
quiz-by = { $title } — { $artist }
quiz-close = So close! Check your spelling, and type the title alone. Nobody saw that line.
quiz-one-title = One title at a time, please. Nobody saw that line.
quiz-too-fast = Too many titles in a row, so the latest did not count. Guess again in { $seconds } s.
quiz-no-spoilers = You have this one already. Nobody saw that line.
quiz-solved-first = { $player } got it first, in { $seconds } s! +{ $points }
quiz-solved = { $player } got it in { $seconds } s. +{ $points }
quiz-skip-button = Skip
quiz-skip-question = Skip this song?
quiz-skip-once = You have already asked to skip this song.
quiz-skipped = The song is skipped.
quiz-not-skipped = The song plays on.
quiz-nothing-to-skip = No song is waiting for an answer right now.
quiz-answer = The answer: { $answer }
quiz-leaders = So far: { $leaders }
quiz-bar-standing = You are No. { $place }, with { $points } points

## The end

quiz-ranking = The ranking
quiz-rank = { $place }. { $player }: { $points } { $record }
quiz-points = { $points } points
quiz-record = (named { $named } of { $songs })
quiz-title-over = That's all!
quiz-title-tie = A tie!
quiz-subtitle-winner = wins with { $points } points
quiz-subtitle-nobody = Nobody named a song
quiz-again = Well played! { $again }

## quiz.csv

quiz-list-no-header = It has no header with a file and a title column. Put this line above the songs: file,title,artist,answers,start,length
quiz-list-column-twice = The header in line { $line } has the column “{ $name }” twice. Rename or remove one.
quiz-list-open-quote = A quotation mark opens here and never closes, so the rows below it are lost too.
quiz-list-too-many-cells = It has more cells than there are columns. Put a title with a comma in "quotes", and | between answers.
quiz-list-no-file = It names no file.
quiz-list-no-title = It has no title.
quiz-list-long-name = A title, artist or answer is longer than { $most } characters.
quiz-list-bad-time = “{ $time }” is not a time. Write it like 90 or 1:30.
quiz-list-bad-length = The length “{ $length }” must be more than 0 and at most { $most } seconds.

## The list of songs

help-songs = Gets the quiz's songs ready. With export, it also copies them out for hosting elsewhere.
songs-usage = Type /madang songs, or /madang songs export.
songs-ready = Songs ready: { $count }, in a resource pack of { $size } MB.
songs-exported = The files are in { $folder } in Madang's folder. Upload them all to one folder on the web, put its address in media.public-url, and type /madang reload. Export again whenever the list changes.
songs-file = { $file }: { $cause }
songs-line = line { $line }: { $cause }
songs-empty = It lists no songs.
songs-none-playable = No song can be played. { $first }
songs-no-such-number = quiz.csv has no song number { $number }.
songs-pack-full = The resource pack is as large as Minecraft allows, so the songs from here on are left out.
doctor-songs = Quiz: { $count } of the { $total } songs in quiz.csv can be played.
doctor-songs-problem = Quiz: { $cause }
doctor-songs-more = Quiz: { $count } more like that. madang check quiz.csv lists them all.
