/* The C interface, used well and badly. `cargo xtask verify c` runs this under Valgrind. */
#include <permille.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int passed, failed;

#define EXPECT(fact) ((fact) ? (void)passed++ : (void)(failed++, printf("line %d: %s\n", __LINE__, #fact)))
#define GIVES(status, call) EXPECT((call) == PERMILLE_STATUS_##status)
#define OK(call) GIVES(OK, call)

static const char *LEVEL =
    "{ \"moves\": 3, \"goals\": [{ \"score\": 90000 }], \"pieces\": { \"箱\": { \"symbol\": \"cC\" } },"
    "  \"layout\": [\"_0.0..\", \"..0...\", \"......\", \"......\", \"......\", \"C.....\"] }";

static int error_has(const char *words) {
    PermilleReply why;
    return permille_error_text(&why) == PERMILLE_STATUS_OK && strstr(why.data, words) != NULL;
}

static void bad_handles_are_errors(void) {
    PermilleLevel *level;
    PermilleMatch3 *game, *untouched = NULL;
    PermilleMatch3Info info;
    OK(permille_level_new(LEVEL, &level));
    OK(permille_match3_new(level, 1, 0, &game));
    GIVES(BAD_HANDLE, permille_match3_info(NULL, &info));
    EXPECT(error_has("null"));
    GIVES(BAD_HANDLE, permille_match3_info((PermilleMatch3 *)level, &info));
    EXPECT(error_has("another type"));
    GIVES(BAD_HANDLE, permille_match3_info((PermilleMatch3 *)&info, &info));

    OK(permille_free(level));
    OK(permille_match3_info(game, &info));
    GIVES(BAD_HANDLE, permille_free(level));
    GIVES(BAD_HANDLE, permille_free(NULL));
    /* A new object does not take the old one's place. */
    PermilleLevel *other;
    OK(permille_level_new(LEVEL, &other));
    GIVES(BAD_HANDLE, permille_match3_new(level, 1, 0, &untouched));
    EXPECT(error_has("freed") && untouched == NULL);
    OK(permille_free(other));
    OK(permille_free(game));
}

static void bad_arguments_change_nothing(void) {
    PermilleLevel *level;
    PermilleMatch3 *game;
    PermilleMatch3Info info;
    PermilleMove move, far = {{0, 1}, {255, 255}};
    PermilleReply json;
    size_t count;
    GIVES(BAD_ARGUMENT, permille_level_new(NULL, &level));
    GIVES(BAD_ARGUMENT, permille_level_new(LEVEL, NULL));
    GIVES(INVALID, permille_level_new("{ \"moves\": \"\xff\" }", &level));
    GIVES(INVALID, permille_level_new("{\n \"moevs\": 3 }", &level));
    OK(permille_error_json(&json));
    EXPECT(strstr(json.data, "\"line\":2") && strlen(json.data) == json.length);

    OK(permille_level_new(LEVEL, &level));
    OK(permille_match3_new(level, 1, 0, &game));
    OK(permille_match3_hint(game, &move));
    GIVES(BAD_ARGUMENT, permille_match3_play(game, move, NULL, 5, &count));
    GIVES(BAD_ARGUMENT, permille_match3_play(game, move, NULL, 0, NULL));
    GIVES(BAD_ARGUMENT, permille_match3_add_special(game, "\xff", NULL, 0, &count));
    GIVES(CANNOT_MOVE, permille_match3_play(game, far, NULL, 0, &count));
    GIVES(SAVE_DAMAGED, permille_match3_load(level, "", &game));
    OK(permille_match3_info(game, &info));
    EXPECT(info.moves_left == 3 && info.score == 0);
    OK(permille_free(game));
    OK(permille_free(level));
}

static void a_game_is_played_to_its_end_and_beyond(void) {
    PermilleLevel *level;
    PermilleMatch3 *game;
    PermilleMatch3Info info;
    PermilleMove move = {{2, 0}, {2, 1}};
    PermilleSpot spot;
    PermillePiece piece;
    PermilleReply text;
    size_t count, again;
    uint32_t left;
    OK(permille_level_new(LEVEL, &level));
    OK(permille_level_kinds(level, &text));
    EXPECT(strstr(text.data, "\"name\":\"箱\""));
    OK(permille_match3_new(level, 1, 0, &game));
    OK(permille_match3_spot(game, 0, 0, &spot));
    EXPECT(spot.ground == PERMILLE_GROUND_HOLE && spot.tile.kind == PERMILLE_TILE_KIND_NONE);
    OK(permille_match3_spot(game, 1, 0, &spot));
    EXPECT(spot.tile.kind == PERMILLE_TILE_KIND_PLAIN && spot.tile.color == 0 && spot.portal_to == -1);
    OK(permille_match3_pieces(game, 0, 5, &piece, 1, &count));
    EXPECT(count == 1 && piece.hits == 2 && piece.layer == PERMILLE_LAYER_TILE && piece.corner.row == 5);

    /* On the heap, where Valgrind sees a write past the end. */
    PermilleEvent *events = malloc(2 * sizeof *events);
    OK(permille_match3_check(game, move));
    OK(permille_match3_play(game, move, events, 2, &count));
    EXPECT(count > 2 && events[0].kind == PERMILLE_EVENT_KIND_SWAPPED && events[0].to.row == 1);
    events = realloc(events, count * sizeof *events);
    OK(permille_match3_events(game, events, count, &again));
    int64_t points = 0;
    for (size_t at = 0; at < again; at++)
        if (events[at].kind == PERMILLE_EVENT_KIND_SCORED) points += events[at].value;
    free(events);
    OK(permille_match3_info(game, &info));
    OK(permille_match3_goals_left(game, &left, 1, &count));
    EXPECT(points >= 30 && points == info.score && left == 90000 - points);

    OK(permille_match3_add_special(game, "bomb", NULL, 0, &count));
    while (permille_match3_hint(game, &move) == PERMILLE_STATUS_OK)
        OK(permille_match3_play(game, move, NULL, 0, &count));
    GIVES(GAME_OVER, permille_match3_play(game, move, NULL, 0, &count));
    OK(permille_match3_hammer(game, 3, 3, NULL, 0, &count));
    OK(permille_match3_info(game, &info));
    EXPECT(info.phase == PERMILLE_PHASE_OUT_OF_MOVES);
    OK(permille_match3_add_moves(game, 5, NULL, 0, &count));
    OK(permille_match3_view(game, &text));
    EXPECT(strstr(text.data, "\"movesLeft\":5") && strstr(text.data, "\"outcome\":null"));
    OK(permille_free(game));
    OK(permille_free(level));
}

