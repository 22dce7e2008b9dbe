/* Plays the first level of a study's result by hints, and saves and resumes on the way.
 *
 *   cc play.c -I include -L target/release -l permille_c -o play && ./play results/result.json
 */
// ANCHOR: all
#include <permille.h>
#include <stdio.h>
#include <stdlib.h>

static void check(PermilleStatus status) {
    PermilleReply why;
    if (status == PERMILLE_STATUS_OK) return;
    permille_error_text(&why);
    fprintf(stderr, "%s\n", why.data);
    exit(1);
}

int main(int count, char **arguments) {
    static char json[16 << 20];
    FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    if (!file || !fread(json, 1, sizeof json - 1, file)) return 2;
    fclose(file);

    PermilleEpisode *episode;
    PermilleLevel *level;
    PermilleMatch3 *game;
    check(permille_episode_new(json, &episode));
    check(permille_episode_level(episode, 0, &level));
    check(permille_match3_new(level, 7, 0, &game));

    PermilleMove move;
    while (permille_match3_hint(game, &move) == PERMILLE_STATUS_OK) {
        PermilleEvent events[4096];
        size_t total, cleared = 0;
        check(permille_match3_play(game, move, events, 4096, &total));
        for (size_t at = 0; at < total && at < 4096; at++)
            cleared += events[at].kind == PERMILLE_EVENT_KIND_CLEARED;
        printf("a move clears %zu tiles\n", cleared);

        /* The player may leave after any move. */
        PermilleReply save;
        check(permille_match3_save(game, &save));
        check(permille_free(game));
        check(permille_match3_load(level, save.data, &game));
    }

    PermilleMatch3Info info;
    check(permille_match3_info(game, &info));
    puts(info.phase == PERMILLE_PHASE_WON ? "won" : "lost");
    check(permille_free(game));
    check(permille_free(level));
    check(permille_free(episode));
    return 0;
}
// ANCHOR_END: all
