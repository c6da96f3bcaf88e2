// A C host that is shown a screen, and prints the first and last pixel of each map.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "madang.h"

#define ALEX "\"00000000-0000-0000-0000-000000000001\",\"permissions\":[\"madang.play\"]"
#define HOST "\"name\":\"C\",\"loopback_only\":true"
#define MAP (128 * 128)

static const char EVENTS[] = "{\"at\":0,\"type\":\"join\",\"name\":\"Alex\",\"locale\":\"en_us\",\"player\":" ALEX "}\n"
                             "{\"at\":0,\"type\":\"command\",\"line\":\"drill wire south\",\"sender\":" ALEX "}\n";

static int maps_shown(const char *host) {
    const MadangServer *server;
    MadangFrame frame = {MADANG_ABI_VERSION, sizeof(MadangPose), sizeof(MadangScore), 0, 0, 0};
    if (madang_start(host, NULL, NULL, &server).status != MADANG_STATUS_OK) exit(1);
    MadangResult effects = madang_tick(server, &frame, sizeof frame, EVENTS);
    if (effects.status != MADANG_STATUS_OK) exit(2);

    int maps = 0;
    for (const char *at = effects.text; at && (at = strstr(at, "\"pixels\"")); at++) {
        const unsigned char *pixels = (unsigned char *)effects.text + strlen(effects.text) + 1 + MAP * maps++;
        printf("%d to %d\n", pixels[0], pixels[MAP - 1]);
    }
    madang_free(effects.text);
    madang_free(madang_stop(server).text);
    return maps;
}

int main(void) {
    printf("%d maps with the ability\n", maps_shown("{" HOST ",\"data_dir\":\"a\",\"abilities\":{\"screens\":true}}"));
    printf("%d maps without it\n", maps_shown("{" HOST ",\"data_dir\":\"b\"}"));
    return 0;
}