static void luck_and_rewards(void) {
    PermilleStream *luck, *copy;
    PermilleDice *dice;
    PermilleFormula *formula;
    PermilleValue value;
    PermilleReply text;
    uint32_t bits[2], weights[] = {0, 5, 0};
    int64_t number;
    OK(permille_stream_new(7, "loot", -1, 0, &luck));
    OK(permille_stream_save(luck, &text));
    OK(permille_stream_load(text.data, &copy));
    OK(permille_stream_next(luck, &bits[0]));
    OK(permille_stream_next(copy, &bits[1]));
    EXPECT(bits[0] == bits[1]);
    OK(permille_stream_weighted(luck, weights, 3, &number));
    EXPECT(number == 1);
    GIVES(BAD_ARGUMENT, permille_stream_weighted(luck, NULL, 3, &number));
    GIVES(BAD_ARGUMENT, permille_stream_weighted(luck, weights, SIZE_MAX, &number));
    OK(permille_dice_new("3d1 + 2", "default", &dice));
    OK(permille_dice_roll(dice, luck, &number));
    EXPECT(number == 5);
    GIVES(BAD_HANDLE, permille_dice_roll(dice, (PermilleStream *)dice, &number));

    double values[] = {100, 0.1};
    OK(permille_formula_new("attack * rate / 3", "attack, rate", &formula));
    OK(permille_formula_evaluate(formula, values, 2, NULL, &value));
    EXPECT(value.fits && value.floor == 3);
    OK(permille_formula_exact(formula, values, 2, luck, &text));
    EXPECT(strcmp(text.data, "10/3") == 0);
    GIVES(INVALID, permille_formula_evaluate(formula, values, 1, NULL, &value));

    PermilleBanner *banner;
    PermillePity *pity;
    PermillePull pull;
    PermillePityCounts counts;
    OK(permille_banner_new("{ \"box\": { \"items\": 1 } }", &banner));
    OK(permille_pity_new(banner, &pity));
    OK(permille_pity_pull(pity, luck, &pull));
    OK(permille_pity_counts(pity, &counts));
    EXPECT(pull == PERMILLE_PULL_FEATURED && counts.pulls == 1 && counts.copies == 1);

    PermilleEconomy *economy;
    PermilleRun *run;
    OK(permille_economy_new("{ \"producers\": [{ \"name\": \"cursor\", \"price\": { \"base\": 15, \"ratio\": 1.15 }, \"output\": 1 }] }", &economy));
    OK(permille_run_new(economy, 0, &run));
    GIVES(CANNOT_AFFORD, permille_run_buy(run, "cursor", 1, &text));
    OK(permille_run_click(run, 15, &text));
    OK(permille_run_buy(run, "cursor", 1, &text));
    /* The last text may be an argument of the call that replaces it. */
    OK(permille_amount_short(text.data, "suffix", 3, &text));
    EXPECT(strncmp(text.data, "15", 2) == 0);

    void *made[] = {luck, copy, dice, formula, banner, pity, economy, run};
    for (size_t at = 0; at < sizeof made / sizeof *made; at++) OK(permille_free(made[at]));
}

static void *draw_until_freed(void *stream) {
    uint32_t bits;
    PermilleStatus status = PERMILLE_STATUS_OK;
    for (int draws = 0; draws < 20000 && status == PERMILLE_STATUS_OK; draws++)
        status = permille_stream_next(stream, &bits);
    return status == PERMILLE_STATUS_OK || status == PERMILLE_STATUS_BAD_HANDLE ? stream : NULL;
}

static void a_handle_may_be_freed_under_other_threads(void) {
    PermilleStream *stream;
    pthread_t threads[3];
    OK(permille_stream_new(1, "shared", -1, 0, &stream));
    for (int at = 0; at < 3; at++) pthread_create(&threads[at], NULL, draw_until_freed, stream);
    EXPECT(draw_until_freed(stream) == stream);
    OK(permille_free(stream));
    for (int at = 0; at < 3; at++) {
        void *result;
        EXPECT(pthread_join(threads[at], &result) == 0 && result == stream);
    }
}

int main(void) {
    bad_handles_are_errors();
    bad_arguments_change_nothing();
    a_game_is_played_to_its_end_and_beyond();
    luck_and_rewards();
    a_handle_may_be_freed_under_other_threads();
    EXPECT(permille_live_handles() == 0 && strcmp(permille_version(), PERMILLE_VERSION) == 0);
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
