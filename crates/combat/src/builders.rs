//! Builders, for making this crate's configs in code. A setter has the name of a file's key, and `build` checks them all.
// Written from the configs' schemas by `cargo xtask bless`. Do not edit it.
#![allow(clippy::should_implement_trait, clippy::wrong_self_convention, rustdoc::broken_intra_doc_links)]

permille_config::builder! { struct BattlePhaseBuilder "What a fighter becomes once its hit points have fallen far enough." {
    below_permille "belowPermille" (impl permille_config::NumberOrText) "The share of its hit points under which this begins.";
    skills "skills" (&[&str]) "Its skills from then on.";
    stats "stats" [name] (impl permille_config::NumberOrText) "Its stats from then on. Formulas see the fighter as `a`.";
} }

permille_config::builder! { struct FighterBuilder "One who fights." {
    name "name" (&str) "What reports call it.";
    hp "hp" (impl permille_config::NumberOrText) "Its hit points. This and the next three may be formulas, as its `stats` may.";
    attack "attack" (impl permille_config::NumberOrText) "Added to its damage; with `armorClass`, to its d20 instead. It is 0 unless set.";
    defense "defense" (impl permille_config::NumberOrText) "Its armour; with `armorClass`, the number to reach. It is 0 unless set.";
    speed "speed" (impl permille_config::NumberOrText) "The faster acts first. It is 0 unless set.";
    element "element" (&str) "Its place in the battle's `elements`, for its hits and against those of others.";
    damage "damage" (impl permille_config::NumberOrText) "Its weapon, such as `1d8+3`.";
    hit_permille "hitPermille" (impl permille_config::NumberOrText) "Its chance to hit: 1000 unless set.";
    streak_permille "streakPermille" (impl permille_config::NumberOrText) "What each miss in a row adds to that chance.";
    crit_permille "critPermille" (impl permille_config::NumberOrText) "The chance that a hit is critical.";
    crit_multiplier "critMultiplier" (impl permille_config::NumberOrText) "What a critical multiplies the weapon's dice by, or `attack` if there is no weapon, rounding down: 2 unless set.";
    count "count" (i64) "How many of it there are.";
    swings "swings" (i64) "Its swings in each turn.";
    hits_all "hitsAll" (bool) "Whether each swing is rolled against every foe who stands.";
    level "level" (i64) "Its level, for formulas: 1 unless set.";
    stats "stats" [name] (impl permille_config::NumberOrText) "More numbers, by name. Each may be a formula of `level` and of the others. With `maxHp` or `mhp` among them, `hp` is what it has left.";
    skills "skills" (&[&str]) "The names of its skills and passives, in the order in which it prefers them.";
    phases "phases" (&[BattlePhaseBuilder]) "How it changes as it is hurt.";
} }

permille_config::builder! { start FighterBuilder for crate::fight::Fighter }

permille_config::builder! { build FighterBuilder() -> crate::fight::Fighter = |config| Ok(config) }

permille_config::builder! { union FightFormula "How a hit's damage is worked out: by a built-in formula, or by your own." {
    plain() = "plain" "max(0, power − defense).";
    subtractive() = "subtractive" "max(1, power − U{0..defense}) + U{0..2}.";
    ratio() = { "ratio": {  } } "power · k / (k + defense).";
    armor_class() = "armorClass" "The weapon's roll if d20 + attack ≥ defense. A 1 misses; a 20 hits and rolls the dice twice.";
    expression(value: impl permille_config::NumberOrText) = { "expression": value } "A formula of the attacker `a` and the defender `b`, which is floored and at least 0.";
} {
    with_k "k" (i64) "The defense that halves damage.";
    with_rounding "rounding" (crate::fight::Rounding) "How damage is made whole.";
} }

permille_config::builder! { enum SkillTrigger "The event that sets a passive off. Its `when` sees the other fighter in the event as `b`." {
    Start "start" "The user enters the battle.";
    TurnStart "turnStart" "The user's turn begins.";
    TurnEnd "turnEnd" "The user's turn ends.";
    Hit "hit" "The user hits a foe.";
    BeingHit "beingHit" "A foe hits the user, who still stands.";
    Kill "kill" "The user fells a foe.";
    Death "death" "The user falls.";
    AllyDeath "allyDeath" "Another of the user's side falls.";
    LowHp "lowHp" "The user falls below `belowPermille` of its hit points, and still stands.";
} }

