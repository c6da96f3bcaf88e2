## 노래와 영상

songs-bug = 마당에 문제가 생겼어요. 자세한 내용은 서버 로그에 있어요.
media-no-folder = 이 서버에는 노래나 영상을 쓰는 게임이 없어요.
media-missing = { $folder } 폴더에 ‘{ $file }’ 파일이 없어요.
media-outside = ‘{ $file }’ 파일은 { $folder } 폴더 밖에 있어요.
media-needs-ffmpeg = ‘{ $file }’ 파일은 { $format } 형식이라 FFmpeg가 필요해요. 서버에 설치하거나 MP4(H.264), MP3, Ogg, FLAC, WAV 파일을 써 주세요.
media-lost-video = ‘{ $file }’ 파일은 소리만 나와요. 영상이 { $format } 형식이라 서버에 FFmpeg가 필요해요.
media-too-large = ‘{ $file }’ 파일은 모드가 받을 수 있는 1 GiB보다 커요. 길이를 줄이거나 화질을 낮춰 주세요.
media-silent = ‘{ $file }’ 파일에는 소리가 없어요.
media-past-the-end = ‘{ $file }’ 파일은 시작 위치보다 먼저 끝나요.
media-not-media = ‘{ $file }’ 파일은 영상이나 소리 파일이 아니에요.
media-damaged = ‘{ $file }’ 파일이 깨졌거나 잘렸어요. 다시 복사해 주세요.
media-failed = ‘{ $file }’ 파일을 쓸 수 없어요: { $cause }
media-no-port = 다운로드에 쓸 포트를 열 수 없어요: { $cause }
doctor-port-closed = 다운로드: 노래나 영상을 처음 틀 때 { $port }번 포트(TCP)를 열어요. 플레이어가 이 포트에 접속할 수 있어야 해요.
doctor-port-any = 다운로드: 노래나 영상을 처음 틀 때 빈 포트를 열어요. 방화벽이 있다면 media.port를 정해 주세요.
doctor-port = 다운로드: { $port }번 포트(TCP)에서 제공하고 있어요.
doctor-port-taken = 다운로드: { $wanted }번 포트를 열 수 없어 { $port }번을 쓰고 있어요. media.port에 빈 포트를 적고 /마당 새로고침을 입력하세요.
doctor-public-url = 다운로드: 플레이어는 { $url }에서 받아요.
doctor-exported = 다운로드: 퀴즈는 { $folder } 폴더의 팩과 그 안의 노래만 써요. 그 주소가 media.port로 이어진다면 { $folder } 폴더를 지워 주세요.
doctor-pack-failed = 다운로드: { $players } 님이 리소스 팩을 받지 못했어요. 방화벽과 공유기에서 { $port }번 포트(TCP)를 열어 주세요. 프록시나 터널을 쓴다면 media.public-url을 정하거나, /마당 노래 내보내기로 파일을 다른 곳에 올리세요.
doctor-pack-failed-private = 다운로드: { $players } 님이 리소스 팩을 받지 못했어요. media.public-url을 정해 주세요. 안내된 주소({ $host })는 사설 주소라 바깥에서는 접속할 수 없어요. { $port }번 포트(TCP)도 열려 있어야 해요.
doctor-pack-failed-url = 다운로드: { $players } 님이 리소스 팩을 받지 못했어요. { $url } 주소가 media.port로 이어지는지, 또는 /마당 노래 내보내기로 새로 만든 파일이 그곳에 있는지 확인하세요.
doctor-pack-declined = 다운로드: { $players } 님이 리소스 팩을 거절했어요.
