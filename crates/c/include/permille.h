/* Permille's C interface. Written from crates/c by `cargo xtask bless bindings`. Do not edit it.
 *
 * A function returns a PermilleStatus, and gives its results through its last arguments. Unless the status is
 * PERMILLE_STATUS_OK it has changed nothing, and permille_error_text says why. Nothing calls back, and no panic
 * leaves the library.
 *
 * A pointer to a type with no fields here is a handle. It is never followed, so one that is null, freed or of another
 * type gives PERMILLE_STATUS_BAD_HANDLE. Free each with permille_free. Any thread may use any handle.
 *
 * Every other pointer must be null or point to what its type says. Texts are UTF-8 and end in a zero. A list is given
 * as a buffer, its capacity and a place for the count: as many items as fit are written, and the count is of them all.
 *
 * With PERMILLE_STUDIES defined, this also declares what only the library permille_studies has.
 */
#ifndef PERMILLE_H
#define PERMILLE_H

#include <stddef.h>
#include <stdint.h>

#define PERMILLE_VERSION "0.1.0"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct PermilleBanner PermilleBanner;
typedef struct PermilleBot PermilleBot;
typedef struct PermilleDice PermilleDice;
typedef struct PermilleEconomy PermilleEconomy;
typedef struct PermilleEpisode PermilleEpisode;
typedef struct PermilleFormula PermilleFormula;
typedef struct PermilleJob PermilleJob;
typedef struct PermilleLevel PermilleLevel;
typedef struct PermilleLoot PermilleLoot;
typedef struct PermilleMatch3 PermilleMatch3;
typedef struct PermillePity PermillePity;
typedef struct PermillePlayer PermillePlayer;
typedef struct PermilleProgression PermilleProgression;
typedef struct PermilleRun PermilleRun;
typedef struct PermilleStream PermilleStream;
typedef struct PermilleStudy PermilleStudy;

/// What a tile is. The numbers are those of the C interface, and never change.
typedef uint8_t PermilleTileKind;
enum {
    /// There is no tile.
    PERMILLE_TILE_KIND_NONE = 0,
    /// An ordinary tile.
    PERMILLE_TILE_KIND_PLAIN = 1,
    /// A special that clears its row.
    PERMILLE_TILE_KIND_ROW = 2,
    /// A special that clears its column.
    PERMILLE_TILE_KIND_COLUMN = 3,
    /// A special that clears the nine cells round it.
    PERMILLE_TILE_KIND_BOMB = 4,
    /// A special that clears the cells beside it, and flies to another.
    PERMILLE_TILE_KIND_HOMING = 5,
    /// The special that clears a whole colour.
    PERMILLE_TILE_KIND_RAINBOW = 6,
    /// One of the level's own pieces that moves with the tiles.
    PERMILLE_TILE_KIND_CUSTOM = 7,
};

/// A tile, a special, or a piece that moves with them.
typedef struct PermilleTile {
    /// What it is.
    PermilleTileKind kind;
    /// Its colour, or -1 if it has none.
    int8_t color;
    /// For a custom tile, the number of its kind of piece; otherwise -1.
    int8_t piece;
} PermilleTile;

/// A place on a board, counted from 0 at the top left.
typedef struct PermilleCell {
    /// Columns from the left.
    uint8_t column;
    /// Rows from the top.
    uint8_t row;
} PermilleCell;