permille_config::builder! { enum SkillTarget "Whom a skill or an effect is used on." {
    Foe "foe" "One foe. For a passive it is the foe in the event.";
    AllFoes "allFoes" "Every foe who stands.";
    RandomFoe "randomFoe" "A foe drawn by lot.";
    WeakestFoe "weakestFoe" "The foe with the fewest hit points left.";
    Ally "ally" "One of the user's side, who may be the user.";
    AllAllies "allAllies" "Every one of that side who stands.";
    WeakestAlly "weakestAlly" "The one of that side with the least share of its hit points left.";
    FallenAlly "fallenAlly" "One of that side who has fallen.";
    User "user" "The user.";
} }

permille_config::builder! { struct BattleEffectBuilder "One thing that a skill does. For each target, its keys act in the order in which they are listed here." {
    target "target" (SkillTarget) "Whom it acts on: the skill's target unless set. A `heal` or `shield` that would so go to a foe goes to the user.";
    when "when" (impl permille_config::NumberOrText) "A condition on each target.";
    chance "chance" (impl permille_config::NumberOrText) "The chance for each target: certain unless set.";
    times "times" (i64) "How many times it happens: once unless set.";
    attack "attack" (bool) "Whether it makes one swing of a plain attack.";
    damage "damage" (impl permille_config::NumberOrText) "Its damage, which hits, misses and is critical as an attack is.";
    direct_damage "directDamage" (impl permille_config::NumberOrText) "Damage that cannot miss, is never critical, and sets off no trigger for a hit.";
    revive "revive" (impl permille_config::NumberOrText) "The hit points with which it raises a fallen fighter.";
    heal "heal" (impl permille_config::NumberOrText) "The hit points that it restores.";
    shield "shield" (impl permille_config::NumberOrText) "The damage that it will absorb.";
    cleanse "cleanse" (&[&str]) "The statuses that it lifts: names, `harmful` for those that foes left, `helpful` for the rest, or `all`.";
    status "status" (&str) "The status that it leaves, unless it misses.";
    status_chance "statusChance" (impl permille_config::NumberOrText) "The chance of that, such as \"40%\": certain unless set.";
    summon "summon" (&str) "Which of the `summons` it calls to the user's side.";
    gains "gains" [name] (impl permille_config::NumberOrText) "What it adds to the target's stats for good.";
} }

permille_config::builder! { struct BattleSkillBuilder "Something that a fighter does with a turn or, with `on`, a passive. Its formulas see the user as `a` and the target as `b`. The keys of one effect may stand in the skill itself." {
    name "name" (&str) "What fighters' lists call it.";
    on "on" (SkillTrigger) "The event that sets it off, which makes it a passive.";
    below_permille "belowPermille" (impl permille_config::NumberOrText) "For `lowHp`, the share of its hit points that the user falls below.";
    target "target" (SkillTarget) "Whom it is used on. Unless set, that is a foe, but the user for a skill that only helps, and a fallen ally for one that revives.";
    when "when" (impl permille_config::NumberOrText) "When a fighter that follows its list uses it, or when a passive works: always, unless set.";
    chance "chance" (impl permille_config::NumberOrText) "The chance that it works at all, such as \"30%\": certain unless set.";
    costs "costs" [name] (impl permille_config::NumberOrText) "What it takes from the user's stats, such as `mana`.";
    gains "gains" [name] (impl permille_config::NumberOrText) "What it adds to them.";
    cooldown "cooldown" (i64) "The user's turns before it can be used again.";
    uses "uses" (i64) "How often each fighter can use it in a battle, as with potions.";
    element "element" (&str) "The element of its hits: the user's unless set.";
    times "times" (i64) "How many times it happens: once unless set.";
    attack "attack" (bool) "Whether it makes one swing of a plain attack.";
    damage "damage" (impl permille_config::NumberOrText) "Its damage, which hits, misses and is critical as an attack is.";
    direct_damage "directDamage" (impl permille_config::NumberOrText) "Damage that cannot miss, is never critical, and sets off no trigger for a hit.";
    revive "revive" (impl permille_config::NumberOrText) "The hit points with which it raises a fallen fighter.";
    heal "heal" (impl permille_config::NumberOrText) "The hit points that it restores.";
    shield "shield" (impl permille_config::NumberOrText) "The damage that it will absorb.";
    cleanse "cleanse" (&[&str]) "The statuses that it lifts: names, `harmful` for those that foes left, `helpful` for the rest, or `all`.";
    status "status" (&str) "The status that it leaves, unless it misses.";
    status_chance "statusChance" (impl permille_config::NumberOrText) "The chance of that, such as \"40%\": certain unless set.";
    summon "summon" (&str) "Which of the `summons` it calls to the user's side.";
    effects "effects" (&[BattleEffectBuilder]) "What it does, in order, after any effect that stands in the skill itself.";
} }

