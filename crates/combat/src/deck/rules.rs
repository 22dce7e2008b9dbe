use super::config::{Card, DeckFightConfig};
use itertools::Itertools;
use permille_config::lists as check;
use permille_config::{Fault, Int};
use permille_rng::Chance;
use permille_sim::{Actions, DONE, Game, Legal, Mechanics, Observe, Outcome, Status};

const MAX_KINDS: usize = 200;
/// The exact solver keeps millions of positions, so its own have room for fewer kinds of card.
pub(super) const SOLVED_KINDS: usize = 16;
/// Cards that draw one another could be played for ever, so a turn may have only this many.
const MAX_DRAWING_PLAYS: u8 = 50;

/// A checked deck fight. Cards are numbered as the config lists them.
#[derive(Clone, Debug)]
pub struct DeckFight(pub(super) DeckFightConfig);

/// A deck fight in play. The pile has no order: each card is picked as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DeckFightState<const KINDS: usize = MAX_KINDS> {
    /// The kinds of card that the deck has, which are the first of each list of counts.
    kinds: u8,
    pub(super) enemy: u32,
    pub(super) hp: u32,
    pub(super) strength: u32,
    pub(super) block: u32,
    pub(super) turn: u32,
    energy: u8,
    /// Which of its attacks the enemy makes next.
    phase: u8,
    /// Turns ended since the enemy was hurt, or −1 if it has been this turn.
    stalled: i8,
    pub(super) hand: [u8; KINDS],
    pub(super) pile: [u8; KINDS],
    /// The deck less what is used up. What is in neither hand nor pile is discarded.
    pub(super) owned: [u8; KINDS],
    pub(super) vulnerable: u8,
    pub(super) weak: u8,
    /// The cards that have drawn others this turn.
    drawing_plays: u8,
}

impl<const KINDS: usize> DeckFightState<KINDS> {
    /// The same position with room for another number of kinds, which must be enough.
    pub(super) fn resized<const ROOM: usize>(&self) -> DeckFightState<ROOM> {
        let &Self {
            kinds,
            enemy,
            hp,
            strength,
            block,
            turn,
            energy,
            phase,
            stalled,
            vulnerable,
            weak,
            drawing_plays,
            ..
        } = self;
        let [hand, pile, owned] = [&self.hand, &self.pile, &self.owned]
            .map(|counts| std::array::from_fn(|kind| counts.get(kind).copied().unwrap_or(0)));
        DeckFightState {
            kinds,
            enemy,
            hp,
            strength,
            block,
            turn,
            energy,
            phase,
            stalled,
            hand,
            pile,
            owned,
            vulnerable,
            weak,
            drawing_plays,
        }
    }

    fn left(&self) -> u32 {
        self.pile[..self.kinds.into()].iter().map(|&count| u32::from(count)).sum()
    }

    /// The player's hit points.
    pub fn hp(&self) -> u32 {
        self.hp
    }

    /// The enemy's hit points.
    pub fn enemy_hp(&self) -> u32 {
        self.enemy
    }

    /// The energy left this turn.
    pub fn energy(&self) -> u8 {
        self.energy
    }

    /// How many of each card are in hand.
    pub fn hand(&self) -> &[u8] {
        &self.hand[..self.kinds.into()]
    }

    /// Moves cards to the hand for as long as that leaves no choice to chance, refilling the pile
    /// from the discards. Returns how many are still to be drawn.
    pub(super) fn draw_forced(&mut self, mut wanted: u32) -> u32 {
        for refill in [true, false] {
            let left = self.left();
            if left > wanted {
                return wanted;
            }
            wanted -= left;
            for kind in 0..self.kinds.into() {
                self.hand[kind] += self.pile[kind];
                self.pile[kind] =
                    if refill && wanted > 0 { self.owned[kind] - self.hand[kind] } else { 0 };
            }
        }
        0
    }
}

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Plays the card with this number.
    Play(u8),
    /// Discards the hand, takes the enemy's attack and draws.
    EndTurn,
}