/// What an event says. The numbers are those of the C interface, and never change.
typedef uint8_t PermilleEventKind;
enum {
    /// What follows is to be shown after what came before. Events between two of these happen together.
    PERMILLE_EVENT_KIND_STEP = 0,
    /// `cell` and `to` exchanged their tiles.
    PERMILLE_EVENT_KIND_SWAPPED = 1,
    /// The tile in `cell` was removed, with anything that rode on it.
    PERMILLE_EVENT_KIND_CLEARED = 2,
    /// The tile in `cell` left the board by an exit.
    PERMILLE_EVENT_KIND_DROPPED = 3,
    /// The tile in `cell` fell into `to`, which was empty, with anything that rides on it.
    PERMILLE_EVENT_KIND_FELL = 4,
    /// `cell` has the new `tile`, in place of any that it had.
    PERMILLE_EVENT_KIND_SPAWNED = 5,
    /// The player scored `value` points.
    PERMILLE_EVENT_KIND_SCORED = 6,
    /// The `piece` in `cell` lost a hit. If that was its last, it is gone.
    PERMILLE_EVENT_KIND_HIT = 7,
    /// The `piece` in `cell` was hit, but is unbreakable.
    PERMILLE_EVENT_KIND_STRUCK = 8,
    /// `cell` has a new `piece` with `value` hits, or with none has lost one. A large piece has an event for each cell.
    PERMILLE_EVENT_KIND_PLACED = 9,
    /// The `piece` in `cell` moved to `to`. If it stands in a tile's place, any tile there went the other way.
    PERMILLE_EVENT_KIND_MOVED = 10,
    /// A belt took what was in `cell` to `to`. All those before the next step happen at once.
    PERMILLE_EVENT_KIND_CARRIED = 11,
    /// The `piece` in `cell` has new colours: a bit for each in `value`.
    PERMILLE_EVENT_KIND_TINTED = 12,
    /// The own counter of the `piece` in `cell` is now `value`.
    PERMILLE_EVENT_KIND_TICKED = 13,
    /// The level's counter whose number is in `piece` is now `value`.
    PERMILLE_EVENT_KIND_COUNTED = 14,
    /// The player got `value` more moves, or lost some.
    PERMILLE_EVENT_KIND_MOVES_ADDED = 15,
    /// The special in `cell` went off.
    PERMILLE_EVENT_KIND_FIRED = 16,
    /// A blast covered `cell`.
    PERMILLE_EVENT_KIND_BLASTED = 17,
    /// A homing special flew to `cell`.
    PERMILLE_EVENT_KIND_TARGETED = 18,
    /// A trigger of the `piece` in `cell` acted.
    PERMILLE_EVENT_KIND_TRIGGERED = 19,
    /// There was no move, so the tiles that follow are dealt again.
    PERMILLE_EVENT_KIND_RESHUFFLED = 20,
    /// The level went on to its board number `value`, from 0. Draw it afresh.
    PERMILLE_EVENT_KIND_NEXT_BOARD = 21,
    /// In Flood, `cell` joined the territory.
    PERMILLE_EVENT_KIND_JOINED = 22,
    /// In Flood, the whole territory took the colour `value`.
    PERMILLE_EVENT_KIND_RECOLORED = 23,
};

/// One step of a move. Applied in order to a copy of the board, they give the board after it.
typedef struct PermilleEvent {
    /// A number: points, hits, moves or colours.
    int64_t value;
    /// What happened.
    PermilleEventKind kind;
    /// Where it happened, or where something came from.
    PermilleCell cell;
    /// Where something went.
    PermilleCell to;
    /// The new tile.
    PermilleTile tile;
    /// The number of a kind of piece.
    uint8_t piece;
} PermilleEvent;

/// What a place on a board is. The numbers are those of the C interface, and never change.
typedef uint8_t PermilleGround;
enum {
    /// It can hold a tile.
    PERMILLE_GROUND_CELL = 0,
    /// Tiles fall through it.
    PERMILLE_GROUND_HOLE = 1,
    /// Tiles stop at it.
    PERMILLE_GROUND_WALL = 2,
};

/// Where a piece lies. The numbers are those of the C interface, and never change.
typedef uint8_t PermilleLayer;
enum {
    /// Under the tile.
    PERMILLE_LAYER_UNDER = 0,
    /// In place of a tile.
    PERMILLE_LAYER_TILE = 1,
    /// Over the tile.
    PERMILLE_LAYER_OVER = 2,
};

/// A swap of two cells that share a side, or a tap, which has the same cell twice. As JSON it is a list of the two.
typedef struct PermilleMove {
    /// One cell: the left or upper one, in the moves that a session gives.
    PermilleCell from;
    /// The other.
    PermilleCell to;
} PermilleMove;

/// What one pull gave. The numbers are those of the C interface, and never change.
typedef uint8_t PermillePull;
enum {
    /// No prize.
    PERMILLE_PULL_NOTHING = 0,
    /// A prize other than the featured one.
    PERMILLE_PULL_OTHER = 1,
    /// The featured prize, or one of a box's wanted items.
    PERMILLE_PULL_FEATURED = 2,
};

