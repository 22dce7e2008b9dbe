use crate::simulation::Watch;
use crate::{Bot, Game, ModelError, Outcome, Simulation};
use permille_rng::Stream;

/// Longer than any replay that someone will read.
const MAX_BYTES: usize = 16 << 20;

struct Scribe<'a, G> {
    game: &'a G,
    trial: u64,
    moves: u32,
    text: String,
    luck: Option<Stream>,
}

impl<G: Game> Scribe<'_, G> {
    fn narrate(&mut self, step: Option<(&G::State, &G::Action)>) {
        let luck = self.luck.take().filter(|_| self.text.len() < MAX_BYTES);
        if let Some(text) =
            luck.map(|luck| self.game.narrate(step, luck)).filter(|text| !text.is_empty())
        {
            self.line(|_| text);
        }
    }

    fn line(&mut self, line: impl FnOnce(&G) -> String) {
        if self.text.len() < MAX_BYTES {
            self.text += line(self.game).trim_end();
            self.text += if self.text.len() < MAX_BYTES { "\n" } else { "\n… (cut at 16 MiB)\n" };
        }
    }
}

impl<G: Game> Watch<G> for Scribe<'_, G> {
    fn luck(&mut self, world: &Stream) {
        self.luck = Some(world.clone());
    }

    fn begun(&mut self, state: &G::State, player: usize, attempt: u32) {
        let trial = self.trial;
        self.moves = 0;
        self.line(|_| match attempt {
            1 => format!("Trial {trial}, played by player {} of the mix", player + 1),
            _ => format!("\nAttempt {attempt}"),
        });
        self.narrate(None);
        self.moved(state);
    }

    fn chosen(&mut self, state: &G::State, seat: u8, action: &G::Action) -> bool {
        self.moves += 1;
        let by = if self.game.seats() > 1 { format!(", seat {seat}") } else { String::new() };
        let heading = format!("\nMove {}{by}: ", self.moves);
        self.line(|game| heading + &game.show_action(state, action));
        self.narrate(Some((state, action)));
        true
    }

    fn moved(&mut self, state: &G::State) {
        self.line(|game| game.show(state));
    }

    fn ended(&mut self, _: &G::State, outcome: Outcome, moves: u32) {
        self.line(|_| {
            format!("\n{outcome:?} after {moves} move{}", if moves == 1 { "" } else { "s" })
        });
    }
}

impl<G: Game, B: Bot<G>> Simulation<G, B> {
    /// One trial move by move, as text: exactly what [`run`](Self::run) played under that number.
    ///
    /// # Errors
    /// If the game reports a fault, or a sum would overflow.
    pub fn replay(&self, trial: u64) -> Result<String, ModelError> {
        let mut scribe =
            Scribe { game: &self.game, trial, moves: 0, text: String::new(), luck: None };
        self.watch(trial..trial.saturating_add(1), &mut scribe)?;
        Ok(scribe.text)
    }
}
