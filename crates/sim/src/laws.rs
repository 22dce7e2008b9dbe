//! The laws that every [`Game`] and its bots must keep, as a check to call from a test.

use crate::simulation::{WORLD, Watch};
use crate::{Actions, Bot, DONE, Game, Outcome, Simulation, Status};
use permille_rng::{Chance, Stream};

/// A law that was broken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("trial {trial}: {law}\n{position}")]
#[non_exhaustive]
pub struct Broken {
    /// What should have held.
    pub law: String,
    /// The trial in which it did not.
    pub trial: u64,
    /// The position, as the game shows it.
    pub position: String,
}

/// Plays the first `trials` trials and checks, at every move, that:
///
/// - the seat to move exists and has an action, and no action is listed twice;
/// - bots choose listed actions, and `allows` and `random_action` agree with the list;
/// - an action that is not listed is refused and changes nothing, as is any once the game is over;
/// - the same position, action and draws give the same next position;
/// - redealing what is hidden leaves the status and the actions as they were;
/// - progress stays in range, and positions and actions can be shown;
/// - the tally does not depend on how the trials are split.
///
/// # Errors
/// With the first law that is broken.
pub fn check<G: Game, B: Bot<G>>(simulation: &Simulation<G, B>, trials: u64) -> Result<(), Broken> {
    let game = simulation.game();
    let whole = |law: &str, trial| Broken { law: law.to_owned(), trial, position: String::new() };
    let turn_limit = simulation.turn_limit();
    let mut judge =
        Judge { game, turn_limit, strays: Vec::new(), own: Stream::new(0, WORLD, 0), broken: None };
    let mut pieces = simulation.run(0..0).map_err(|error| whole(&error.to_string(), 0))?;
    for trial in 0..trials {
        if simulation.opening(trial) != simulation.opening(trial) {
            return Err(whole("the same draws must give the same start", trial));
        }
        let piece = simulation.watch(trial..trial + 1, &mut judge);
        if let Some((law, position)) = judge.broken.take() {
            return Err(Broken { position, ..whole(law, trial) });
        }
        piece
            .and_then(|piece| pieces.merge(&piece))
            .map_err(|error| whole(&error.to_string(), trial))?;
    }
    if simulation.run(0..trials).as_ref() != Ok(&pieces) {
        return Err(whole("a trial must not depend on those before it: forget in `Bot::begin`", 0));
    }
    Ok(())
}

struct Judge<'a, G: Game> {
    game: &'a G,
    turn_limit: u32,
    /// Actions seen in other positions, to try where they may be illegal.
    strays: Vec<G::Action>,
    own: Stream,
    broken: Option<(&'static str, String)>,
}

fn law(holds: bool, law: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(law) }
}

impl<G: Game> Judge<'_, G> {
    fn record(&mut self, state: &G::State, verdict: Result<(), &'static str>) -> bool {
        if let (Err(law), None) = (verdict, &self.broken) {
            self.broken = Some((law, self.game.show(state)));
        }
        self.broken.is_none()
    }

    fn position(&mut self, state: &G::State) -> Result<(), &'static str> {
        let (game, mut listed) = (self.game, Actions::new());
        listed.list(game, state);
        law(game.progress(state) <= DONE, "progress must not pass DONE")?;
        law(!game.show(state).is_empty(), "a position must show as some text")?;
        let over = matches!(game.status(state), Status::Over(_));
        law(over || !listed.is_empty(), "the seat to move must have an action")?;
        for stray in
            self.strays.iter().filter(|&stray| listed.iter().all(|legal| **legal != *stray))
        {
            let mut after = state.clone();
            let refused = game.apply(&mut after, stray.clone(), &mut self.own).is_err();
            law(
                refused && after == *state,
                "an unlisted action must be refused and change nothing",
            )?;
        }
        let Status::Turn(seat) = game.status(state) else { return Ok(()) };
        law(seat < game.seats(), "the seat to move must be one of `seats`")?;
        let repeats = (1..listed.len()).any(|at| listed[..at].contains(&listed[at]));
        law(!repeats, "no action may be listed twice")?;

        let random = game.random_action(state, &mut Actions::new(), &mut self.own.clone());
        let picked = &listed[self.own.below_u64(listed.len() as u64) as usize];
        law(
            random.as_ref() == Some(picked),
            "`random_action` must pick from the list by one draw",
        )?;
        law(game.allows(state, picked), "a listed action must be allowed")?;
        let [first, second] = [(); 2].map(|()| {
            let mut after = state.clone();
            game.advance(&mut after, picked.clone(), &mut self.own.clone());
            after
        });
        law(first == second, "the same action and draws must give the same position")?;
        if self.strays.len() == 16 {
            self.strays.remove(0);
        }
        self.strays.push((**picked).clone());

        let (mut guess, mut relisted) = (state.clone(), Actions::new());
        game.redeal_hidden(&mut guess, seat, &mut self.own);
        relisted.list(game, &guess);
        let same = game.status(&guess) == Status::Turn(seat) && relisted == listed;
        law(same, "redealing what is hidden must not change the status or the actions")
    }
}

impl<G: Game> Watch<G> for Judge<'_, G> {
    fn begun(&mut self, state: &G::State, _: usize, _: u32) {
        self.moved(state);
    }

    fn chosen(&mut self, state: &G::State, _: u8, action: &G::Action) -> bool {
        let mut listed = Actions::new();
        listed.list(self.game, state);
        let verdict =
            law(listed.iter().any(|legal| **legal == *action), "a bot must choose a listed action")
                .and_then(|()| {
                    law(
                        !self.game.show_action(state, action).is_empty(),
                        "an action must show as some text",
                    )
                });
        self.record(state, verdict)
    }

    fn moved(&mut self, state: &G::State) {
        let verdict = self.position(state);
        self.record(state, verdict);
    }

    fn ended(&mut self, state: &G::State, outcome: Outcome, moves: u32) {
        let early = outcome == Outcome::Unfinished && moves < self.turn_limit;
        let resigned = early && matches!(self.game.status(state), Status::Turn(_));
        self.record(state, law(!resigned, "a bot must choose an action while there is one"));
    }
}