/// A player's counters on one banner.
typedef struct PermillePityCounts {
    /// All their pulls.
    uint64_t pulls;
    /// The featured prizes that they have won.
    uint64_t copies;
    /// The free copies that so many pulls have earned.
    uint64_t sparks;
    /// The pulls since a prize, or since the box was filled.
    uint64_t failures;
    /// The prizes since a featured one, or the wanted items drawn from this box.
    uint64_t misses;
} PermillePityCounts;

/// A text that the library gives. It is valid until this thread's next call that gives a text, so copy it.
typedef struct PermilleReply {
    /// UTF-8, with a zero after it.
    const char *data;
    /// Its bytes, without that zero.
    size_t length;
} PermilleReply;

/// How a call went. Unless it is `Ok`, the call has changed nothing and written no result.
typedef int32_t PermilleStatus;
enum {
    /// It worked.
    PERMILLE_STATUS_OK = 0,
    /// A value, name or file is wrong, which no player could put right.
    PERMILLE_STATUS_INVALID = 1,
    /// The game is over.
    PERMILLE_STATUS_GAME_OVER = 2,
    /// The move would match nothing.
    PERMILLE_STATUS_NO_MATCH = 3,
    /// A cell is off the board, empty, or holds something that cannot be moved.
    PERMILLE_STATUS_CANNOT_MOVE = 4,
    /// The player has too little to pay with.
    PERMILLE_STATUS_CANNOT_AFFORD = 5,
    /// The player does not have that, or not so many.
    PERMILLE_STATUS_NOT_OWNED = 6,
    /// So many are not for sale now.
    PERMILLE_STATUS_NOT_FOR_SALE = 7,
    /// The player has that already.
    PERMILLE_STATUS_ALREADY_OWNED = 8,
    /// Something else must be had first.
    PERMILLE_STATUS_LOCKED = 9,
    /// That cannot be done again until time has passed.
    PERMILLE_STATUS_NOT_READY = 10,
    /// There is no room for it.
    PERMILLE_STATUS_FULL = 11,
    /// The rules do not allow it, for a reason that has no code of its own.
    PERMILLE_STATUS_NOT_ALLOWED = 12,
    /// The save is cut short, altered, or not a save.
    PERMILLE_STATUS_SAVE_DAMAGED = 13,
    /// A later release wrote the save.
    PERMILLE_STATUS_SAVE_NEWER = 14,
    /// The save is sound, but is not of a game under these rules.
    PERMILLE_STATUS_SAVE_OTHER_RULES = 15,
    /// A study was stopped before it had an answer.
    PERMILLE_STATUS_CANCELLED = 16,
    /// A study could not go on.
    PERMILLE_STATUS_FAILED = 17,
    /// A handle is null, freed, or of another type.
    PERMILLE_STATUS_BAD_HANDLE = 100,
    /// A pointer is null, or a text is not UTF-8.
    PERMILLE_STATUS_BAD_ARGUMENT = 101,
    /// Permille has a bug. The objects of this call can only be freed, and all others are sound.
    PERMILLE_STATUS_BUG = 102,
};

/// The library's version, such as `0.1.0`. It is never freed.
const char *permille_version(void);

/// Why this thread's last failed call failed, in one line: empty if none has.
PermilleStatus permille_error_text(PermilleReply *text);

/// The same as JSON, with `text`, `message`, `help`, `path`, `file`, `line` and `column`; or `null`.
PermilleStatus permille_error_json(PermilleReply *json);

/// Frees an object of any type. Those that were made from it stay valid.
PermilleStatus permille_free(void *handle);

/// How many objects have been made and not freed, for finding leaks.
size_t permille_live_handles(void);

/// Reads the levels of a study's `result.json`, of a `simulate` study, or one level's own keys.
PermilleStatus permille_episode_new(const char *json, PermilleEpisode **episode);

/// How many levels it has.
PermilleStatus permille_episode_count(PermilleEpisode *episode, size_t *count);

/// Its level at a place, from 0.
PermilleStatus permille_episode_level(PermilleEpisode *episode, size_t index, PermilleLevel **level);

/// Reads a level's own keys, or a study or a result that holds one level.
PermilleStatus permille_level_new(const char *json, PermilleLevel **level);

/// A level's size, and its study's seed.
typedef struct PermilleLevelInfo {
    /// The seed of its study: 0 if it came from none.
    uint64_t seed;
    /// The columns.
    uint8_t width;
    /// The rows.
    uint8_t height;
} PermilleLevelInfo;