permille_config::builder! { enum StatusStacking "What leaving a status on a fighter that has it does." {
    Refresh "refresh" "It starts afresh.";
    Extend "extend" "Its turns are added to those left.";
    Stack "stack" "It counts again, with turns of its own.";
    Ignore "ignore" "Nothing.";
} }

permille_config::builder! { struct BattleStatusBuilder "Something that lasts on a fighter. Its formulas are worked out when it is left, by `a` on `b`." {
    name "name" (&str) "What skills call it. A formula reads the stacks of it as a stat of that name.";
    turns "turns" (i64) "How many of the holder's turns it lasts through.";
    damage "damage" (impl permille_config::NumberOrText) "The damage at the start of each of those turns. A negative amount heals.";
    stun "stun" (bool) "Whether the holder loses those turns.";
    taunt "taunt" (bool) "Whether foes must pick the holder when they pick one target.";
    passives "passives" (&[&str]) "The passives that the holder has meanwhile.";
    changes "changes" [name] (impl permille_config::NumberOrText) "What it adds to the holder's stats. Under `hp` it adds to the most that the holder can have.";
    stacking "stacking" (StatusStacking) "What leaving it again does.";
    max_stacks "maxStacks" (i64) "The most stacks. One more replaces the oldest.";
} }

permille_config::builder! { enum TurnOrder "Who acts when." {
    Speed "speed" "Everyone acts once a round, the fastest first, by their `speed` when the round begins.";
    Dynamic "dynamic" "The same, but those who have yet to act are sorted again after each turn.";
    Gauge "gauge" "Each fighter's gauge fills at its `speed`, and it acts whenever that is full. Twice the speed is twice the turns.";
    Sides "sides" "One whole side acts and then the other, each as it is listed, whatever their `speed`.";
} }

permille_config::builder! { enum SwingTarget "How a fighter with several `swings` aims them." {
    Each "each" "It picks a target for each, and each is a move.";
    Same "same" "All go to one target, and to the first who stands once that has fallen.";
} }

permille_config::builder! { struct DuelBuilder "A battle of one fighter against another." {
    formula "formula" (FightFormula) "How a plain attack does damage.";
    constants "constants" [name] (impl permille_config::NumberOrText) "Numbers that every formula can name. Each can be a knob.";
    tables "tables" [name] (&[impl permille_config::NumberOrText]) "Tables that every formula can look up by one key or two, as in `growth(level)`.";
    stats "stats" [name] (impl permille_config::NumberOrText) "The stats of every fighter that does not give them itself. A formula sees that fighter's other stats.";
    elements "elements" [name] (&std::collections::BTreeMap<&str, impl permille_config::NumberOrText>) "For each element of a hit, what it multiplies damage by against each element of a defender: 1 unless set.";
    skills "skills" (&[BattleSkillBuilder]) "What fighters can do besides attack, passives included.";
    statuses "statuses" (&[BattleStatusBuilder]) "What skills can leave on a fighter.";
    summons "summons" (&[FighterBuilder]) "Who skills can call in. The `count` of each is the most that a side can have at once.";
    turn_order "turnOrder" (TurnOrder) "Who acts when.";
    swing_target "swingTarget" (SwingTarget) "How a fighter with several `swings` aims them.";
    round_limit "roundLimit" (i64) "The rounds after which it is cut short, as a draw. Unless set, it is 100 with skills, phases or a gauge, and otherwise there is no limit.";
    round_limit_loses "roundLimitLoses" (bool) "Whether that limit is a rule of the game, at which the party loses.";
    fighters "fighters" (&[FighterBuilder]) "The player's fighter, and the opponent.";
    ambushed "ambushed" (bool) "Whether the second fighter strikes first at the same `speed`.";
} }

