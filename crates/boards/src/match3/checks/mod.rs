//! Refuses boards that make no sense: endless falls or triggers, no first move, and goals out of reach.

mod loops;
mod reach;

use super::cells::{Colors, Plane, Set, Single, each_bit};
use super::config::{Match3Config, Spawn};
use super::kind::{Coloring, PieceOrSpecial};
use super::level::goals::{Aim, Goal};
use super::level::layout::{Mark, Typed, blame};
use super::level::selection::Selection;
use super::level::triggers::{Action, Total, When};
use super::level::{Level, locate, trigger_sources};
use super::stages::legal::legal_moves;
use super::tiles::Power;
use permille_config::{Fault, Within};
use reach::Reach;

/// `config` is that of this board alone.
pub(super) fn check(
    level: &Level,
    config: &Match3Config,
    typed: &[Typed<'_>],
    selection: &Selection<'_>,
) -> Result<(), Fault> {
    check_flow(level)?;
    check_first_move(level, typed)?;
    if let Some((trigger, fault)) = shared_counter(level).or_else(|| loops::find(level)) {
        let (owner, source) = &trigger_sources(config, &level.kinds)[trigger];
        return Err(locate(selection, *owner, source, fault));
    }
    let reach = Reach::new(level);
    for (index, goal) in level.goals.iter().enumerate() {
        match shortfall(level, goal, &reach) {
            None => {}
            Some(Shortfall::Supply(message)) => {
                return Err(Fault::at(index, message).within("goals"));
            }
            Some(Shortfall::Stuck(kind, cells)) => {
                let (name, is_item) = (&level.kinds[kind].name, level.kinds[kind].exits);
                let why =
                    if is_item { "there is no way to an exit for" } else { "nothing can hit" };
                let fault = Fault::new(format_args!("goal {index} is out of reach: {why} the `{name}`"))
                    .with_help("move it, open a way for tiles, change its `hitBy`, switch `specials` on, or ask for fewer");
                let is_piece = |mark| matches!(mark, Mark::Piece(entry, _) if selection.kind(entry) == Some(kind));
                return Err(blame(
                    typed,
                    level.frame.first(cells).unwrap_or_default(),
                    is_piece,
                    fault,
                ));
            }
        }
    }
    Ok(())
}

/// With no loop, every tile has only so far to go, and so falling ends.
fn check_flow(level: &Level) -> Result<(), Fault> {
    let (terrain, frame, grid) = (&level.terrain, &level.frame, level.grid());
    let comes_back = |from: u8| {
        terrain.flow(grid, terrain.straight_on(grid, Plane::cell(from)), terrain.cells).has(from)
    };
    if let Some(index) = terrain.portals.iter().position(|portal| comes_back(portal.0)) {
        let (from, to) =
            (frame.cell(terrain.portals[index].0), frame.cell(terrain.portals[index].1));
        return Err(Fault::at(
            index,
            format_args!("this portal makes a loop: tiles can fall from {to} back to {from}"),
        )
        .with_help("move an end, wall it off with `#`, or set `slide` to `off`")
        .within("falling.portals"));
    }
    match terrain.bends.iter().flat_map(|bend| bend.1.bits()).find(|&bit| comes_back(bit)) {
        Some(bit) => Err(Fault::at(
            "layers",
            format_args!(
                "gravity makes a loop: tiles can fall from {} back to it",
                frame.cell(bit)
            ),
        )
        .with_help("turn a cell another way, or end the stream at a wall")),
        None => Ok(()),
    }
}

fn check_first_move(level: &Level, typed: &[Typed<'_>]) -> Result<(), Fault> {
    let (board, grid) = (&level.start.board, level.grid());
    let colors = board.tiles.colors(level.planes.holds(board, false).hidden);
    let painted = Colors { live: colors.live & !level.start.undealt, ..colors };
    if !level.specials.tapping
        && let Some(cell) =
            level.frame.first(painted.pairs(grid).runs(grid, level.specials.homing).cells())
    {
        let fault = Fault::new("the typed colours already make a match");
        return Err(blame(typed, cell, |mark| matches!(mark, Mark::Color(_)), fault));
    }
    // With all colours alike, any move that could ever match shows as legal.
    let mut alike = board.clone();
    alike.tiles.colors = [Plane::NONE; 3];
    match legal_moves::<Plane>(level, &alike, false).into_iter().any(Set::any) {
        true => Ok(()),
        false => Err(Fault::at("layout", "nothing can move: no first move could make a match")),
    }
}

/// A trigger on every nth hit counts them on the piece's counter, so nothing else may use that.
fn shared_counter(level: &Level) -> Option<(usize, Fault)> {
    let counts_hits = |when| matches!(when, When::Hit { every: 2.., .. });
    let index = level.triggers.iter().enumerate().position(|(index, trigger)| {
        let Some(kind) = trigger.owner.filter(|_| counts_hits(trigger.when)) else { return false };
        let mut effects = level.triggers.iter().flat_map(|other| &other.effects);
        level.triggers[..index]
            .iter()
            .any(|other| other.owner == trigger.owner && counts_hits(other.when))
            || level.triggers.iter().any(|other| {
                other.owner == trigger.owner
                    && matches!(other.when, When::Counter { counter: None, .. })
            })
            || effects.any(|effect| {
                matches!(effect.action, Action::Add(Total::Own, _))
                    && effect.of.unwrap_or(0) >> kind & 1 == 1
            })
    })?;
    let fault =
        Fault::at("every", "this counts hits on the piece's counter, which another trigger uses");
    Some((index, fault.with_help("use `add` and a trigger on `counter` for both")))
}

/// Why a goal cannot be met.
enum Shortfall {
    Supply(String),
    /// Pieces of a kind lie in cells where nothing can remove them.
    Stuck(usize, Plane),
}

fn shortfall(level: &Level, goal: &Goal, reach: &Reach<'_>) -> Option<Shortfall> {
    let (board, terrain) = (&level.start.board, &level.terrain);
    let lack = |message: &str| Some(Shortfall::Supply(message.to_owned()));
    let too_few = |most: u32| {
        lack(&format!(
            "it asks for {} of `{}`, and there can be only {most}",
            goal.amount, goal.name
        ))
        .filter(|_| most < goal.amount)
    };
    match goal.aim {
        Aim::Color(_)
            if !terrain.sources.any()
                && terrain.spawn != Spawn::Segments
                && level.planes.feeding.is_empty() =>
        {
            lack("no cell lets new tiles in").filter(|_| goal.amount > terrain.cells.count())
        }
        Aim::Color(_) => None,
        Aim::Score => {
            let scores = level.cell_value > 0
                || level.kinds.iter().any(|kind| kind.points > 0)
                || reach.most_added(Total::Score) != Some(0);
            lack("nothing scores, since `cellValue` is 0").filter(|_| !scores)
        }
        Aim::Fire(powers) => {
            let wanted = Power::ALL.into_iter().filter(|power| powers & power.bit() != 0);
            too_few(wanted.map(|power| reach.supply(power)).sum::<Option<u32>>()?)
        }
        Aim::Counter(counter) => {
            let most = i64::from(level.counters[counter].start)
                + i64::from(reach.most_added(Total::Counter(counter))?);
            too_few(most.clamp(0, u32::MAX.into()) as u32)
        }
        Aim::Spread(index) => {
            let kind = &level.kinds[index];
            if !kind.floods && !reach.is_renewed(PieceOrSpecial::Piece(index)) {
                return too_few(0);
            }
            let is_renewed =
                kind.onto.is_some_and(|onto| reach.is_renewed(PieceOrSpecial::Piece(onto)));
            let room = kind.onto.map_or(terrain.cells, |onto| level.kinds[onto].cells(board));
            let room =
                room & !kind.cells::<Plane>(board) & if kind.floods { reach.tiles } else { room };
            let stays = !kind.breaks && reach.victims >> index & 1 == 0 && !kind.moves;
            too_few(room.count())
                .filter(|_| stays && !is_renewed && (kind.floods || kind.config.spreads.is_none()))
        }
        Aim::Remove(kinds) | Aim::Clear(kinds) => {
            let is_counted = matches!(goal.aim, Aim::Remove(_));
            let (mut typed, mut removable, mut first_stuck) = (0, 0, None);
            for (index, kind) in each_bit(kinds).map(|index| (index, &level.kinds[index])) {
                let has_other_end = kind.exits || reach.victims >> index & 1 == 1;
                if !kind.breaks && !has_other_end {
                    return lack(&format!("nothing removes a `{}`", kind.name));
                }
                let needed = match kind.coloring {
                    Coloring::Fixed(color) if !kind.rides() => 1 << color,
                    Coloring::Each(colors) => colors,
                    _ => 0,
                };
                if let Some(color) = each_bit(needed & !level.colors_seen)
                    .next()
                    .filter(|_| !kind.hit_by.blast && !has_other_end)
                {
                    return lack(&format!(
                        "a `{}` needs colour {color}, which never spawns",
                        kind.name
                    ));
                }
                if !kind.breaks && kind.exits && !(terrain.exits & reach.tiles).any() {
                    return lack("no tile can get to an exit");
                }
                if is_counted && reach.is_renewed(PieceOrSpecial::Piece(index)) {
                    return None;
                }
                let (pieces, stuck) =
                    (kind.anchors::<Plane>(board), kind.anchors::<Plane>(&reach.stuck));
                let scattered = level.scatter.most(index);
                typed += pieces.count() + scattered;
                removable += (pieces & !stuck).count() + scattered;
                first_stuck = first_stuck
                    .or(stuck.any().then_some(Shortfall::Stuck(index, kind.cells(&reach.stuck))));
            }
            match is_counted {
                true => too_few(typed).or(first_stuck.filter(|_| removable < goal.amount)),
                false => first_stuck,
            }
        }
    }
}