/// Its size and seed.
PermilleStatus permille_level_info(PermilleLevel *level, PermilleLevelInfo *info);

/// What its study calls it.
PermilleStatus permille_level_name(PermilleLevel *level, PermilleReply *name);

/// Its kinds of piece as a JSON list, in the order that numbers them.
PermilleStatus permille_level_kinds(PermilleLevel *level, PermilleReply *json);

/// Its conformance cases as JSON, at most so many for each rule.
PermilleStatus permille_level_cases(PermilleLevel *level, uint32_t per_rule, PermilleReply *json);

/// The player to whom its study gives a trial.
PermilleStatus permille_level_bot(PermilleLevel *level, uint64_t seed, uint64_t trial, PermilleBot **bot);

/// Reads one of a study's `players`, such as `{ "bot": "skilled", "strengthPermille": 300 }`.
PermilleStatus permille_bot_new(const char *json, PermilleBot **bot);

/// Deals a level, with the luck of this trial in a study with this seed.
PermilleStatus permille_match3_new(PermilleLevel *level, uint64_t seed, uint64_t trial, PermilleMatch3 **game);

/// The same for a bot, which brings the boosters in its `help`.
PermilleStatus permille_match3_new_for_bot(PermilleLevel *level, uint64_t seed, uint64_t trial, PermilleBot *bot, PermilleMatch3 **game);

/// Resumes a save, from any language.
PermilleStatus permille_match3_load(PermilleLevel *level, const char *save, PermilleMatch3 **game);

/// The game as versioned JSON, with its luck.
PermilleStatus permille_match3_save(PermilleMatch3 *game, PermilleReply *save);

/// The whole position as JSON, with the names of goals, counters and pieces.
PermilleStatus permille_match3_view(PermilleMatch3 *game, PermilleReply *json);

/// Only the view's `goals`.
PermilleStatus permille_match3_goals(PermilleMatch3 *game, PermilleReply *json);

/// Only the view's `counters`.
PermilleStatus permille_match3_counters(PermilleMatch3 *game, PermilleReply *json);

/// Whether a game goes on.
typedef uint8_t PermillePhase;
enum {
    /// It does.
    PERMILLE_PHASE_PLAYING = 0,
    /// The player has won.
    PERMILLE_PHASE_WON = 1,
    /// The player has lost only for want of moves, so more moves or a hammer can still win it.
    PERMILLE_PHASE_OUT_OF_MOVES = 2,
    /// The player has lost for good.
    PERMILLE_PHASE_LOST = 3,
};

/// All of a game that is not on the board, but for its goals and counters.
typedef struct PermilleMatch3Info {
    /// The points scored.
    int64_t score;
    /// The moves that the player still has.
    uint32_t moves_left;
    /// Whether it goes on.
    PermillePhase phase;
    /// Which of the level's boards is in play, from 0.
    uint8_t board;
} PermilleMatch3Info;

/// Its score, moves and phase.
PermilleStatus permille_match3_info(PermilleMatch3 *game, PermilleMatch3Info *info);

/// How much of each goal is still to do, in the view's order.
PermilleStatus permille_match3_goals_left(PermilleMatch3 *game, uint32_t *left, size_t capacity, size_t *count);

/// One place on a board, without its pieces.
typedef struct PermilleSpot {
    /// What the place is.
    PermilleGround ground;
    /// The tile, special or falling piece in it.
    PermilleTile tile;
    /// 1 if items leave from here.
    uint8_t exit;
    /// 1 if a spawner with its own colours or drops feeds it.
    uint8_t spawner;
    /// The number of the portal that leaves from here, or -1.
    int16_t portal_from;
    /// The number of a portal that leads here, or -1.
    int16_t portal_to;
} PermilleSpot;

/// What is at a place. Off the board, that is a hole.
PermilleStatus permille_match3_spot(PermilleMatch3 *game, uint8_t column, uint8_t row, PermilleSpot *spot);

