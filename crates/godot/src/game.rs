//! A game of match-3.

use crate::board::{PermilleEvent, PermilleGoal, PermilleMove, PermilleSpot};
use crate::error::{PermilleError, kept};
use crate::level::{PermilleBot, PermilleLevel};
use crate::values::{count, dictionary, to_cell};
use godot::prelude::*;
use permille_embed::match3::{Move, Session};
use permille_embed::{Deal, Event, Outcome, Result};

/// A game of a level, under the very rules that studies play.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct PermilleMatch3 {
    session: Session,
    base: Base<RefCounted>,
}

impl PermilleMatch3 {
    fn of(session: Result<Session>) -> Option<Gd<Self>> {
        kept(session).map(|session| Gd::from_init_fn(|base| Self { session, base }))
    }

    /// Does something that has events, and then tells those who listen. They may call the game in turn.
    fn act(&mut self, action: impl FnOnce(&mut Session) -> Result<&[Event]>) -> bool {
        let (goals, score) = (self.session.goals(), self.session.score());
        let events =
            action(&mut self.session).map(|events| events.iter().map(PermilleEvent::of).collect());
        let Some::<Array<_>>(events) = kept(events) else {
            PermilleError::last().inspect(|error| self.signals().refused().emit(error));
            return false;
        };
        let (goals_after, score_after, outcome) =
            (self.session.goals(), self.session.score(), self.session.outcome());
        self.signals().moved().emit(&events);
        if score_after != score {
            self.signals().score_changed().emit(score_after);
        }
        for (index, (before, after)) in (0..).zip(goals.iter().zip(&goals_after)) {
            if before != after {
                self.signals().goal_changed().emit(index, i64::from(after.left));
            }
        }
        if let Some(outcome) = outcome {
            self.signals().finished().emit(outcome == Outcome::Win);
        }
        true
    }
}

#[godot_api]
impl PermilleMatch3 {
    /// A move or a booster has been played, with these events in the order to show them.
    #[signal]
    fn moved(events: Array<Gd<PermilleEvent>>);

    /// A move or a booster has been refused, and has changed nothing.
    #[signal]
    fn refused(error: Gd<PermilleError>);

    #[signal]
    fn score_changed(score: i64);

    #[signal]
    fn goal_changed(index: i64, left: i64);

    /// The game is over. If it `is_out_of_moves`, a booster can take it up again.
    #[signal]
    fn finished(won: bool);

    /// Deals a level. The seed has 64 bits, and with the level's own the deal is that of the study's trial.
    #[func]
    fn start(
        level: Gd<PermilleLevel>,
        seed: i64,
        #[opt(default = 0)] trial: i64,
    ) -> Option<Gd<Self>> {
        let start = |level| {
            Ok(Session::new(
                &level,
                Deal { seed: seed.cast_unsigned(), trial: count("trial", trial)? },
            ))
        };
        Self::of(level.bind().level().and_then(start))
    }

    /// Deals a trial of the level's study for a bot, which brings the boosters in its `help`.
    #[func]
    fn start_trial(level: Gd<PermilleLevel>, trial: i64, bot: Gd<PermilleBot>) -> Option<Gd<Self>> {
        Self::of(level.bind().level().and_then(|level| {
            Session::for_player(
                &level,
                Deal { seed: level.seed(), trial: count("trial", trial)? },
                &bot.bind().player,
            )
        }))
    }

    /// Resumes what `save` gave, in this language or another.
    #[func]
    fn restore(level: Gd<PermilleLevel>, save: GString) -> Option<Gd<Self>> {
        Self::of(level.bind().level().and_then(|level| Session::load(&level, save.to_string())))
    }

    /// The game as versioned JSON, with its luck. Store it as text.
    #[func]
    fn save(&self) -> GString {
        self.session.save().as_str().into()
    }

    #[func]
    fn get_score(&self) -> i64 {
        self.session.score()
    }

    #[func]
    fn get_moves_left(&self) -> i64 {
        self.session.moves_left().into()
    }

    #[func]
    fn is_over(&self) -> bool {
        self.session.outcome().is_some()
    }

    #[func]
    fn is_won(&self) -> bool {
        self.session.outcome() == Some(Outcome::Win)
    }

    #[func]
    fn is_out_of_moves(&self) -> bool {
        self.session.is_out_of_moves()
    }

    #[func]
    fn get_goals(&self) -> Array<Gd<PermilleGoal>> {
        self.session.goals().iter().map(PermilleGoal::of).collect()
    }

    /// Off the board, this is a hole.
    #[func]
    fn get_spot(&self, cell: Vector2i) -> Gd<PermilleSpot> {
        PermilleSpot::of(&self.session.spot(to_cell(cell)))
    }

    /// A copy of the whole position.
    #[func]
    fn get_state(&self) -> VarDictionary {
        dictionary(&self.session.view())
    }

    #[func]
    fn get_legal_moves(&mut self) -> Array<Gd<PermilleMove>> {
        self.session.legal_moves().iter().copied().map(PermilleMove::of).collect()
    }

    #[func]
    fn can_play(&self, from: Vector2i, to: Vector2i) -> bool {
        kept(self.session.check(Move { from: to_cell(from), to: to_cell(to) })).is_some()
    }

    /// A good move, or null once the game is over. Asking changes nothing.
    #[func]
    fn hint(&mut self) -> Option<Gd<PermilleMove>> {
        self.session.hint().map(PermilleMove::of)
    }

    /// The move that a bot makes here in this trial of a study, or null once the game is over.
    #[func]
    fn choose(&mut self, bot: Gd<PermilleBot>) -> Option<Gd<PermilleMove>> {
        kept(self.session.choose(&bot.bind().player))?.map(PermilleMove::of)
    }

    /// Has a bot play to the end with no signals, and returns how many moves that took.
    #[func]
    fn play_out(&mut self, bot: Gd<PermilleBot>) -> i64 {
        kept(self.session.play_out(&bot.bind().player)).map_or(0, i64::from)
    }

    /// Swaps two cells, or taps one that is given twice.
    #[func]
    fn play(&mut self, from: Vector2i, to: Vector2i) -> bool {
        self.act(|session| session.play(Move { from: to_cell(from), to: to_cell(to) }))
    }

    /// Blasts one cell. It costs no move, and may follow the last one.
    #[func]
    fn hammer(&mut self, cell: Vector2i) -> bool {
        self.act(|session| session.hammer(to_cell(cell)))
    }

    #[func]
    fn add_moves(&mut self, moves: i64) -> bool {
        self.act(|session| session.add_moves(count("moves", moves)?))
    }

    /// Puts a special on a random ordinary tile: `row`, `column`, `line`, `bomb`, `homing` or `color`.
    #[func]
    fn add_special(&mut self, special: GString) -> bool {
        self.act(|session| session.add_special(&special.to_string()))
    }
}