impl DeckFight {
    /// Reads a fight from JSON text.
    ///
    /// # Errors
    /// If the text is not JSON, or breaks a rule of the config. The error gives the line and the key.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, permille_config::Error> {
        permille_config::Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks the config.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: DeckFightConfig) -> Result<Self, Fault> {
        check::names("cards", config.cards.iter().map(|card| &card.name), MAX_KINDS)?;
        check::count("cards", config.cards.iter().map(|card| card.count.usize()).sum(), 1..=200)?;
        check::count("enemy.attacks", config.enemy.attacks.len(), 1..=100)?;
        Ok(Self(config))
    }

    /// The config with its defaults filled in.
    pub fn config(&self) -> &DeckFightConfig {
        &self.0
    }

    /// Each card's name, and how many the deck has.
    pub fn cards(&self) -> impl Iterator<Item = (&str, u32)> {
        self.0.cards.iter().map(|card| (card.name.as_str(), card.count.u32()))
    }

    /// The cards drawn each turn.
    pub fn hand_size(&self) -> u32 {
        self.0.draw.u32()
    }

    /// The same fight with more cards that do nothing.
    ///
    /// # Errors
    /// If the deck would have too many cards.
    pub fn diluted(&self, blanks: u32) -> Result<Self, Fault> {
        let (mut config, none) = (self.0.clone(), Int::default());
        let (name, count) = ("(blank)".to_owned(), Int::new(blanks.into())?);
        let blank = Card {
            name,
            count,
            cost: Int::new(100)?,
            damage: none,
            hits: Int::default(),
            block: none,
            strength: none,
            draw: Int::default(),
            energy: Int::default(),
            vulnerable: Int::default(),
            weak: Int::default(),
            single_use: false,
        };
        config.cards.extend((blanks > 0).then_some(blank));
        Self::new(config)
    }

    /// The state before the first draw.
    pub(super) fn opening<const KINDS: usize>(&self) -> DeckFightState<KINDS> {
        let owned = std::array::from_fn(|kind| {
            self.0.cards.get(kind).map_or(0, |card| card.count.get() as u8)
        });
        let (enemy, hp, energy) =
            (self.0.enemy.hp.u32(), self.0.hp.u32(), self.0.energy.get() as u8);
        DeckFightState {
            kinds: self.0.cards.len() as u8,
            enemy,
            hp,
            strength: 0,
            block: 0,
            turn: 1,
            energy,
            phase: 0,
            stalled: 0,
            hand: [0; KINDS],
            pile: owned,
            owned,
            vulnerable: 0,
            weak: 0,
            drawing_plays: 0,
        }
    }

    pub(super) fn playable<const KINDS: usize>(
        &self,
        state: &DeckFightState<KINDS>,
    ) -> impl Iterator<Item = usize> {
        (0..self.0.cards.len()).filter(move |&kind| {
            let card = &self.0.cards[kind];
            state.hand[kind] > 0
                && card.cost.get() <= state.energy.into()
                && (card.draw.get() == 0 || state.drawing_plays < MAX_DRAWING_PLAYS)
        })
    }

    pub(super) fn play<const KINDS: usize>(&self, state: &mut DeckFightState<KINDS>, kind: usize) {
        let card = &self.0.cards[kind];
        state.hand[kind] -= 1;
        state.owned[kind] -= u8::from(card.single_use);
        state.energy =
            (state.energy - card.cost.get() as u8).saturating_add(card.energy.get() as u8);
        state.block = state.block.saturating_add(card.block.u32());
        state.strength = state.strength.saturating_add(card.strength.u32());
        if card.damage.get() > 0 {
            (state.enemy, state.stalled) =
                (state.enemy.saturating_sub(Self::damage(state, card)), -1);
        }
        state.vulnerable = state.vulnerable.saturating_add(card.vulnerable.get() as u8);
        state.weak = state.weak.saturating_add(card.weak.get() as u8);
    }

    /// The damage of a card that has any.
    pub(super) fn damage<const KINDS: usize>(state: &DeckFightState<KINDS>, card: &Card) -> u32 {
        let hit = card.damage.u32().saturating_add(state.strength);
        hit.saturating_add(if state.vulnerable > 0 { hit / 2 } else { 0 })
            .saturating_mul(card.hits.u32())
    }

    /// The enemy's next attack, before block.
    pub(super) fn threat<const KINDS: usize>(&self, state: &DeckFightState<KINDS>) -> u32 {
        let attack = self.0.enemy.attacks[usize::from(state.phase)].u32();
        if state.weak > 0 { attack * 3 / 4 } else { attack }
    }

    /// All of a turn's end but the draw.
    pub(super) fn end_turn<const KINDS: usize>(&self, state: &mut DeckFightState<KINDS>) {
        let attacks = &self.0.enemy.attacks;
        state.hp = state.hp.saturating_sub(self.threat(state).saturating_sub(state.block));
        (state.vulnerable, state.weak, state.drawing_plays) =
            (state.vulnerable.saturating_sub(1), state.weak.saturating_sub(1), 0);
        state.phase = (state.phase + 1) % attacks.len() as u8;
        (state.block, state.energy, state.hand) = (0, self.0.energy.get() as u8, [0; KINDS]);
        state.stalled += 1;
    }

    pub(super) fn judge<const KINDS: usize>(&self, state: &DeckFightState<KINDS>) -> Status {
        match (state.enemy, state.hp) {
            (0, _) => Status::Over(Outcome::Win),
            (_, 0) => Status::Over(Outcome::Loss),
            _ if i64::from(state.stalled) >= self.0.stall_limit.get() => {
                Status::Over(Outcome::Draw)
            }
            _ => Status::Turn(0),
        }
    }

    fn draw(state: &mut DeckFightState, count: u32, chance: &mut impl Chance) {
        for _ in 0..state.draw_forced(count) {
            let (ticket, mut passed) = (chance.below(state.left()), 0);
            let is_drawn = |&count: &u8| {
                passed += u32::from(count);
                ticket < passed
            };
            if let Some(kind) = state.pile.iter().position(is_drawn) {
                state.pile[kind] -= 1;
                state.hand[kind] += 1;
            }
        }
    }
}