/// An obstacle, a cover or an item. A large one is in each of its cells.
typedef struct PermillePiece {
    /// The hits that it can still take, or -1 if nothing breaks it.
    int16_t hits;
    /// Its own counter, or -1.
    int16_t counter;
    /// The number of its kind.
    uint8_t kind;
    /// Where it lies.
    PermilleLayer layer;
    /// A bit for each colour whose matches hit it, or 0 if any do.
    uint8_t colors;
    /// Its top left cell.
    PermilleCell corner;
} PermillePiece;

/// The pieces at a place, from the lowest layer up.
PermilleStatus permille_match3_pieces(PermilleMatch3 *game, uint8_t column, uint8_t row, PermillePiece *pieces, size_t capacity, size_t *count);

/// The legal moves: none once the game is over.
PermilleStatus permille_match3_legal_moves(PermilleMatch3 *game, PermilleMove *moves, size_t capacity, size_t *count);

/// Says whether a move is legal, by the status that playing it would give.
PermilleStatus permille_match3_check(PermilleMatch3 *game, PermilleMove action);

/// A good move. Asking changes nothing.
PermilleStatus permille_match3_hint(PermilleMatch3 *game, PermilleMove *action);

/// The move that a bot makes here in this trial of a study. It never draws on the board's luck.
PermilleStatus permille_match3_choose(PermilleMatch3 *game, PermilleBot *bot, PermilleMove *action);

/// Plays a move, and lists what happened. If the events did not all fit, `permille_match3_events` gives them again.
PermilleStatus permille_match3_play(PermilleMatch3 *game, PermilleMove action, PermilleEvent *events, size_t capacity, size_t *count);

/// The events of the last move or booster.
PermilleStatus permille_match3_events(PermilleMatch3 *game, PermilleEvent *events, size_t capacity, size_t *count);

/// Blasts one cell. It costs no move, and may follow the last one.
PermilleStatus permille_match3_hammer(PermilleMatch3 *game, uint8_t column, uint8_t row, PermilleEvent *events, size_t capacity, size_t *count);

/// Gives the player more moves. A game that was lost for want of them goes on.
PermilleStatus permille_match3_add_moves(PermilleMatch3 *game, uint32_t moves, PermilleEvent *events, size_t capacity, size_t *count);

/// Puts a special on a random ordinary tile: `row`, `column`, `line`, `bomb`, `homing` or `color`.
PermilleStatus permille_match3_add_special(PermilleMatch3 *game, const char *special, PermilleEvent *events, size_t capacity, size_t *count);

/// Stream number `index` of those that `seed` gives to `purpose`. `number` picks one of a numbered family, such as a
/// stream for each player; it is -1 for none.
PermilleStatus permille_stream_new(uint64_t seed, const char *purpose, int64_t number, uint64_t index, PermilleStream **stream);

/// Makes it another stream, which is cheaper than a new handle.
PermilleStatus permille_stream_restart(PermilleStream *stream, uint64_t seed, const char *purpose, int64_t number, uint64_t index);

/// The stream as it was saved.
PermilleStatus permille_stream_load(const char *save, PermilleStream **stream);

/// Its state as versioned text.
PermilleStatus permille_stream_save(PermilleStream *stream, PermilleReply *save);

/// The next 32 bits.
PermilleStatus permille_stream_next(PermilleStream *stream, uint32_t *bits);

/// A number from 0 to `n - 1`; 0 when `n` is 0.
PermilleStatus permille_stream_below(PermilleStream *stream, uint64_t n, uint64_t *number);

/// A number from `low` to `high`, both included; `low` when `high` is below it.
PermilleStatus permille_stream_between(PermilleStream *stream, int64_t low, int64_t high, int64_t *number);

/// 1, `hits` times in `out_of`; and otherwise 0.
PermilleStatus permille_stream_odds(PermilleStream *stream, uint32_t hits, uint32_t out_of, uint8_t *hit);

/// An index with chance in proportion to its weight; -1 when all are 0.
PermilleStatus permille_stream_weighted(PermilleStream *stream, const uint32_t *weights, size_t count, int64_t *index);

/// Reads an expression such as `4d6kh3`, in the dialect `default`, `roll20` or `foundry`.
PermilleStatus permille_dice_new(const char *text, const char *dialect, PermilleDice **dice);

/// Rolls it.
PermilleStatus permille_dice_roll(PermilleDice *dice, PermilleStream *stream, int64_t *total);

/// Parses a formula. `inputs` is the names that it may use, with commas between them.
PermilleStatus permille_formula_new(const char *text, const char *inputs, PermilleFormula **formula);