permille_config::builder! { start DuelBuilder for crate::fight::Duel }

permille_config::builder! { build DuelBuilder() -> crate::fight::Duel = |config| crate::fight::Duel::new(config) }

permille_config::builder! { struct BattleBuilder "A party against its enemies." {
    formula "formula" (FightFormula) "How a plain attack does damage.";
    constants "constants" [name] (impl permille_config::NumberOrText) "Numbers that every formula can name. Each can be a knob.";
    tables "tables" [name] (&[impl permille_config::NumberOrText]) "Tables that every formula can look up by one key or two, as in `growth(level)`.";
    stats "stats" [name] (impl permille_config::NumberOrText) "The stats of every fighter that does not give them itself. A formula sees that fighter's other stats.";
    elements "elements" [name] (&std::collections::BTreeMap<&str, impl permille_config::NumberOrText>) "For each element of a hit, what it multiplies damage by against each element of a defender: 1 unless set.";
    skills "skills" (&[BattleSkillBuilder]) "What fighters can do besides attack, passives included.";
    statuses "statuses" (&[BattleStatusBuilder]) "What skills can leave on a fighter.";
    summons "summons" (&[FighterBuilder]) "Who skills can call in. The `count` of each is the most that a side can have at once.";
    turn_order "turnOrder" (TurnOrder) "Who acts when.";
    swing_target "swingTarget" (SwingTarget) "How a fighter with several `swings` aims them.";
    round_limit "roundLimit" (i64) "The rounds after which it is cut short, as a draw. Unless set, it is 100 with skills, phases or a gauge, and otherwise there is no limit.";
    round_limit_loses "roundLimitLoses" (bool) "Whether that limit is a rule of the game, at which the party loses.";
    party "party" (&[FighterBuilder]) "The player's side.";
    enemies "enemies" (&[FighterBuilder]) "The other side.";
    waves "waves" (&[&[FighterBuilder]]) "Further groups of enemies. Each comes when the one before has fallen.";
    enemy_tactic "enemyTactic" (crate::fight::Tactic) "Whom the enemies aim at.";
    ambushed "ambushed" (bool) "Whether the enemies go first among fighters of the same `speed`.";
} }

permille_config::builder! { start BattleBuilder for crate::battle::Battle }

permille_config::builder! { build BattleBuilder() -> crate::battle::Battle = |config| crate::battle::Battle::new(config) }

permille_config::builder! { enum BattleStyle "Keys of a config." {
    Random "random" "Any legal action, with equal chance.";
    Greedy "greedy" "The first skill of a fighter's list that is ready and whose `when` holds, aimed at the foe with the fewest hit points.";
    Weakest "weakest" "The same as `greedy`.";
    Front "front" "The same, aimed at the first foe who stands.";
    Lookahead "lookahead" "As `greedy`, unless another action does clearly better in imagined futures.";
} }

permille_config::builder! { struct BattleBotBuilder "A player of a battle." {
    bot "bot" (BattleStyle) "How it plays.";
    samples "samples" (i64) "For `lookahead`: the short futures in which it tries every action (4 unless set).";
    depth "depth" (i64) "For `lookahead`: the actions in each of those (2 unless set). The best few are then played to the end.";
} }

permille_config::builder! { start BattleBotBuilder for crate::battle::BattleBotConfig }

permille_config::builder! { build BattleBotBuilder() -> crate::battle::BattleBotConfig = |config| Ok(config) }

