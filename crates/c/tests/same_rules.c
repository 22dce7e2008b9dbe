/* same_rules LEVEL SAVE RESULT…: the transcript that xtask/src/same_rules.rs describes. */
#include <inttypes.h>
#include <permille.h>
#include <stdio.h>
#include <stdlib.h>

#define OK(call) ((call) == PERMILLE_STATUS_OK ? (void)0 : (fprintf(stderr, "%s failed\n", #call), exit(1)))

static const char *read_file(const char *path) {
    static char text[16 << 20];
    FILE *file = fopen(path, "rb");
    if (!file) exit(2);
    text[fread(text, 1, sizeof text - 1, file)] = 0;
    fclose(file);
    return text;
}

static void play_first(PermilleMatch3 *game, int moves) {
    PermilleMove first;
    PermilleReply save;
    size_t count;
    for (int made = 0; made < moves; made++) {
        OK(permille_match3_legal_moves(game, &first, 1, &count));
        if (count > 0) OK(permille_match3_play(game, first, NULL, 0, &count));
    }
    OK(permille_match3_save(game, &save));
    puts(save.data);
    OK(permille_free(game));
}

static void play_trials(PermilleLevel *level) {
    int64_t wins = 0, moves = 0, score = 0;
    PermilleLevelInfo about;
    PermilleReply name;
    OK(permille_level_info(level, &about));
    for (uint64_t trial = 0; trial < 1000; trial++) {
        PermilleBot *bot;
        PermilleMatch3 *game;
        PermilleMatch3Info info;
        PermilleMove move;
        size_t count;
        OK(permille_level_bot(level, about.seed, trial, &bot));
        OK(permille_match3_new_for_bot(level, about.seed, trial, bot, &game));
        for (; permille_match3_choose(game, bot, &move) == PERMILLE_STATUS_OK; moves++)
            OK(permille_match3_play(game, move, NULL, 0, &count));
        OK(permille_match3_info(game, &info));
        wins += info.phase == PERMILLE_PHASE_WON;
        score += info.score;
        OK(permille_free(game));
        OK(permille_free(bot));
    }
    OK(permille_level_name(level, &name));
    printf("%s\t%" PRId64 "\t%" PRId64 "\t%" PRId64 "\n", name.data, wins, moves, score);
}

int main(int count, char **arguments) {
    PermilleLevel *level;
    PermilleMatch3 *game;
    OK(permille_level_new(read_file(arguments[1]), &level));
    OK(permille_match3_new(level, UINT64_MAX, 3, &game));
    play_first(game, 5);
    OK(permille_match3_load(level, read_file(arguments[2]), &game));
    play_first(game, 100);
    OK(permille_free(level));
    for (int at = 3; at < count; at++) {
        PermilleEpisode *episode;
        size_t levels;
        OK(permille_episode_new(read_file(arguments[at]), &episode));
        OK(permille_episode_count(episode, &levels));
        for (size_t index = 0; index < levels; index++) {
            OK(permille_episode_level(episode, index, &level));
            play_trials(level);
            OK(permille_free(level));
        }
        OK(permille_free(episode));
    }
    return permille_live_handles() != 0;
}
