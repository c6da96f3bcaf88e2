## Songs and videos

songs-bug = Something went wrong in Madang. The server's log has the details.
media-no-folder = No game on this server keeps songs or videos.
media-missing = The { $folder } folder has no file “{ $file }”.
media-outside = “{ $file }” is outside the { $folder } folder.
media-needs-ffmpeg = “{ $file }” is { $format }, which takes FFmpeg. Install that on the server, or use MP4 (H.264), MP3, Ogg, FLAC or WAV.
media-lost-video = “{ $file }” plays as sound only. Its video is { $format }, which takes FFmpeg on the server.
media-too-large = “{ $file }” is larger than the 1 GiB that the mod downloads. Shorten it, or lower its quality.
media-silent = “{ $file }” has no sound.
media-past-the-end = “{ $file }” ends before that start.
media-not-media = “{ $file }” is not a video or sound file.
media-damaged = “{ $file }” is damaged or cut off. Copy it again.
media-failed = “{ $file }” cannot be used: { $cause }
media-no-port = No port can be opened for downloads: { $cause }
doctor-port-closed = Downloads: port { $port } (TCP) opens when a song or video is first played. Players must be able to reach it.
doctor-port-any = Downloads: a free port opens when a song or video is first played. Behind a firewall, set media.port.
doctor-port = Downloads: served on port { $port } (TCP).
doctor-port-taken = Downloads: port { $wanted } could not be opened, so { $port } is in use. Put a free port in media.port, and type /madang reload.
doctor-public-url = Downloads: players are sent to { $url }.
doctor-exported = Downloads: quizzes use the packs in { $folder }, and only the songs in those. If that address leads to media.port, delete { $folder }.
doctor-pack-failed = Downloads: the resource pack failed for { $players }. Open port { $port } (TCP) in the firewall and the router. Behind a proxy or a tunnel, set media.public-url, or host the files elsewhere with /madang songs export.
doctor-pack-failed-private = Downloads: the resource pack failed for { $players }. Set media.public-url: they were sent to { $host }, a private address that nobody outside your network can reach. Port { $port } (TCP) must be open too.
doctor-pack-failed-url = Downloads: the resource pack failed for { $players }. See that { $url } leads to media.port, or holds the files of a new /madang songs export.
doctor-pack-declined = Downloads: { $players } declined the resource pack.