permille_config::builder! { struct DeckCardBuilder "Keys of a config." {
    name "name" (&str) "What it is called.";
    count "count" (i64) "How many the deck has.";
    cost "cost" (i64) "The energy that it takes.";
    damage "damage" (i64) "Its damage, to which strength is added if it has any.";
    hits "hits" (i64) "How many times it does that damage.";
    block "block" (i64) "What it takes from the enemy's next attack.";
    strength "strength" (i64) "The strength that it gives, at once and for the whole fight.";
    draw "draw" (i64) "The cards that it draws.";
    energy "energy" (i64) "The energy that it gives.";
    vulnerable "vulnerable" (i64) "The turns for which the enemy then takes half as much again, this one included.";
    weak "weak" (i64) "The enemy's attacks that then do a quarter less.";
    single_use "singleUse" (bool) "Whether it leaves the deck when played.";
} }

permille_config::builder! { struct DeckEnemyBuilder "Keys of a config." {
    hp "hp" (i64) "Its hit points.";
    attacks "attacks" (&[i64]) "Its damage on each turn, over and over.";
} }

permille_config::builder! { struct DeckFightBuilder "A deck against one enemy." {
    cards "cards" (&[DeckCardBuilder]) "The deck.";
    energy "energy" (i64) "The energy of each turn.";
    draw "draw" (i64) "The cards drawn each turn. The whole hand is discarded at its end.";
    hp "hp" (i64) "The player's hit points.";
    enemy "enemy" (DeckEnemyBuilder) "Who is fought.";
    stall_limit "stallLimit" (i64) "The turns in a row without hurting the enemy that make the fight a draw.";
} }

permille_config::builder! { start DeckFightBuilder for crate::deck::DeckFight }

permille_config::builder! { build DeckFightBuilder() -> crate::deck::DeckFight = |config| crate::deck::DeckFight::new(config) }

permille_config::builder! { struct SkirmishMoveBuilder "Keys of a config." {
    name "name" (&str) "What it is called.";
    damage "damage" (i64) "Its least damage, before the enemy's defense.";
    spread "spread" (i64) "The most that luck adds to that.";
    hit_permille "hitPermille" (impl permille_config::NumberOrText) "Its chance to work: 1000 unless set. A miss does nothing at all.";
    poison "poison" (i64) "What it adds to the enemy's loss on this and every later turn. Defense does not stop it.";
    boost "boost" (i64) "What it adds to the next move that does damage.";
    block "block" (i64) "What it takes from the enemy's attack this turn.";
    heal "heal" (i64) "The hit points that it restores.";
} }

permille_config::builder! { struct SkirmishEnemyBuilder "Keys of a config." {
    hp "hp" (i64) "Its hit points.";
    damage "damage" (i64) "Its least damage each turn.";
    spread "spread" (i64) "The most that luck adds to that.";
    defense "defense" (i64) "What it takes from each move's damage.";
} }

permille_config::builder! { struct SkirmishBuilder "A hero with a few moves against one enemy." {
    hp "hp" (i64) "The hero's hit points.";
    moves "moves" (&[SkirmishMoveBuilder]) "What the hero can do. Each is a kind of action.";
    enemy "enemy" (SkirmishEnemyBuilder) "Who is fought.";
} }

permille_config::builder! { start SkirmishBuilder for crate::skirmish::Skirmish }

permille_config::builder! { build SkirmishBuilder() -> crate::skirmish::Skirmish = |config| crate::skirmish::Skirmish::new(config) }

permille_config::builder! { enum SkirmishStyle "Keys of a config." {
    Random "random" "Any move, with equal chance.";
    Greedy "greedy" "The most damage this turn on average, and the first listed of equals.";
} }

permille_config::builder! { struct SkirmishBotBuilder "A way to fight a skirmish." {
    bot "bot" (SkirmishStyle) "How it picks a move.";
    opening "opening" (&[&str]) "The moves that it makes first, by name. Its `bot` plays the later turns.";
} }

permille_config::builder! { start SkirmishBotBuilder for crate::skirmish::StrategyConfig }

permille_config::builder! { build SkirmishBotBuilder() -> crate::skirmish::StrategyConfig = |config| Ok(config) }

