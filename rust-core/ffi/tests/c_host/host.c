// A whole host in C, with two players who play the word game by nodding. It prints what Madang asks of it.
// It looks for effects with strstr, where a real host would use a JSON parser.

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "madang.h"

#define ALEX "\"00000000-0000-0000-0000-000000000001\""
#define MINJI "\"00000000-0000-0000-0000-000000000002\""
#define PLAY "\"permissions\":[\"madang.play\"]"
#define CHECK(condition) ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))

static const MadangServer *server;
static MadangFrame frame = {MADANG_ABI_VERSION, sizeof(MadangPose), sizeof(MadangScore), 0, 0, 0};
static char events[2048];

static void print_log(void *context, MadangLogLevel level, const char *line) {
    fprintf(context, "%s: %s\n", level >= MADANG_LOG_LEVEL_WARN ? "complaint" : "log", line);
}

static MadangStatus status_of(MadangResult result) {
    madang_free(result.text);
    return result.status;
}

static void queue(const char *format, ...) {
    char fields[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fields, sizeof fields, format, arguments);
    va_end(arguments);
    size_t used = strlen(events);
    snprintf(events + used, sizeof events - used, "{\"at\":%llu,%s}\n", (unsigned long long)frame.now_ms, fields);
}

// Where `effects` holds a new watch list, counts its entries by a character that each has `times` times.
static void follow(const char *effects, const char *list, char mark, uint32_t times, uint32_t *count) {
    const char *at = strstr(effects, list);
    if (!at) return;
    uint32_t marks = 0;
    for (at += strlen(list); *at != ']'; at++) marks += *at == mark;
    *count = marks / times;
}

// Every watched head has this pitch, and the scoreboard has no objectives.
static void tick(float pitch) {
    frame.now_ms += 50;
    size_t size = sizeof frame + frame.pose_count * sizeof(MadangPose) + frame.score_count * sizeof(MadangScore);
    MadangFrame *buffer = calloc(1, size);
    CHECK(buffer);
    *buffer = frame;
    MadangPose *poses = (MadangPose *)(buffer + 1);
    for (uint32_t i = 0; i < frame.pose_count; i++) poses[i] = (MadangPose){.pitch = pitch, .flags = MadangPose_PRESENT};

    MadangResult effects = madang_tick(server, buffer, size, events[0] ? events : NULL);
    CHECK(effects.status == MADANG_STATUS_OK);
    if (effects.text) {
        printf("effects: %s\n", effects.text);
        follow(effects.text, "\"players\":[", '"', 2, &frame.pose_count);
        follow(effects.text, "\"cells\":[", '{', 1, &frame.score_count);
    }
    madang_free(effects.text);
    free(buffer);
    events[0] = '\0';
}

static void pass(int ticks) {
    while (ticks-- > 0) tick(0);
}

static void command(const char *player, const char *line) {
    queue("\"type\":\"command\",\"sender\":%s,\"line\":\"%s\"," PLAY, player, line);
    pass(2);
}

static void say_secretly(const char *player, const char *text) {
    char question[256];
    snprintf(question, sizeof question, "{\"type\":\"chat\",\"player\":%s,\"text\":\"%s\"}", player, text);
    MadangResult reply = madang_ask(server, question);
    CHECK(reply.status == MADANG_STATUS_OK && strstr(reply.text, "\"hide\":true"));
    madang_free(reply.text);
    queue("\"type\":\"chat\",\"player\":%s,\"text\":\"%s\",\"hidden\":true", player, text);
}

static void nod_and_wait(void) {
    static const float swings[] = {15, 30, 45, 30, 15, 0, 15, 30, 45, 30, 15, 0};
    pass(20);
    for (size_t i = 0; i < sizeof swings / sizeof *swings; i++) tick(swings[i]);
    pass(120);
}

// Both players make every move, and Madang refuses the one whose turn it is not.
static void play(void) {
    queue("\"type\":\"join\",\"player\":" ALEX ",\"name\":\"Alex\",\"locale\":\"en_us\"," PLAY);
    queue("\"type\":\"join\",\"player\":" MINJI ",\"name\":\"Minji\",\"locale\":\"ko_kr\"," PLAY);
    command(ALEX, "ysc");
    command(MINJI, "양세찬게임 참여");
    command(ALEX, "ysc start");
    for (int round = 0; round < 2; round++) {
        say_secretly(ALEX, "[suggest] Einstein");
        say_secretly(MINJI, "[제안] 유재석🐸");
        nod_and_wait();
    }
    for (int round = 0; round < 2; round++) {
        command(ALEX, "guess");
        command(MINJI, "정답");
        nod_and_wait();
    }
}

int main(void) {
    CHECK(madang_abi_version() == MADANG_ABI_VERSION);
    CHECK(status_of(madang_start("{", NULL, NULL, &server)) == MADANG_STATUS_BAD_INPUT);
    CHECK(status_of(madang_start("{\"name\":\"C\",\"data_dir\":\"마당\"}", print_log, stdout, &server)) == MADANG_STATUS_OK);
    MadangResult declarations = madang_declarations(server);
    CHECK(declarations.status == MADANG_STATUS_OK && strstr(declarations.text, "양세찬게임"));
    madang_free(declarations.text);

    play();

    CHECK(status_of(madang_tick(server, &frame, sizeof frame - 1, NULL)) == MADANG_STATUS_BAD_INPUT);
    CHECK(status_of(madang_tick(server, NULL, 0, NULL)) == MADANG_STATUS_BAD_INPUT);
    CHECK(status_of(madang_ask(server, NULL)) == MADANG_STATUS_BAD_INPUT);
    CHECK(status_of(madang_stop(NULL)) == MADANG_STATUS_BAD_INPUT);
    CHECK(status_of(madang_stop(server)) == MADANG_STATUS_OK);
    CHECK(status_of(madang_declarations(server)) == MADANG_STATUS_STALE);
    CHECK(status_of(madang_stop(server)) == MADANG_STATUS_STALE);
    return 0;
}
