use crate::mechanics::Ban;
use crate::{Actions, Game, Legal, Observe, Strata};
use permille_math::Permille;
use permille_rng::{Chance, Stream};

/// A way of playing.
///
/// The runner gives each seat its own clone, so a bot may keep buffers and memories.
pub trait Bot<G: Game>: Clone + Send + Sync {
    /// Picks an action, drawing only from its own stream. `None` leaves the game unfinished.
    fn choose(&mut self, view: &mut View<'_, G>, own: &mut Stream) -> Option<Legal<G::Action>>;

    /// Called before each game. Forget here whatever the last one taught.
    fn begin(&mut self) {}

    /// Called on each new game, for a player who brings something to it, such as a booster.
    fn equip(&self, _game: &G, _state: &mut G::State, _own: &mut Stream) {}
}

/// All that the player to move may use: no future draws, and no hidden hands.
#[derive(Debug)]
pub struct View<'a, G: Game> {
    game: &'a G,
    state: &'a G::State,
    seat: u8,
    scratch: &'a mut Actions<G::Action>,
    pub(crate) ban: Option<&'a Ban<G>>,
}

impl<'a, G: Game> View<'a, G> {
    /// The view of `seat`, who is to move. `scratch` is any list that it may overwrite.
    #[inline]
    pub fn new(
        game: &'a G,
        state: &'a G::State,
        seat: u8,
        scratch: &'a mut Actions<G::Action>,
    ) -> Self {
        Self { game, state, seat, scratch, ban: None }
    }

    /// Has `bot` choose under a ban. If it ignores the ban, an allowed action is drawn for it.
    #[inline]
    pub(crate) fn ask(
        mut self,
        bot: &mut impl Bot<G>,
        ban: Option<&'a Ban<G>>,
        own: &mut Stream,
    ) -> Option<Legal<G::Action>> {
        self.ban = ban;
        let action = bot.choose(&mut self, own)?;
        if self.has_ban() && !self.actions().contains(&action) {
            return own.pick(self.listed()).cloned();
        }
        Some(action)
    }

    /// Whether [`actions`](Self::actions) may leave out some that the rules allow. A bot that
    /// finds its actions without that list should then consult it.
    #[inline]
    pub fn has_ban(&self) -> bool {
        self.ban.is_some()
    }

    /// Whether an action is of a kind that is banned.
    pub fn is_banned(&self, action: &G::Action) -> bool {
        self.ban.is_some_and(|ban| ban.covers(self.game, self.state, action))
    }

    /// The rules.
    #[inline]
    pub fn game(&self) -> &'a G {
        self.game
    }

    /// Whose view it is.
    pub fn seat(&self) -> u8 {
        self.seat
    }

    /// What this seat knows of the position.
    #[inline]
    pub fn seen(&self) -> G::Seen<'a>
    where
        G: Observe,
    {
        self.game.observe(self.state, self.seat)
    }

    /// The legal actions, less any that are [banned](crate::Simulation::banning).
    pub fn actions(&mut self) -> &[Legal<G::Action>] {
        self.scratch.list(self.game, self.state);
        if let Some(ban) = self.ban {
            self.scratch.avoid(|action| ban.covers(self.game, self.state, action));
        }
        self.scratch
    }

    /// One legal action, each equally likely.
    #[inline]
    pub fn random_action(&mut self, own: &mut Stream) -> Option<Legal<G::Action>> {
        if self.has_ban() {
            return own.pick(self.actions()).cloned();
        }
        self.game.random_action(self.state, self.scratch, own)
    }

    /// A position that this could be, for looking ahead: what is hidden is guessed afresh.
    pub fn imagine(&self, own: &mut Stream) -> G::State {
        let mut state = self.state.clone();
        self.game.redeal_hidden(&mut state, self.seat, own);
        state
    }

    /// What [`actions`](Self::actions) last returned, without holding the view exclusively.
    pub(crate) fn listed(&self) -> &[Legal<G::Action>] {
        self.scratch
    }
}

/// The bot that takes any legal action with equal chance.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl<G: Game> Bot<G> for Random {
    #[inline]
    fn choose(&mut self, view: &mut View<'_, G>, own: &mut Stream) -> Option<Legal<G::Action>> {
        view.random_action(own)
    }
}

/// A bot, how often it slips, and its share of a mix.
#[derive(Clone, Debug)]
pub struct Player<B> {
    bot: B,
    pub(crate) weight: u32,
    mistakes: Permille,
    /// The bots and mistakes that it takes in turn, if it stands for a range of skill.
    pub(crate) rungs: Vec<(B, Permille)>,
}

impl<B> Player<B> {
    /// A player of weight 1 who makes no mistakes.
    pub fn new(bot: B) -> Self {
        Self { bot, weight: 1, mistakes: Permille::ZERO, rungs: Vec::new() }
    }

    /// Sets its share of the mix.
    #[must_use]
    pub fn with_weight(mut self, weight: u32) -> Self {
        self.weight = weight;
        self
    }

    /// Sets its chance, at each move, of a random action in place of the bot's.
    #[must_use]
    pub fn with_mistakes(mut self, mistakes: Permille) -> Self {
        self.mistakes = mistakes;
        self
    }

    /// Makes it a range of skill: each trial is played by one of these bots, with its mistakes. A mix that has
    /// such a player is dealt in [`Strata`].
    #[must_use]
    pub fn with_rungs(mut self, rungs: [(B, Permille); Strata::RUNGS]) -> Self {
        self.rungs = rungs.into();
        self
    }

    pub(crate) fn step_to(&mut self, rung: usize)
    where
        B: Clone,
    {
        if let Some((bot, mistakes)) = self.rungs.get(rung) {
            self.bot.clone_from(bot);
            self.mistakes = *mistakes;
        }
    }
}

impl<G: Game, B: Bot<G>> Bot<G> for Player<B> {
    #[inline]
    fn choose(&mut self, view: &mut View<'_, G>, own: &mut Stream) -> Option<Legal<G::Action>> {
        let (slips, out_of) = self.mistakes.fraction();
        if slips > 0 && own.odds(slips, out_of) {
            view.random_action(own)
        } else {
            self.bot.choose(view, own)
        }
    }

    fn begin(&mut self) {
        self.bot.begin();
    }

    #[inline]
    fn equip(&self, game: &G, state: &mut G::State, own: &mut Stream) {
        self.bot.equip(game, state, own);
    }
}