/// What a formula gave.
typedef struct PermilleValue {
    /// The nearest float.
    double nearest;
    /// The exact value rounded down, if `fits`.
    int64_t floor;
    /// 1 if that has 64 bits or fewer.
    uint8_t fits;
} PermilleValue;

/// Its value. Each input is read as the decimal that it is written as, so 0.1 is a tenth, and the arithmetic is exact.
/// The stream may be null if it has no dice.
PermilleStatus permille_formula_evaluate(PermilleFormula *formula, const double *values, size_t count, PermilleStream *stream, PermilleValue *value);

/// The same as exact text, such as `553/40`.
PermilleStatus permille_formula_exact(PermilleFormula *formula, const double *values, size_t count, PermilleStream *stream, PermilleReply *text);

/// Reads the list that a study has under `tables`. An opening is of the first.
PermilleStatus permille_loot_new(const char *json, PermilleLoot **loot);

/// Opens it. What drops is a JSON list of `item` and `amount`, in the order drawn.
PermilleStatus permille_loot_open(PermilleLoot *loot, PermilleStream *stream, PermilleReply *json);

/// Reads what a study has under `game.banner`.
PermilleStatus permille_banner_new(const char *json, PermilleBanner **banner);

/// A player with a banner's starting pity.
PermilleStatus permille_pity_new(PermilleBanner *banner, PermillePity **pity);

/// The player as they were saved.
PermilleStatus permille_pity_load(PermilleBanner *banner, const char *save, PermillePity **pity);

/// The counters as versioned JSON.
PermilleStatus permille_pity_save(PermillePity *pity, PermilleReply *save);

/// A copy of the counters.
PermilleStatus permille_pity_counts(PermillePity *pity, PermillePityCounts *counts);

/// Pulls once.
PermilleStatus permille_pity_pull(PermillePity *pity, PermilleStream *stream, PermillePull *pull);

/// Reads what a study has under `game.progression`.
PermilleStatus permille_progression_new(const char *json, PermilleProgression **rules);

/// A player at the start of a progression.
PermilleStatus permille_player_new(PermilleProgression *rules, PermillePlayer **player);

/// The player as they were saved. The rules may have been retuned.
PermilleStatus permille_player_load(PermilleProgression *rules, const char *save, PermillePlayer **player);

/// The player as versioned JSON.
PermilleStatus permille_player_save(PermillePlayer *player, PermilleReply *save);

/// What they have as JSON: `resources`, the `available` actions, `seconds`, `day`, `milestones` and `hasWon`.
PermilleStatus permille_player_view(PermillePlayer *player, PermilleReply *json);

/// How much they have of a resource.
PermilleStatus permille_player_amount(PermillePlayer *player, const char *resource, int64_t *amount);

/// Says whether an action can be taken now, by the status that taking it would give.
PermilleStatus permille_player_check(PermillePlayer *player, const char *action);

/// Takes an action. `succeeded` is 1 if its `chance` came up.
PermilleStatus permille_player_take(PermillePlayer *player, const char *action, PermilleStream *stream, uint8_t *succeeded);

/// Gives an amount of a resource, or openings of a loot table or a banner.
PermilleStatus permille_player_give(PermillePlayer *player, const char *prize, int64_t amount, PermilleStream *stream);

/// Lets time pass. Resources regain, and rewards that fall due are paid.
PermilleStatus permille_player_wait(PermillePlayer *player, uint64_t seconds, PermilleStream *stream);

/// Reads what a study has under `economy`.
PermilleStatus permille_economy_new(const char *json, PermilleEconomy **economy);

/// The names of its items, as a JSON list.
PermilleStatus permille_economy_items(PermilleEconomy *economy, PermilleReply *json);

/// A new idle game. The time is on the clock that `permille_run_resume` will be given.
PermilleStatus permille_run_new(PermilleEconomy *economy, uint64_t now_micros, PermilleRun **run);

/// The game as it was saved. The rules may have been retuned.
PermilleStatus permille_run_load(PermilleEconomy *economy, const char *save, PermilleRun **run);

/// The game as versioned JSON.
PermilleStatus permille_run_save(PermilleRun *run, PermilleReply *save);

