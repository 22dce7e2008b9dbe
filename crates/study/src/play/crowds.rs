//! Replacing each crowd of a mix with its fifths.

use super::entry::GameEntry;
use super::prepared::PreparedGame;
use crate::host::Host;
use crate::setup::{Crowd, PlayerKeys, PlayerOptions, Setup};
use permille_calibration::odds::soft_logit;
use permille_config::{Fault, Within};
use permille_sim::{ModelError, PASS};

/// The trials that measure a ladder, which lie apart from all others.
const PROBE_TRIALS: std::ops::Range<u64> = 1 << 46..(1 << 46) + 2000;
/// How far below and above the middle a ladder is probed, in the square root of strength.
const PROBE_REACH: f64 = 0.2;
/// The least gain that is believed. Where skill counts for less, the crowd spans most of its ladder.
const MIN_GAIN: f64 = 0.5;
/// A level that both probes nearly always win, or lose, is beyond these log-odds and shows no gain.
const SATURATED: f64 = 4.0;
/// The gain that is taken for such a level.
const USUAL_GAIN: f64 = 5.0;

/// The players of a setup, with five for each crowd. A fault's path starts with `players` or `game`.
pub(super) fn with_fifths(
    entry: GameEntry,
    setup: &Setup,
    host: &dyn Host,
) -> Result<Vec<PlayerKeys>, Fault> {
    let mut crowds = Vec::new();
    for (at, player) in setup.players.iter().enumerate() {
        crowds.push(Crowd::of(player).within(at).within("players")?);
    }
    let has_whole = crowds.iter().flatten().any(Crowd::is_whole);
    let mut players = Vec::new();
    for (at, (player, crowd)) in setup.players.iter().zip(crowds).enumerate() {
        // Alone, so that a fault is found under the number that the study gives it.
        let alone = |player: PlayerKeys| {
            let mut alone = setup.clone().with_players(vec![player.with_weight(1)]);
            (alone.regime.give_up_after, alone.diagnosed) = (1, None);
            PreparedGame::new(entry, &alone).map_err(|fault| renumbered(fault, at))
        };
        let mut own = vec![player.clone()];
        if let Some(crowd) = crowd {
            let mut crowd = crowd.completed(entry.ladder);
            if !crowd.has_gain() {
                let gain = measure_gain(&crowd, &player.options, &alone, host)?;
                crowd = crowd.with_gain(gain);
            }
            own = crowd.players(&player.options);
        }
        if has_whole && setup.players.len() > 1 {
            alone(own[0].clone())?;
        }
        if has_whole && own.len() == 1 {
            // Each fifth has its crowd's whole weight, so the other players have five times theirs.
            if player.weight() > 200_000 {
                let fault = Fault::at("weight", "beside a crowd, a weight may be at most 200000");
                return Err(fault.within(at).within("players"));
            }
            own[0] = own[0].clone().with_weight(5 * player.weight());
        }
        players.append(&mut own);
    }
    Ok(players)
}

fn renumbered(fault: Fault, player: usize) -> Fault {
    match fault.path().strip_prefix("players.0") {
        Some(rest) => fault.detached().within(format_args!("players.{player}{rest}")),
        None => fault,
    }
}

/// Plays the level at a strength on each side of the crowd's middle.
fn measure_gain(
    crowd: &Crowd,
    options: &PlayerOptions,
    alone: &dyn Fn(PlayerKeys) -> Result<PreparedGame, Fault>,
    host: &dyn Host,
) -> Result<f64, Fault> {
    let odds = |place: f64| {
        let game = alone(crowd.probe(place).players(options).remove(0))?;
        let reading = game.play(host, PROBE_TRIALS, |_| Ok(())).map_err(|error| match error {
            ModelError::Invalid(fault) | ModelError::Failed(fault) => fault,
            other => Fault::new(other),
        })?;
        Ok::<_, Fault>(soft_logit(reading.measure(PASS)?.value(), 0.001))
    };
    let [low, high] =
        [-PROBE_REACH, PROBE_REACH].map(|reach| (crowd.middle() + reach).clamp(0.0, 1.0));
    let (weak, strong) = (odds(low)?, odds(high)?);
    if weak > SATURATED || strong < -SATURATED {
        return Ok(USUAL_GAIN);
    }
    Ok(((strong - weak) / (high - low)).max(MIN_GAIN))
}