impl Game for DeckFight {
    type State = DeckFightState;
    type Action = Move;

    fn start(&self, chance: &mut impl Chance) -> DeckFightState {
        let mut state = self.opening();
        Self::draw(&mut state, self.hand_size(), chance);
        state
    }

    fn status(&self, state: &DeckFightState) -> Status {
        self.judge(state)
    }

    fn actions(&self, state: &DeckFightState, out: &mut Actions<Move>) {
        out.extend(self.playable(state).map(|kind| Move::Play(kind as u8)).chain([Move::EndTurn]));
    }

    fn advance(&self, state: &mut DeckFightState, action: Legal<Move>, chance: &mut impl Chance) {
        if let Move::Play(kind) = *action {
            let draws = self.0.cards[usize::from(kind)].draw.u32();
            if draws > 0 {
                // While the card is still in hand, so that it cannot draw itself.
                Self::draw(state, draws, chance);
                state.drawing_plays += 1;
            }
            return self.play(state, kind.into());
        }
        self.end_turn(state);
        if self.status(state) == Status::Turn(0) {
            state.turn += 1;
            Self::draw(state, self.hand_size(), chance);
        }
    }

    fn progress(&self, state: &DeckFightState) -> u32 {
        DONE - (u64::from(state.enemy) * u64::from(DONE) / self.0.enemy.hp.u64()) as u32
    }

    fn counters(&self) -> &[&'static str] {
        &["turns", "hpLeft"]
    }

    fn count(&self, state: &DeckFightState, at: usize) -> i64 {
        // Hit points saved by stalling count for nothing.
        if at == 0 { state.turn.into() } else { i64::from(state.hp) * i64::from(state.enemy == 0) }
    }

    fn show(&self, state: &DeckFightState) -> String {
        let DeckFightState { turn, hp, enemy, energy, block, strength, .. } = state;
        let hand = self
            .cards()
            .zip(state.hand.iter().copied())
            .filter(|held| held.1 > 0)
            .map(|((name, _), count)| format!("{count} {name}"))
            .join(", ");
        format!(
            "turn {turn}: {hp} HP against {enemy}; energy {energy}, block {block}, strength {strength}; hand: {hand}"
        )
    }

    fn show_action(&self, _state: &DeckFightState, action: &Move) -> String {
        match action {
            Move::Play(kind) => format!(
                "play {}",
                self.cards().nth((*kind).into()).map_or("nothing", |card| card.0)
            ),
            Move::EndTurn => "end the turn".to_owned(),
        }
    }
}

impl Observe for DeckFight {
    type Seen<'a> = &'a DeckFightState;

    fn observe<'a>(&'a self, state: &'a DeckFightState, _seat: u8) -> &'a DeckFightState {
        state
    }
}

/// Each card is a kind of action, and so is ending the turn. A situation is each side's hit
/// points in quarters, the energy left, and whether there is any block or strength. The rules are
/// drawing, energy, the enemy's attack, winning, losing, and each effect of each card.
impl Mechanics for DeckFight {
    fn kinds(&self) -> Vec<String> {
        let (mut kinds, mut last) =
            (self.cards().map(|card| card.0.to_owned()).collect_vec(), "end turn".to_owned());
        // Kinds are banned by name, so a card must not share this one.
        while kinds.iter().any(|kind| kind.eq_ignore_ascii_case(&last)) {
            last = format!("({last})");
        }
        kinds.push(last);
        kinds
    }

    fn kind(&self, _: &DeckFightState, action: &Move) -> usize {
        if let Move::Play(kind) = *action { kind.into() } else { self.0.cards.len() }
    }

    fn abstract_state(&self, state: &DeckFightState) -> u64 {
        let [ours, theirs] = [(state.hp, self.0.hp), (state.enemy, self.0.enemy.hp)]
            .map(|(left, full)| (4 * u64::from(left)).div_ceil(full.u64()));
        let flags = u64::from(state.block > 0) << 1 | u64::from(state.strength > 0);
        u64::from(state.energy) << 8 | ours << 5 | theirs << 2 | flags
    }

    fn rules(&self) -> u32 {
        let effects = self.0.cards.iter().filter(|card| card.count.get() > 0).flat_map(|card| {
            let amounts = [card.damage, card.block, card.strength].map(|amount| amount.get() > 0);
            [
                card.hits.get() > 1,
                card.single_use,
                card.draw.get() > 0,
                card.energy.get() > 0,
                card.vulnerable.get() > 0,
                card.weak.get() > 0,
            ]
            .into_iter()
            .chain(amounts)
        });
        5 + effects.map(u32::from).sum::<u32>()
    }
}