/// Its books as JSON: `bank`, `earned`, `lifetime`, `income`, `clickValue`, `points`, `multiplier`,
/// `pointsAfterReset` and `milestones`.
PermilleStatus permille_run_view(PermilleRun *run, PermilleReply *json);

/// Lets time pass in play.
PermilleStatus permille_run_advance(PermilleRun *run, uint64_t micros);

/// Pays for the time away. No moment is paid twice.
PermilleStatus permille_run_resume(PermilleRun *run, uint64_t now_micros, PermilleReply *pay);

/// Clicks some times, each for the mean value.
PermilleStatus permille_run_click(PermilleRun *run, uint64_t times, PermilleReply *pay);

/// Clicks once for a random drop, which is JSON with its place in the loot table as `drop`, and `pay`; or `null`.
PermilleStatus permille_run_click_for_loot(PermilleRun *run, PermilleStream *stream, PermilleReply *json);

/// How many of an item are owned.
PermilleStatus permille_run_owned(PermilleRun *run, const char *item, uint64_t *count);

/// The most of an item that can be bought now.
PermilleStatus permille_run_affordable(PermilleRun *run, const char *item, uint64_t *count);

/// What so many more of an item cost.
PermilleStatus permille_run_cost(PermilleRun *run, const char *item, uint64_t count, PermilleReply *cost);

/// Buys some of an item.
PermilleStatus permille_run_buy(PermilleRun *run, const char *item, uint64_t count, PermilleReply *cost);

/// Sells some of an item.
PermilleStatus permille_run_sell(PermilleRun *run, const char *item, uint64_t count, PermilleReply *refund);

/// Starts again, keeping points and lifetime earnings but no assets.
PermilleStatus permille_run_reset(PermilleRun *run);

/// An amount to so many digits, such as `1.23M`. The notation is `suffix`, `scientific` or `chinese`.
PermilleStatus permille_amount_short(const char *amount, const char *notation, uint32_t digits, PermilleReply *text);

#ifdef PERMILLE_STUDIES

/// Parses a study. Errors call it `name`, and its paths are relative to `folder`.
PermilleStatus permille_study_new(const char *name, const char *json, const char *folder, PermilleStudy **study);

/// Reads a study's file. Its paths are relative to that.
PermilleStatus permille_study_read(const char *file, PermilleStudy **study);

/// Changes the value at a dotted path to some JSON.
PermilleStatus permille_study_set(PermilleStudy *study, const char *path, const char *json);

/// Starts a study on so many threads, or with 0 on one for each core. Freeing the job cancels it.
PermilleStatus permille_job_new(PermilleStudy *study, uint32_t threads, PermilleJob **job);

/// What a job has for its caller.
typedef uint8_t PermilleJobState;
enum {
    /// Nothing yet.
    PERMILLE_JOB_STATE_WORKING = 0,
    /// Trials of the caller's own game: see `permille_job_request`.
    PERMILLE_JOB_STATE_ASKING = 1,
    /// Its answer.
    PERMILLE_JOB_STATE_FINISHED = 2,
};

/// Waits at most so long for a job to have something. If the study fails or is cancelled, this fails from then on.
PermilleStatus permille_job_poll(PermilleJob *job, uint32_t wait_micros, PermilleJobState *state);

/// The line of the protocol for external games that it is asking.
PermilleStatus permille_job_request(PermilleJob *job, PermilleReply *line);

/// Answers it, with a line for each trial.
PermilleStatus permille_job_reply(PermilleJob *job, const char *lines);

/// How far it has come as JSON, with `unit`, `done` and `total`; or `null` if there is no news.
PermilleStatus permille_job_progress(PermilleJob *job, PermilleReply *json);

/// Stops it, unless it has finished.
PermilleStatus permille_job_cancel(PermilleJob *job);

/// Its answer as JSON: `[yes, report, names]`, with the report as text and the names of its files.
PermilleStatus permille_job_answer(PermilleJob *job, PermilleReply *json);

/// The bytes of one of those files, such as `result.json`.
PermilleStatus permille_job_file(PermilleJob *job, const char *name, PermilleReply *content);

/// Writes them all into a folder, as `--out` does. The notices are a JSON list.
PermilleStatus permille_job_write(PermilleJob *job, const char *folder, PermilleReply *notices);

#endif

#ifdef __cplusplus
}
#endif

#endif