permille_config::builder! { struct RosterBuilder "Fighters who meet one against one." {
    formula "formula" (FightFormula) "How a plain attack does damage.";
    constants "constants" [name] (impl permille_config::NumberOrText) "Numbers that every formula can name. Each can be a knob.";
    tables "tables" [name] (&[impl permille_config::NumberOrText]) "Tables that every formula can look up by one key or two, as in `growth(level)`.";
    stats "stats" [name] (impl permille_config::NumberOrText) "The stats of every fighter that does not give them itself. A formula sees that fighter's other stats.";
    elements "elements" [name] (&std::collections::BTreeMap<&str, impl permille_config::NumberOrText>) "For each element of a hit, what it multiplies damage by against each element of a defender: 1 unless set.";
    skills "skills" (&[BattleSkillBuilder]) "What fighters can do besides attack, passives included.";
    statuses "statuses" (&[BattleStatusBuilder]) "What skills can leave on a fighter.";
    summons "summons" (&[FighterBuilder]) "Who skills can call in. The `count` of each is the most that a side can have at once.";
    turn_order "turnOrder" (TurnOrder) "Who acts when.";
    swing_target "swingTarget" (SwingTarget) "How a fighter with several `swings` aims them.";
    round_limit "roundLimit" (i64) "The rounds after which it is cut short, as a draw. Unless set, it is 100 with skills, phases or a gauge, and otherwise there is no limit.";
    round_limit_loses "roundLimitLoses" (bool) "Whether that limit is a rule of the game, at which the party loses.";
    fighters "fighters" (&[FighterBuilder]) "The roster.";
} }

permille_config::builder! { start RosterBuilder for crate::matchups::Roster }

permille_config::builder! { build RosterBuilder() -> crate::matchups::Roster = |config| crate::matchups::Roster::new(config) }

permille_config::builder! { struct SkillBuilder "Keys of a config." {
    name "name" (&str) "What it is called.";
    cost "cost" (i64) "Its cost in points.";
    requires "requires" (&[&str]) "The skills that must all be learnt first.";
    value "value" (i64) "What it is worth to a character, in any unit, for comparing builds.";
} }

permille_config::builder! { struct SkillTreeBuilder "Skills and the points to buy them with." {
    skills "skills" (&[SkillBuilder]) "The skills, in any order.";
    points "points" (i64) "The points that a character has.";
    respec_price "respecPrice" (i64) "The price of each point refunded.";
} }

permille_config::builder! { start SkillTreeBuilder for crate::skills::Tree }

permille_config::builder! { build SkillTreeBuilder() -> crate::skills::Tree = |config| crate::skills::Tree::new(config) }

permille_config::builder! { enum CastingTime "One of the three budgets of a round." {
    Action "action" "The action.";
    Bonus "bonus" "The bonus action.";
    Reaction "reaction" "The reaction.";
} }

permille_config::builder! { struct SpellBuilder "A spell. It takes a slot of its tier or a higher one." {
    name "name" (&str) "What it is called.";
    tier "tier" (i64) "The least tier of slot that it takes.";
    school "school" (&str) "Any tag.";
    time "time" (CastingTime) "Which of a round's budgets it takes.";
    damage "damage" (impl permille_config::NumberOrText) "What it does to each target that it hits.";
    per_tier "perTier" (impl permille_config::NumberOrText) "What each tier of slot above its own adds.";
    hit_permille "hitPermille" (impl permille_config::NumberOrText) "Its chance to hit each target: 1000 unless set.";
    half_on_miss "halfOnMiss" (bool) "Whether a miss does half the damage, rounded down.";
    targets "targets" (i64) "How many it is cast at.";
} }

permille_config::builder! { struct SpellbookBuilder "A caster's slots and spells." {
    slots "slots" (&[i64]) "The slots of each tier from 0; null for no limit.";
    spells "spells" (&[SpellBuilder]) "The spells known.";
} }

permille_config::builder! { start SpellbookBuilder for crate::spells::Book }

permille_config::builder! { build SpellbookBuilder() -> crate::spells::Book = |config| crate::spells::Book::new(config) }

permille_config::builder! { struct InventoryItemBuilder "A kind of thing to carry." {
    name "name" (&str) "What it is called.";
    value "value" (i64) "What one is worth.";
    weight "weight" (i64) "What one weighs.";
    shape "shape" (&[&str]) "Its rows on a grid, with `#` for a cell and `.` for a gap: one cell unless set.";
    stack "stack" (i64) "How many share one slot.";
    count "count" (i64) "How many there are to choose from, for the most valuable load.";
    worn "worn" (&str) "Where it is worn, such as `hand`, if it can be equipped.";
} }

