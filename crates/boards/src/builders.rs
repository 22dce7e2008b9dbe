//! Builders, for making this crate's configs in code. A setter has the name of a file's key, and `build` checks them all.
// Written from the configs' schemas by `cargo xtask bless`. Do not edit it.
#![allow(clippy::should_implement_trait, clippy::wrong_self_convention, rustdoc::broken_intra_doc_links)]

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3Clear "What a goal may ask to be cleared away." {
    Jelly "jelly" "`jelly` in a file.";
    Ice "ice" "`ice` in a file.";
    Stones "stones" "`stones` in a file.";
    Locks "locks" "`locks` in a file.";
    Blockers "blockers" "`blockers` in a file.";
    All "all" "`all` in a file.";
    Covers "covers" "Every piece under or over a tile, but for locks.";
    Obstacles "obstacles" "Locks, and every piece in a tile's place.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { union Match3Goal "Something to be done." {
    collect(color: i64, count: i64) = { "collect": { "color": color, "count": count } } "Clear this many tiles of a colour. Cascades count.";
    score(value: i64) = { "score": value } "Reach this score, which counts from the first board.";
    clear(value: Match3Clear) = { "clear": value } "Remove every layer of this kind.";
    drop(value: i64) = { "drop": value } "Bring this many items to the bottom.";
    remove(piece: &str) = { "remove": { "piece": piece } } "Break or deliver pieces, or set off specials.";
    spread(piece: &str, count: i64) = { "spread": { "piece": piece, "count": count } } "Spread a piece to new cells.";
    reach(counter: &str, count: i64) = { "reach": { "counter": counter, "count": count } } "Bring one of the level's counters up to a value.";
} {
    with_count "count" (i64) "How many: every one on the board, unless set.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3Hold "What a cover keeps its tile from doing." {
    Nothing "nothing" "The tile is free.";
    Swap "swap" "The tile cannot be swapped or tapped.";
    Tile "tile" "Nor does it fall, and the cover takes hits in its place. It can still match.";
    All "all" "Nor can it match.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3Gravity "A direction on the board, or a side of a cell." {
    Down "down" "Towards the last row.";
    Up "up" "Towards the first row.";
    Left "left" "Towards the first column.";
    Right "right" "Towards the last column.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3Cause "Something that hits a piece." {
    On "on" "A match on its cell.";
    Beside "beside" "A match beside it.";
    Blast "blast" "A special's blast on its cell.";
    BesideBlast "besideBlast" "A tile beside it being cleared by a blast.";
    Uncovered "uncovered" "For a piece under the tiles: no other piece being left on top of it.";
    Collect "collect" "Each tile of its colour that is cleared, anywhere on the board.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3Spread "When a piece spreads." {
    Idle "idle" "To one cell, after a move that hit none of its kind.";
    Clears "clears" "Through all the cleared cells that join a cleared cell of its own.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3Moment "When a trigger acts." {
    Hit "hit" "The piece takes a hit, even if it is unbreakable.";
    Broken "broken" "The piece takes its last hit, or leaves by an exit.";
    MoveEnd "moveEnd" "A move has ended, and the game goes on.";
    Arrive "arrive" "The piece comes to rest somewhere.";
    Counter "counter" "A counter reaches a value.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3Condition "The moves after which a trigger acts." {
    Hit "hit" "Those that hit this piece.";
    Idle "idle" "Those that hit no piece of its kind.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3Ending "How a trigger ends the game." {
    Win "win" "`win` in a file.";
    Lose "lose" "`lose` in a file.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct Match3EffectBuilder "One thing that a trigger does, and the cells that it does it to." {
    damage "damage" (i64) "Takes this many hits from the pieces that `of` names, or from the piece itself. Any other cells are blasted.";
    place "place" (&[&str]) "Puts this piece or special on each cell that has room. From a list, it draws for each cell.";
    r#become "become" (&[&str]) "Replaces the piece, or those that `of` names, with this piece or special, or one from a list.";
    weights "weights" (&[i64]) "For `place` and `become`: how often each of the list is drawn. All are alike unless set.";
    onto "onto" (&str) "For `place`: only on cells that have this piece under them, which it removes.";
    recolor "recolor" (impl permille_config::NumberOrText) "Gives the piece, or the tiles, this colour: a number, `next` or `random`.";
    r#move "move" (&str) "Moves the piece one step: `left`, `right`, `up`, `down`, `random`, or along a path.";
    shift "shift" (&str) "Moves the tiles of the cells one step in a direction or along a path. The last comes round to the first.";
    add "add" (i64) "Adds this to a counter, the score or the moves.";
    to "to" (&str) "For `add`: `score`, `moves` or one of the level's counters. Unless set, it is the piece's own counter.";
    remove "remove" (bool) "Takes away the piece, those that `of` names, or else the tiles, with no hit.";
    end "end" (Match3Ending) "Ends the game.";
    at "at" (&str) "The cells: `self`, `beside`, `area`, `row`, `column`, `cross`, `board`, `cleared` or a path. Unless set it is `self`, or `board` with `of` or `random`.";
    radius "radius" (i64) "For `area`: how many cells it reaches each way, 1 unless set.";
    of "of" (&str) "Only the cells with this piece or family. `self` is the piece's own kind.";
    random "random" (i64) "Only this many of the cells, at random.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct Match3TriggerBuilder "Something that a piece or a level does, and when." {
    on "on" (Match3Moment) "When it acts.";
    by "by" (&[Match3Cause]) "For `hit`: only hits with these causes.";
    color "color" (i64) "For `hit`: only matches of this colour.";
    every "every" (i64) "For `hit` and `moveEnd`: only each nth time.";
    r#if "if" (Match3Condition) "For `moveEnd`: only after such a move.";
    r#where "where" (&str) "For `arrive`: `exit`, a path, a cell such as `c8`, or a piece that lies under or over the tiles.";
    counter "counter" (&str) "For `counter`: one of the level's counters, or the piece's own unless set.";
    reaches "reaches" (i64) "For `counter`: the value that it gets to or passes, from the side on which it starts.";
    together "together" (bool) "All the pieces of the kind act once, as one, and not each by itself.";
    r#do "do" (&[Match3EffectBuilder]) "Its effects, in order.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct Match3PieceBuilder "An obstacle, a cover or an item." {
    like "like" (&str) "A piece of the library to start from. The keys given here replace that piece's.";
    symbol "symbol" (&str) "Its character in layouts. With several, the last is the whole piece, and each one before it has a hit fewer.";
    hits "hits" (i64) "The hits that it takes: as many as it has characters, or `colors`, unless set.";
    family "family" (&str) "A name under which a goal or a trigger can mean it together with other pieces.";
    width "width" (i64) "The columns that it covers: 1 unless set.";
    height "height" (i64) "The rows that it covers: 1 unless set.";
    layer "layer" (crate::match3::PieceLayer) "Where it lies: `tile` unless set.";
    falls "falls" (bool) "It falls and can be swapped, as a tile does. One over a tile rides on that tile, and a large one only falls.";
    exits "exits" (bool) "It leaves the board when it reaches an exit.";
    holds "holds" (Match3Hold) "What a piece over a tile keeps that tile from doing: `nothing` unless set.";
    loosens "loosens" (bool) "It lets go of its tile when it has one hit left.";
    feeds "feeds" (bool) "New tiles come in under it, although it stops those above.";
    stops_beams "stopsBeams" (bool) "The beam of a line piece hits it and goes no further.";
    walls "walls" (&[Match3Gravity]) "The sides of its cell that nothing is swapped, falls, spreads or is hit across.";
    gravity "gravity" (Match3Gravity) "The way that tiles fall from its cell.";
    hit_by "hitBy" (&[Match3Cause]) "What hits it. Unless set: `beside` in a tile's place and else `on`, and also `blast` if it has no `color` or `colors`.";
    color "color" (impl permille_config::NumberOrText) "Only matches of this colour hit it. With `random`, each piece draws its own.";
    colors "colors" (&[i64]) "It needs one hit by a match of each of these colours.";
    counter "counter" (i64) "The value that its own counter starts with, for its triggers.";
    unbreakable "unbreakable" (bool) "Hits do not wear it down.";
    leaves "leaves" (&str) "The piece or special that takes its place when it breaks.";
    spreads "spreads" (Match3Spread) "When it takes over other cells.";
    onto "onto" (&str) "It spreads only to cells that have this piece, and removes it.";
    produces "produces" (&str) "The piece or special that it puts on a tile beside it, after a move that hit it.";
    every "every" (i64) "It produces after every so many moves instead.";
    points "points" (i64) "The score for each hit: 0 unless set.";
    triggers "triggers" (&[Match3TriggerBuilder]) "What it does, and when.";
    fill "fill" (&str) "Its colour in pictures, as `#rrggbb`.";
    icon "icon" (&str) "What pictures show on it: a character or two, or an SVG path in a square of 32.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct Match3DropBuilder "Something that a spawner lets in now and then." {
    piece "piece" (&str) "A falling piece or a special. `line` is a row or a column piece, at random.";
    every "every" (i64) "Every so many tiles.";
    first "first" (i64) "The number of the first such tile: `every`, unless set.";
    at_once "atOnce" (i64) "For a piece: it is skipped while the board has this many.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct Match3SpawnerBuilder "Cells where new tiles come in." {
    symbol "symbol" (&str) "Its character in layouts.";
    color_weights "colorWeights" (&[i64]) "How often it spawns each colour: as the level does, unless set.";
    drops "drops" (&[Match3DropBuilder]) "What it spawns in place of some tiles. Its cells count their tiles together.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3Spawn "Where tiles come in." {
    Top "top" "At the top of each column that no wall closes, and under each piece that `feeds`.";
    Segments "segments" "Also under every wall and every fixed piece.";
    Typed "typed" "Only at typed spawners.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3Slide "Which gaps take a tile from their upper right, or else their upper left." {
    Diagonal "diagonal" "Any that cannot be fed from straight above.";
    Corners "corners" "Only those right under a wall or a fixed piece.";
    Off "off" "None.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct Match3PortalBuilder "A tile in one cell falls to another." {
    from "from" (&str) "The cell that it leaves, such as `c4`.";
    to "to" (&str) "The cell that it falls to.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct Match3FallingBuilder "How tiles come in and settle." {
    gravity "gravity" (Match3Gravity) "The way that tiles fall.";
    spawn "spawn" (Match3Spawn) "Where tiles come in, apart from typed spawners.";
    slide "slide" (Match3Slide) "Which gaps take a tile from the side.";
    portals "portals" (&[Match3PortalBuilder]) "Cells whose tile falls to another place.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3Deal "How a board gets colours that make no match." {
    AllAtOnce "allAtOnce" "Every tile is drawn, and then those in the middle of a match are drawn again.";
    CellByCell "cellByCell" "Column by column, each tile is drawn again while it would complete a match.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct Match3TapBuilder "The sizes of group that earn each special." {
    homing "homing" (i64) "A homing piece, if `specials` has them.";
    line "line" (i64) "A line piece.";
    bomb "bomb" (i64) "A bomb.";
    color "color" (i64) "A colour piece.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct ScatterBuilder "How many of each obstacle to place." {
    stones "stones" (i64) "Each breaks after two clears beside it.";
    locks "locks" (i64) "Each holds its tile until a clear beside it.";
    blockers "blockers" (i64) "Each goes with a clear beside it. After a move that removes none, one spreads.";
    jellies "jellies" (i64) "Each goes with a clear on top of it.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct CoversBuilder "Covers, at random on plain cells or typed on any." {
    ice_permille "icePermille" (i64) "A cell's chance of two layers of ice.";
    double_jelly_permille "doubleJellyPermille" (i64) "Its chance of two layers of jelly.";
    jelly_permille "jellyPermille" (i64) "Its chance of one.";
    ice_value "iceValue" (i64) "The points for a layer of ice.";
    jelly_value "jellyValue" (i64) "The points for a layer of jelly.";
    layout "layout" (&[&str]) "Rows of `j`, `J`, `I` and `.`, for covers on cells that the layout uses for something else.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3Fire "How a player sets off a special." {
    Match "match" "By matching its colour.";
    Swap "swap" "Also by swapping it with anything.";
    Tap "tap" "Also by tapping it.";
    TapOrSwap "tapOrSwap" "In any of these ways.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3LineClears "Which way a new line piece clears." {
    Across "across" "At right angles to its run.";
    Along "along" "In line with its run.";
    Row "row" "Always its row.";
    Column "column" "Always its column.";
    Random "random" "Either, at random.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3ColorTakes "What a colour piece clears when no swap names a colour." {
    Commonest "commonest" "The colour with most tiles.";
    Random "random" "A colour drawn as a new tile's is.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct SpecialsBuilder "Which special pieces are made, and what they do together." {
    line "line" (bool) "A run of four makes a line piece.";
    bomb "bomb" (bool) "An L or a T makes a bomb.";
    color "color" (bool) "A run of five makes a colour piece.";
    combine "combine" (bool) "Swapping two specials combines them.";
    chain "chain" (bool) "A special caught in a blast goes off too.";
    homing "homing" (bool) "A square of four is a match, and makes a homing piece. Off unless set.";
    colorless "colorless" (bool) "Specials have no colour. Unless set, that is so only in a tapping level.";
    fire "fire" (Match3Fire) "How they are set off: `match` unless set, or `tapOrSwap` if they have no colour.";
    line_clears "lineClears" (Match3LineClears) "Which way a new line piece clears: `across` unless set.";
    color_takes "colorTakes" (Match3ColorTakes) "What a colour piece clears when no swap names a colour: `commonest` unless set.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct Match3BoardBuilder "A further board of a level. It has the size, colours and pieces of the first." {
    goals "goals" (&[Match3Goal]) "What must all be done to finish it.";
    layout "layout" (&[&str]) "Its rows of characters.";
    layers "layers" [name] (&[&str]) "More rows, for cells that hold several things.";
    falling "falling" (Match3FallingBuilder) "How its tiles come in and settle: as on the first board, without its portals, unless set.";
    paths "paths" [name] (&str) "Its named ways across the board.";
    triggers "triggers" (&[Match3TriggerBuilder]) "What it does at the end of a move, or when a counter reaches a value.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3Progress "What progress counts towards a goal with a `count` of pieces." {
    Hits "hits" "Every hit on the pieces that the goal needs.";
    Pieces "pieces" "Only the pieces that are gone.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct Match3Builder "A match-3 level." {
    width "width" (i64) "Columns: the layout's, or else 8, unless set.";
    height "height" (i64) "Rows: the layout's, or else 8, unless set.";
    colors "colors" (i64) "How many colours there are. They are numbered from 0.";
    color_weights "colorWeights" (&[i64]) "How often each colour spawns. All are alike unless set.";
    moves "moves" (i64) "The moves that a player has.";
    cell_value "cellValue" (i64) "What a cleared cell scores in a move's first wave. Wave k scores k times this.";
    goals "goals" (&[Match3Goal]) "What must all be done to win.";
    layout "layout" (&[&str]) "The board as rows of characters: `.` tile, `_` hole, `0` to `7` a tile of that colour, `S` stone, `L` lock, `B` blocker, `v` item, `j` jelly, `J` double jelly, `I` ice, `-` row piece, `|` column piece, `*` bomb, `@` colour piece; `+` homing piece, `#` wall, `~` empty cell, `=` exit, and the characters of `pieces` and `spawners`.";
    layers "layers" [name] (&[&str]) "More rows of the same characters, under any names, for cells that hold several things.";
    library "library" (&[&str]) "The library's pieces that the level takes as they are, by name.";
    pieces "pieces" [name] (Match3PieceBuilder) "Your own obstacles, covers and items, by name.";
    spawners "spawners" [name] (Match3SpawnerBuilder) "Kinds of cell where tiles come in, by name.";
    falling "falling" (Match3FallingBuilder) "How tiles come in and settle.";
    deal "deal" (Match3Deal) "How the board gets its first colours: `allAtOnce` unless set.";
    tap "tap" (Match3TapBuilder) "Makes it a game of tapping groups, with no swaps. `{}` has the usual sizes.";
    scatter "scatter" (ScatterBuilder) "Obstacles put on plain cells at random, afresh in each game.";
    covers "covers" (CoversBuilder) "Layers over the tiles.";
    specials "specials" (SpecialsBuilder) "Switches special pieces on. `{}` is all of them.";
    items_at_once "itemsAtOnce" (i64) "The most items that are let onto the board at a time: 1 unless set.";
    paths "paths" [name] (&str) "Named ways across the board, for triggers. Each is cells and straight stretches, as in `\"a5-h5 h4\"`.";
    counters "counters" [name] (i64) "The values that named counters start with. Any other that a trigger adds to starts at 0.";
    triggers "triggers" (&[Match3TriggerBuilder]) "What the level itself does at the end of a move, or when a counter reaches a value.";
    boards "boards" (&[Match3BoardBuilder]) "Further boards, each played when the goals of the one before are met, with the moves that are left.";
    progress "progress" (Match3Progress) "What progress counts towards a goal with a `count` of pieces: `hits` unless set.";
    stars_permille "starsPermille" (&[impl permille_config::NumberOrText]) "For each star, the share of wins that should score less than it needs.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { start Match3Builder for crate::match3::Match3 }

#[cfg(feature = "match3")]
permille_config::builder! { build Match3Builder() -> crate::match3::Match3 = |config| crate::match3::Match3::new(config) }

#[cfg(feature = "match3")]
permille_config::builder! { enum Match3BotName "Keys of a config." {
    Random "random" "`random` in a file.";
    Greedy "greedy" "`greedy` in a file.";
    Lookahead "lookahead" "`lookahead` in a file.";
    Skilled "skilled" "`skilled` in a file.";
    Search "search" "`search` in a file.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct Match3HelpBuilder "Boosters, which a player has afresh in each attempt." {
    specials "specials" (&[&str]) "Put on random tiles at the start: `row`, `column`, `line`, `bomb`, `homing` or `color`.";
    extra_moves "extraMoves" (i64) "The moves that it buys when it has run out.";
    purchases "purchases" (i64) "How many times it will buy them.";
    buy_from_permille "buyFromPermille" (i64) "It buys only if it has done this much of the goals.";
    hammers "hammers" (i64) "Once its last move has gone, each strikes the cell where that does most for the goals.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { struct Match3BotBuilder "A match-3 player." {
    bot "bot" (Match3BotName) "How it plays.";
    samples "samples" (i64) "For `lookahead`: the futures it imagines for each action (4 unless set).";
    depth "depth" (i64) "For `lookahead`: the actions in each future (2 unless set).";
    strength_permille "strengthPermille" (i64) "For `skilled`: its chance of noticing each legal move (1000 unless set).";
    budget "budget" (i64) "For `search`: the futures it imagines before each move (16 unless set).";
    help "help" (Match3HelpBuilder) "Its boosters.";
} }

#[cfg(feature = "match3")]
permille_config::builder! { start Match3BotBuilder for crate::match3::Match3BotConfig }

#[cfg(feature = "match3")]
permille_config::builder! { build Match3BotBuilder() -> crate::match3::Match3BotConfig = |config| Ok(config) }

#[cfg(feature = "flood")]
permille_config::builder! { struct FloodBuilder "A Flood level." {
    width "width" (i64) "Columns, unless the board is typed.";
    height "height" (i64) "Rows, unless the board is typed.";
    colors "colors" (i64) "Colours, unless the board is typed.";
    start "start" (crate::flood::Start) "Where the territory starts.";
    board "board" (&str) "One board for every trial: a character a cell, with `/` between rows unless it is square.";
    board_number "boardNumber" (i64) "Or the random board with this number. With neither, each trial has a new board.";
    moves "moves" (i64) "The move limit: 25 unless this or `spareMoves` is set.";
    spare_moves "spareMoves" (i64) "Sets the limit this far above the solver's line, so that every board can be won.";
} }

#[cfg(feature = "flood")]
permille_config::builder! { start FloodBuilder for crate::flood::Flood }

#[cfg(feature = "flood")]
permille_config::builder! { build FloodBuilder() -> crate::flood::Flood = |config| crate::flood::Flood::new(config) }

#[cfg(feature = "bubbles")]
permille_config::builder! { struct BubblesBossBuilder "An enemy that adds a row and throws stones, in turn." {
    hp "hp" (i64) "Its health.";
    pop_damage "popDamage" (i64) "The damage of a bubble that pops.";
    fall_damage "fallDamage" (i64) "The damage of one that falls.";
    every_seconds "everySeconds" (i64) "The time between its attacks.";
    stones "stones" (i64) "The stones in a throw.";
    refill_rows "refillRows" (i64) "The rows that a cleared field gets.";
    refill_permille "refillPermille" (i64) "Each such cell's chance of a bubble.";
} }

#[cfg(feature = "bubbles")]
permille_config::builder! { struct BubblesBuilder "A bubble shooter level." {
    height "height" (i64) "The rows of the field. A bubble in the last one loses.";
    width "width" (i64) "The cells in a long row, unless the layout sets them.";
    colors "colors" (i64) "The colours of random bubbles.";
    filled_rows "filledRows" (i64) "The rows that start with random bubbles.";
    fill_permille "fillPermille" (i64) "Each such cell's chance of one.";
    layout "layout" (&[&str]) "The start as rows, long and short in turn: `0` to `7` a colour, `S` a stone, `-` empty.";
    shots "shots" (i64) "The shots that a player has: any number unless set.";
    seconds_per_shot "secondsPerShot" (impl permille_config::NumberOrText) "The time that each shot takes.";
    boss "boss" (BubblesBossBuilder) "Makes the goal to beat a boss, not to clear the field.";
} }

#[cfg(feature = "bubbles")]
permille_config::builder! { start BubblesBuilder for crate::bubbles::Bubbles }

#[cfg(feature = "bubbles")]
permille_config::builder! { build BubblesBuilder() -> crate::bubbles::Bubbles = |config| crate::bubbles::Bubbles::new(config) }

#[cfg(feature = "marbles")]
permille_config::builder! { struct MarblesBuilder "A marble chain level. Lengths are in pixels, and speeds in pixels a sixtieth of a second." {
    track "track" (i64) "From the start of the straight track to the hole.";
    spacing "spacing" (i64) "Between the centres of neighbours.";
    speed "speed" (impl permille_config::NumberOrText) "The chain's speed.";
    shot_speed "shotSpeed" (i64) "A shot's speed.";
    shooter_distance "shooterDistance" (i64) "How far below the middle of the track the shooter stands.";
    aim_step "aimStep" (i64) "Between the points of the track that can be aimed at.";
    colors "colors" (i64) "How many colours there are.";
    start_marbles "startMarbles" (i64) "The marbles on the track at the start.";
    supply "supply" (i64) "All the marbles that must be cleared, those included.";
    change_permille "changePermille" (i64) "The chance that a marble drawn with the colour of the one before gets another.";
    seconds_per_shot "secondsPerShot" (impl permille_config::NumberOrText) "The time from one shot to the next, unless its flight is longer.";
} }

#[cfg(feature = "marbles")]
permille_config::builder! { start MarblesBuilder for crate::marbles::Marbles }

#[cfg(feature = "marbles")]
permille_config::builder! { build MarblesBuilder() -> crate::marbles::Marbles = |config| crate::marbles::Marbles::new(config) }

#[cfg(feature = "swap")]
permille_config::builder! { struct SwapPuzzleBuilder "A swap puzzle." {
    size "size" (i64) "The pieces along a side.";
    seconds "seconds" (i64) "The time limit: 4 seconds for each piece unless set.";
    seconds_per_swap "secondsPerSwap" (impl permille_config::NumberOrText) "The time that each swap takes.";
} }

#[cfg(feature = "swap")]
permille_config::builder! { start SwapPuzzleBuilder for crate::swap::SwapPuzzle }

#[cfg(feature = "swap")]
permille_config::builder! { build SwapPuzzleBuilder() -> crate::swap::SwapPuzzle = |config| crate::swap::SwapPuzzle::new(config) }
