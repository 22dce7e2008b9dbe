//! Builders, for making this crate's configs in code. A setter has the name of a file's key, and `build` checks them all.
// Written from the configs' schemas by `cargo xtask bless`. Do not edit it.
#![allow(clippy::should_implement_trait, clippy::wrong_self_convention, rustdoc::broken_intra_doc_links)]

permille_config::builder! { struct PlatformerPhysicsBuilder "How the player moves. Speeds are in pixels a frame, and are floored to 256ths." {
    hitbox "hitbox" (&[i64]) "The hitbox's width and height in pixels.";
    run_speed "runSpeed" (impl permille_config::NumberOrText) "The top speed across, on the ground and in the air.";
    acceleration "acceleration" (impl permille_config::NumberOrText) "How much that speed changes in a frame: at once unless set.";
    gravity "gravity" (impl permille_config::NumberOrText) "How much faster the player falls each frame.";
    fall_speed "fallSpeed" (impl permille_config::NumberOrText) "The top speed of a fall.";
    jump_speed "jumpSpeed" (impl permille_config::NumberOrText) "The upward speed at take-off.";
    cut_speed "cutSpeed" (impl permille_config::NumberOrText) "The upward speed left when the button is let go. Unless set, every jump is full.";
    coyote_frames "coyoteFrames" (i64) "The frames after leaving a ledge in which a jump still works.";
    air_jumps "airJumps" (i64) "Further jumps in the air: 1 is a double jump.";
    dash_speed "dashSpeed" (impl permille_config::NumberOrText) "The speed of a level dash, which can be used once in each flight.";
    dash_frames "dashFrames" (i64) "How long a dash lasts: 0 for a player who has none.";
    climb_speed "climbSpeed" (impl permille_config::NumberOrText) "The speed on a ladder.";
    pedal_speed "pedalSpeed" (impl permille_config::NumberOrText) "The upward speed that a pedal gives.";
} }

permille_config::builder! { start PlatformerPhysicsBuilder for crate::PhysicsConfig }

permille_config::builder! { build PlatformerPhysicsBuilder() -> crate::PhysicsConfig = |config| Ok(config) }

permille_config::builder! { struct JumpArcsBuilder "Jumps as lists of cells. The player fills one cell." {
    jumps "jumps" (&[&[&[i64]]]) "Each jump to the right as its cells, `[dx, dy]` from the take-off with `dy` running down.";
    solid "solid" (&[&str]) "The solid characters of a corpus. With them the start is 2,2, the goal is the last column, and enemies are ignored.";
} }

permille_config::builder! { start JumpArcsBuilder for crate::ArcsConfig }

permille_config::builder! { build JumpArcsBuilder() -> crate::ArcsConfig = |config| Ok(config) }

permille_config::builder! { struct LevelRegionBuilder "The cells between two corners, both included." {
    from "from" (&[i64]) "One corner.";
    to "to" (&[i64]) "The opposite corner.";
} }

permille_config::builder! { struct PlatformerLevelBuilder "A platformer level and its rules." {
    rows "rows" (&[&str]) "The level as rows of characters.";
    file "file" (&str) "Or its file: text rows, an LDtk project or a Tiled map.";
    name "name" (&str) "Which level of an LDtk project.";
    layers "layers" (&[&str]) "The layers to read, each with any that it holds: all unless set.";
    map "map" [name] (&str) "What the file's characters, tiles and entities are, as in `\"Chest\": \"key:bronze\"`.";
    tile_size "tileSize" (i64) "The side of a text level's tiles, in pixels.";
    start "start" (&[i64]) "The start, in place of the file's.";
    goal "goal" (&[i64]) "The goal, in place of the file's.";
    physics "physics" (PlatformerPhysicsBuilder) "Movement frame by frame.";
    arcs "arcs" (JumpArcsBuilder) "Or movement along tile jump arcs.";
    cycle_frames "cycleFrames" (i64) "The frames in which an enemy or platform goes there and back.";
    camera "camera" (LevelRegionBuilder) "What the camera can show: the whole level unless set.";
    min_slack "minSlack" (i64) "The least slack that a jump may have, in pixels: one frame's run unless set, 0 with arcs.";
    tight_slack "tightSlack" (i64) "A jump with less slack is tight: six frames' run unless set, one tile with arcs.";
    steer_frames "steerFrames" (i64) "The frames for which the search holds an input in the air. With 1 it tries every input.";
    merge_pixels "mergePixels" (i64) "Positions within a square of this many pixels count as one state. With 0 none do.";
    max_states "maxStates" (i64) "The states after which the search stops, with the verdict unknown.";
    confirm_states "confirmStates" (i64) "The states allowed to a second search, of every input, that confirms a failure.";
} }

permille_config::builder! { start PlatformerLevelBuilder for crate::LevelConfig }

permille_config::builder! { build PlatformerLevelBuilder() -> crate::LevelConfig = |config| Ok(config) }

