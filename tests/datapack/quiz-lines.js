// The lines of the start table, as a player sees them.

/** @param {string} text */
const yellow = (text) => [{ text, color: 'yellow' }];

export const korean = {
  button: '한국어로 입장',
  noChat: yellow('채팅정답 모드가 서버에 미설치 — 퀴즈를 시작할 수 없습니다.'),
  noServerVideo: yellow('영상재생 모드가 서버에 미설치 — 영상 없이 진행됩니다.'),
  noOwnVideo: yellow('영상재생 모드 미설치 — 본인 화면에는 영상이 표시되지 않습니다.'),
};

export const english = {
  button: 'Join in English',
  noChat: yellow('Chat answers are missing on this server — the quiz cannot start.'),
  noServerVideo: yellow('The server has no video mod — the quiz goes on without video.'),
  noOwnVideo: yellow('You have no video mod — videos will not show on your screen.'),
};
