/* Madang's C ABI. All text is UTF-8, and docs/contributors/boundary.md has the JSON.
 * Generated: after changing the Rust, run `MADANG_BLESS=1 cargo test -p madang-ffi --test header`. */

#ifndef MADANG_H
#define MADANG_H

#include <stddef.h>
#include <stdint.h>

// Goes up whenever a record or a call changes shape.
#define MADANG_ABI_VERSION 1

// How a call went.
typedef enum {
  // It worked.
  MADANG_STATUS_OK,
  // An argument is null or malformed. Nothing was done.
  MADANG_STATUS_BAD_INPUT,
  // The server has stopped.
  MADANG_STATUS_STALE,
  // The owner has something to fix.
  MADANG_STATUS_CANNOT_START,
  // A bug in Madang.
  MADANG_STATUS_PANIC,
} MadangStatus;

// How much a log line matters.
typedef enum {
  // Detail for whoever is looking for a fault.
  MADANG_LOG_LEVEL_DEBUG,
  // News.
  MADANG_LOG_LEVEL_INFO,
  // Something that the owner should fix.
  MADANG_LOG_LEVEL_WARN,
  // A bug.
  MADANG_LOG_LEVEL_ERROR,
} MadangLogLevel;

// Madang on a player's own game. Its calls are safe on any thread, also after it has stopped.
typedef struct MadangClient MadangClient;

// One running Madang. Its calls are safe on any thread, also while it stops and afterwards.
typedef struct MadangServer MadangServer;

// What every call returns.
typedef struct {
  // How it went.
  MadangStatus status;
  // The call's JSON, or NULL if it has none; after a failure, one line that says why. Give it to
  // `madang_free`.
  char *text;
} MadangResult;

// The host's logger. It is called from any thread, must not call Madang, and may not keep `line`.
typedef void (*MadangLogger)(void *context, MadangLogLevel level, const char *line);

// The start of a frame. The poses follow it at once, and the scores follow them.
typedef struct {
  // The ABI version that the host was built for.
  uint32_t abi_version;
  // The size of one pose, in bytes.
  uint16_t pose_size;
  // The size of one score, in bytes.
  uint16_t score_size;
  // How many poses follow.
  uint32_t pose_count;
  // How many scores follow.
  uint32_t score_count;
  // The host's monotonic clock, in milliseconds.
  uint64_t now_ms;
} MadangFrame;

// The picture that is due, and where to draw it.
typedef struct {
  // In pixels, or 0 when there is nothing to draw.
  uint32_t width;
  // In pixels.
  uint32_t height;
  // 1 until this picture has been copied.
  uint32_t is_new;
  // 1 when the rest of the screen should be black.
  uint32_t is_full;
  // Its left, top, right and bottom, in the screen's own units.
  int32_t edges[4];
  // Where in the file it comes on, in milliseconds.
  uint32_t time_ms;
} MadangVideoFrame;

// Where one watched player is and looks. Record `n` belongs to entry `n` of the last
// [`Effect::WatchPoses`](super::Effect::WatchPoses).
typedef struct {
  // The eyes' position: x, y, z.
  double eyes[3];
  // Degrees, growing to the right, in any range.
  float yaw;
  // Degrees; 90 is straight down.
  float pitch;
  // The host's own number for the player's world.
  uint32_t world;
  // A sum of the constants below.
  uint32_t flags;
} MadangPose;
// The player is online, so the rest of the record means something.
#define MadangPose_PRESENT 1
// The player was teleported or respawned since the last tick.
#define MadangPose_JUMPED 2
// The player is in a vehicle.
#define MadangPose_RIDING 4
// The player is sprinting.
#define MadangPose_SPRINTING 8
// The player hit something, or was hit, since the last tick.
#define MadangPose_FIGHTING 16
// The player really took damage, of any kind, since the last tick.
#define MadangPose_HURT 32

// One watched score. Record `n` belongs to entry `n` of the last
// [`Effect::WatchScores`](super::Effect::WatchScores).
typedef struct {
  // The score when `state` is `SET`, and otherwise 0.
  int32_t value;
  // One of the constants below.
  uint32_t state;
} MadangScore;
// No objective has that name.
#define MadangScore_NO_OBJECTIVE 0
// The objective exists, and the holder has no score in it.
#define MadangScore_UNSET 1
// The holder has a score.
#define MadangScore_SET 2

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's ABI version. Use it only if that equals the header's.
uint32_t madang_abi_version(void);

