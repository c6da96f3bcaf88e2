help-video = Shows a video or plays a song to players who have the mod.
video-usage = Type /madang video play <players> <file or URL> [from], then pause, resume, seek <time> or stop. @a is everyone.
video-disabled = Video is turned off on this server (video.enabled).
video-no-player = Nobody called “{ $name }” is online. Give names with commas between them, or @a for everyone.
video-preparing = Getting the file ready. One that must be converted can take minutes; /madang video stop cancels.
video-not-http = A URL must begin with http:// or https://.
video-bad-time = “{ $time }” is not a time. Write it like 90 or 1:30.
video-past-the-end = That is past the end of the video.
video-nothing-on = No video is playing.
video-playing = Playing for { $count ->
        [one] 1 player
       *[other] { $count } players
    }.
video-without-mod = It takes the Madang mod, so it does not reach { $players }.
video-paused = Paused.
video-resumed = Playing again.
video-moved = Moved to { $time }.
video-stopped = Stopped.