permille_config::builder! { union LevelKnobTarget "Keys of a config." {
    gap(value: &[i64]) = { "gap": value } "The width of a gap, by moving the bank at this cell: the floor tile at the gap's edge.";
    checkpoint(value: &[i64]) = { "checkpoint": value } "1 adds a checkpoint here.";
    pedal(value: &[i64]) = { "pedal": value } "0 takes away the pedal here, and 1 puts one.";
    assist_route(value: &[&[i64]]) = { "assistRoute": value } "1 adds one-way platforms in these cells: a new route.";
    enemies(value: &[&[i64]]) = { "enemies": value } "How many of these cells have an enemy. Those that have one come first.";
    enemy_column(value: &[i64]) = { "enemyColumn": value } "The column of the enemy that stands here.";
    jump_window() = "jumpWindow" "Extra frames of coyote time, which only the fall-back may give.";
} {
} }

permille_config::builder! { struct LevelKnobBuilder "Something about a level that may change." {
    name "name" (&str) "What proposals and records call it.";
    sets "sets" (LevelKnobTarget) "What it changes.";
    min "min" (i64) "Its least value: 0 unless set, or for a gap or a place the level's own.";
    max "max" (i64) "Its greatest value: all that it can add unless set, or else the level's own.";
    value "value" (i64) "For a game: its value, the level's own unless set.";
} }

permille_config::builder! { start LevelKnobBuilder for crate::KnobConfig }

permille_config::builder! { build LevelKnobBuilder() -> crate::KnobConfig = |config| Ok(config) }

permille_config::builder! { enum PlatformerSkill "Keys of a config." {
    Low "low" "`low` in a file.";
    Middle "middle" "`middle` in a file.";
    High "high" "`high` in a file.";
    Random "random" "`random` in a file.";
} }

permille_config::builder! { struct PlatformerAgentBuilder "A player of a level." {
    bot "bot" (PlatformerSkill) "Its skill, or random buttons.";
} }

permille_config::builder! { start PlatformerAgentBuilder for crate::AgentConfig }

permille_config::builder! { build PlatformerAgentBuilder() -> crate::AgentConfig = |config| Ok(config) }

permille_config::builder! { enum PlayMoment "When a request is made." {
    Load "load" "As the level loads.";
    Respawn "respawn" "After a death.";
    Restore "restore" "As a save is restored.";
    Playing "playing" "With the player in the level, which must not change under them.";
} }

permille_config::builder! { struct PlaySessionBuilder "What the game is doing, and what the player has chosen." {
    moment "moment" (PlayMoment) "When the request is made.";
    mode "mode" (crate::Mode) "How the level is played.";
    opted_out "optedOut" (bool) "Whether the player has turned changes off.";
    fixed_difficulty "fixedDifficulty" (bool) "Whether the player has fixed the difficulty.";
} }

permille_config::builder! { start PlaySessionBuilder for crate::Session }

permille_config::builder! { build PlaySessionBuilder() -> crate::Session = |config| Ok(config) }

permille_config::builder! { struct PlatformerBuilder "A platformer level to play." {
    level "level" (PlatformerLevelBuilder) "The level and its rules.";
    knobs "knobs" (&[LevelKnobBuilder]) "Changes to it, each at its `value`.";
    lives "lives" (i64) "The deaths that end an attempt.";
} }

permille_config::builder! { start PlatformerBuilder for crate::Platformer }

permille_config::builder! { build PlatformerBuilder(file_text: Option<&str>) -> crate::Platformer = |config| crate::Platformer::new(config, file_text) }

permille_config::builder! { struct LevelLimitsBuilder "Keys of a config." {
    changes "changes" (i64) "The knobs that may move at a time.";
    step "step" (i64) "How far each may move at a time.";
    drift "drift" (i64) "How far all together may be from the original.";
    checkpoints "checkpoints" (i64) "The checkpoints that may be added.";
    rounds "rounds" (i64) "The proposals that are heard before the fall-back.";
    gain_permille "gainPermille" (i64) "What a change must add to the pass rate of the player's agent.";
    reach "reach" (i64) "How many tiles from a trouble spot the search looks for knobs.";
} }

permille_config::builder! { struct LevelDesignBuilder "A level, and how it may be changed for a player." {
    level "level" (PlatformerLevelBuilder) "The level and its rules.";
    knobs "knobs" (&[LevelKnobBuilder]) "What may change.";
    locks "locks" (&[LevelRegionBuilder]) "Regions in which nothing may. Keys, doors, the start, the goal and landmarks are always locked.";
    limits "limits" (LevelLimitsBuilder) "Caps on a change.";
    important "important" (bool) "Whether every change waits for a person.";
    notes "notes" (&str) "What a proposer should know of the level.";
    trials "trials" (i64) "Each agent's attempts at each version.";
    lives "lives" (i64) "The deaths that end an attempt.";
} }

permille_config::builder! { start LevelDesignBuilder for crate::Adapter }

permille_config::builder! { build LevelDesignBuilder(file_text: Option<&str>, seed: u64) -> crate::Adapter = |config| crate::Adapter::new(config, file_text, seed) }