// Starts a server and stores it in `*server`. `host` is JSON: `{"name": "My host", "data_dir":
// "madang"}`.
//
// # Safety
// `host` is a C string and `server` is writable. `log`, unless NULL, can be called with `context`
// from any thread until the start fails or `madang_stop` returns.
MadangResult madang_start(const char *host, MadangLogger log, void *context, const MadangServer **server);

// The commands, permissions and channels that the host must register.
//
// # Safety
// `server` came from `madang_start`.
MadangResult madang_declarations(const MadangServer *server);

// Runs one tick, and returns an array of effects, or NULL for none. `events` is one JSON object
// per line, or NULL.
//
// For a host with the ability `screens`, the text's closing NUL is followed by `width * height`
// bytes for each `pixels` effect, in their order. They are freed with the text.
//
// # Safety
// `server` came from `madang_start`, `frame` points at `frame_size` bytes, and `events` is a C
// string or NULL.
MadangResult madang_tick(const MadangServer *server, const MadangFrame *frame, size_t frame_size, const char *events);

// Answers a question at once, on any thread.
//
// # Safety
// `server` came from `madang_start`, and `question` is a C string.
MadangResult madang_ask(const MadangServer *server, const char *question);

// Ends every game and thread, and returns the last effects, or NULL. Any later call on `server`
// fails as stale.
//
// # Safety
// `server` came from `madang_start`.
MadangResult madang_stop(const MadangServer *server);

// Frees the text of a result.
//
// # Safety
// `text` is NULL, or a result's text that has not been freed.
void madang_free(char *text);

// The names that every server declares, for a host that must register them before it starts one.
MadangResult madang_built_in_declarations(void);

// Starts a client and stores it in `*client`. `host` is as for `madang_start`.
//
// # Safety
// `host` is a C string and `client` is writable. `log`, unless NULL, can be called with `context`
// from any thread until the start fails or `madang_client_stop` returns.
MadangResult madang_client_start(const char *host, MadangLogger log, void *context, const MadangClient **client);

// The player has joined a server.
//
// # Safety
// `client` came from `madang_client_start`.
MadangResult madang_client_joined(const MadangClient *client);

// Runs one client tick on a server. `channels_known` is not 0 once that server has registered the
// declared channels. Returns NULL, or an array of what to send: `{"type": "payload", "channel":
// "a:b", "data": "<Base64>"}` or `{"type": "command", "line": "<with no slash>"}`.
//
// # Safety
// `client` came from `madang_client_start`.
MadangResult madang_client_tick(const MadangClient *client, uint8_t channels_known);

// Stops a client. Any later call on it fails as stale.
//
// # Safety
// `client` came from `madang_client_start`.
MadangResult madang_client_stop(const MadangClient *client);

// Tells a client's video of an event. Only a library built with the `client` feature has the
// `madang_video_` calls. Each is safe on any thread, and every time in them is on one monotonic
// clock.
//
// # Safety
// `client` came from `madang_client_start`, and `event` is a C string.
MadangResult madang_video_event(const MadangClient *client, const char *event);

// Hands over a payload from the video channel.
//
// # Safety
// `client` came from `madang_client_start`, and `data` points at `size` bytes.
MadangResult madang_video_payload(const MadangClient *client, uint64_t now_ms, const uint8_t *data, size_t size);

// Runs one tick, and returns an array of `payload`, `message` and `action_bar` effects, or NULL
// for none.
//
// # Safety
// `client` came from `madang_client_start`.
MadangResult madang_video_tick(const MadangClient *client, uint64_t now_ms);

// Stores in `*frame` what to draw now on a screen of that size.
//
// # Safety
// `client` came from `madang_client_start`, and `frame` is writable.
MadangResult madang_video_frame(const MadangClient *client,
                                uint64_t now_ms,
                                uint32_t screen_width,
                                uint32_t screen_height,
                                MadangVideoFrame *frame);

// Copies the picture that is due as RGBA, if it takes exactly `size` bytes. If not, the frame
// stays new.
//
// # Safety
// `client` came from `madang_client_start`, and `pixels` points at `size` writable bytes.
MadangResult madang_video_copy(const MadangClient *client, uint8_t *pixels, size_t size);

// Fills `block` with the sound that will be heard from `heard_ms` on, as 16-bit little-endian
// stereo at `volume` (0 to 1), and stores its rate in `*rate`, or 0 when there is nothing to hear.
//
// # Safety
// `client` came from `madang_client_start`, `block` points at `size` writable bytes, and `rate` is
// writable.
MadangResult madang_video_samples(const MadangClient *client,
                                  uint64_t heard_ms,
                                  float volume,
                                  uint8_t *block,
                                  size_t size,
                                  uint32_t *rate);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MADANG_H */