permille_config::builder! { start InventoryItemBuilder for crate::inventory::Item }

permille_config::builder! { build InventoryItemBuilder() -> crate::inventory::Item = |config| Ok(config) }

permille_config::builder! { union InventoryContainer "What limits a bag." {
    slots(width: i64, height: i64) = { "slots": { "width": width, "height": height } } "Each stack takes one slot.";
    grid(width: i64, height: i64) = { "grid": { "width": width, "height": height } } "Each item takes cells in its own shape. There may be 128 cells.";
    weight(value: i64) = { "weight": value } "The most weight.";
} {
    with_rotate "rotate" (bool) "Whether items may be turned.";
} }

permille_config::builder! { build InventoryContainer() -> crate::inventory::Container = |config| Ok(config) }

permille_config::builder! { union GrowthCurve "A number for each level from 1. It is computed exactly and then rounded down." {
    linear(base: impl permille_config::NumberOrText, gain: impl permille_config::NumberOrText) = { "linear": { "base": base, "gain": gain } } "base + gain · (level − 1).";
    step(base: impl permille_config::NumberOrText, gain: impl permille_config::NumberOrText, every: i64) = { "step": { "base": base, "gain": gain, "every": every } } "base + gain · floor((level − 1) / every).";
    power(base: impl permille_config::NumberOrText, exponent: impl permille_config::NumberOrText) = { "power": { "base": base, "exponent": exponent } } "base · level^exponent.";
    exponential(base: impl permille_config::NumberOrText, ratio: impl permille_config::NumberOrText) = { "exponential": { "base": base, "ratio": ratio } } "base · ratio^(level − 1).";
    class(base: i64, constitution: i64) = { "class": { "base": base, "constitution": constitution } } "A class's hit points: base + the constitution modifier · level.";
    table(value: &[i64]) = { "table": value } "The value of each level in turn.";
    formula(value: impl permille_config::NumberOrText) = { "formula": value } "A formula of `level`.";
    total(value: GrowthCurve) = { "total": value } "The running total of another curve, from level 1 to this one.";
} {
} }

permille_config::builder! { build GrowthCurve() -> crate::growth::Curve = |config| Ok(config) }

permille_config::builder! { struct MonsterBuilder "A fighter with a rating." {
    fighter "fighter" (FighterBuilder) "How it fights.";
    challenge "challenge" (impl permille_config::NumberOrText) "Its challenge rating, such as \"1/4\".";
    tags "tags" (&[&str]) "Any words to filter by, such as its type and habitat.";
} }

permille_config::builder! { start MonsterBuilder for crate::bestiary::Monster }

permille_config::builder! { build MonsterBuilder() -> crate::bestiary::Monster = |config| Ok(config) }

permille_config::builder! { struct MonsterFilterBuilder "Which monsters to take. Letter case does not matter." {
    tags "tags" (&[&str]) "Tags that it must all have.";
    without "without" (&[&str]) "Tags that it must not have.";
    name "name" (&str) "Text that its name must hold.";
    min_challenge "minChallenge" (impl permille_config::NumberOrText) "Its least rating.";
    max_challenge "maxChallenge" (impl permille_config::NumberOrText) "Its greatest rating.";
} }

permille_config::builder! { start MonsterFilterBuilder for crate::bestiary::Filter }

permille_config::builder! { build MonsterFilterBuilder() -> crate::bestiary::Filter = |config| Ok(config) }

permille_config::builder! { struct EncounterBudgetBuilder "What an encounter may hold." {
    challenge "challenge" (impl permille_config::NumberOrText) "The most that its ratings may add up to.";
    min_challenge "minChallenge" (impl permille_config::NumberOrText) "The least: the same unless set.";
    max_monsters "maxMonsters" (i64) "The most monsters.";
    max_kinds "maxKinds" (i64) "The most different monsters.";
} }

permille_config::builder! { start EncounterBudgetBuilder for crate::bestiary::Budget }

permille_config::builder! { build EncounterBudgetBuilder() -> crate::bestiary::Budget = |config| Ok(config) }
