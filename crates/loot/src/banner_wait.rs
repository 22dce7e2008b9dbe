//! How long the copies of a banner take.

use crate::banner::Source;
use crate::wait::PLACES;
use crate::{Banner, Luck, Pity, Wait};
use permille_config::{Fault, Within};
use permille_math::{Count, Fraction};

/// The most products of long numbers for one wait: a second or two.
const MAX_PRODUCTS: u64 = 20_000_000;
/// A wait with no guarantee is followed until fewer than one player in 2 to this power is left.
const NEGLIGIBLE: u32 = 135;

impl Banner {
    /// The pull by which the copies are certain, if there is one.
    pub fn guarantee(&self) -> Option<u64> {
        let copies = self.config.copies.u64();
        let Some(spark) = self.config.spark else { return self.guarantee_by_prizes(copies) };
        let with_sparks = |sparks: u64| {
            let pulled =
                if sparks == copies { 0 } else { self.guarantee_by_prizes(copies - sparks)? };
            Some(pulled.max((sparks * spark.u64()).saturating_sub(self.toward_spark())))
        };
        (0..=copies).filter_map(with_sparks).min()
    }

    fn guarantee_by_prizes(&self, copies: u64) -> Option<u64> {
        let start = self.new_player();
        match self.source {
            Source::Rule(ref luck) => Some(
                (copies * (u64::from(self.guaranteed_after?) + 1) - u64::from(start.misses))
                    * luck.guarantee()?
                    - start.failures,
            ),
            Source::Box { items, wanted } => {
                Some(copies + copies.div_ceil(wanted.into()) * u64::from(items - wanted))
            }
        }
    }

    /// The pulls until a new player has the copies wanted.
    ///
    /// # Errors
    /// If that is too long to work out in a few seconds.
    pub fn wait(&self) -> Result<Wait, Fault> {
        match self.source {
            Source::Rule(ref luck) if self.config.spark.is_some() => {
                Ok(Wait::summed(self.waiting(luck)?))
            }
            Source::Rule(ref luck) if self.is_one_plain_prize() => luck.wait().within("rule"),
            Source::Rule(ref luck) => {
                Ok(Wait::rounded(self.mean(luck)?, self.waiting(luck)?, self.guarantee().is_some()))
            }
            Source::Box { items, wanted } => Ok(self.box_wait(items, wanted)),
        }
    }

    fn is_one_plain_prize(&self) -> bool {
        self.config.copies.get() == 1
            && self.guaranteed_after == Some(0)
            && self.new_player() == Pity::default()
    }

    /// Whole boxes, and then a negative hypergeometric wait in the last.
    fn box_wait(&self, items: u32, wanted: u32) -> Wait {
        let (boxes, needed) =
            ((self.config.copies.u32() - 1) / wanted, (self.config.copies.u32() - 1) % wanted + 1);
        let mean = Fraction::new(u64::from(needed * (items + 1)), u64::from(wanted + 1))
            + &i64::from(boxes * items).into();
        let all = Count::choose(items, wanted);
        let (mut waiting, mut left) =
            (vec![Fraction::ONE.scaled(PLACES); (boxes * items + needed) as usize], all.clone());
        for last in needed..items - wanted + needed {
            left = left
                - &(Count::choose(last - 1, needed - 1)
                    * &Count::choose(items - last, wanted - needed));
            waiting.push(Fraction::new(left.clone(), all.clone()).scaled(PLACES));
        }
        Wait::rounded(mean, waiting, true)
    }

    /// The mean prizes that the copies take, times the mean pulls of each.
    fn mean(&self, luck: &Luck) -> Result<Fraction, Fault> {
        let (start, featured) = (
            self.new_player(),
            Fraction::new(u64::from(self.featured.0), u64::from(self.featured.1)),
        );
        let prizes = |misses: u32| match self.guaranteed_after {
            Some(most) => (0..=most - misses).map(|run| featured.complement().pow(run)).sum(),
            None => Fraction::ONE / &featured,
        };
        let each = luck.wait().within("rule")?.mean().clone();
        let first = luck.guarantee().map_or(each.clone(), |certain| {
            let (part, all) =
                super::mean_tries(certain - 1 - start.failures, luck.odds(0).1, |run| {
                    luck.odds(start.failures + run).0
                });
            Fraction::new(part, all)
        });
        Ok((prizes(0) * &(self.config.copies.get() - 1).into() + &prizes(start.misses)
            - &Fraction::ONE)
            * &each
            + &first)
    }

    /// The chance of still waiting after each number of pulls. A stage is a count of copies and of misses, and the
    /// prizes that end one stage at each pull are those that begin others.
    fn waiting(&self, luck: &Luck) -> Result<Vec<Count>, Fault> {
        let (one, start, runs) = (
            Fraction::ONE.scaled(PLACES),
            self.new_player(),
            self.guaranteed_after.map_or(1, |most| most as usize + 1),
        );
        let share =
            |amount: &Count, (hits, tries): (u64, u64)| (amount * &hits.into()).over(&tries.into());
        // The chance that the next prize takes each number of pulls. With no pity only the first is needed.
        let gaps = |from: u64| {
            let failures = from..luck.guarantee().unwrap_or(from + 1);
            Vec::from_iter(failures.scan(one.clone(), |left, failures| {
                let won = share(left, luck.odds(failures));
                *left = &*left - &won;
                Some(won)
            }))
        };
        let (usual, first) = (gaps(0), gaps(start.failures));
        if self.config.copies.u64() * runs as u64 > MAX_PRODUCTS / 100 {
            return Err(too_long());
        }
        let mut begun = vec![Vec::<Count>::new(); self.config.copies.usize() * runs];
        begun[(start.misses as usize).min(runs - 1)].push(one.clone());
        begun.iter_mut().for_each(|stage| stage.resize(1, Count::ZERO));
        let (mut waiting, mut products) = (vec![one.clone()], 0);
        // The chance of having pulled each number of copies or more.
        let mut pulled = vec![Count::ZERO; self.config.copies.usize() + 1];
        let is_over = |waiting: &[Count]| {
            self.guarantee().map_or_else(
                || waiting[waiting.len() - 1].bits() < u64::from(PLACES - NEGLIGIBLE),
                |most| waiting.len() as u64 == most,
            )
        };
        while !is_over(&waiting) {
            let (pull, mut next) = (waiting.len(), vec![Count::ZERO; begun.len() + runs]);
            for (stage, starts) in begun.iter().enumerate() {
                let mut ended = Count::ZERO;
                for (then, amount) in starts
                    .iter()
                    .enumerate()
                    .skip(pull.saturating_sub(usual.len()))
                    .filter(|(_, amount)| !amount.is_zero())
                {
                    if let Some(gap) =
                        (if then == 0 { &first } else { &usual }).get(pull - then - 1)
                    {
                        ended += amount * gap;
                    }
                    products += 1;
                }
                let (ended, misses) = (ended >> PLACES, stage % runs);
                // With no pity, those who had no prize are as if they began afresh.
                if luck.guarantee().is_none() {
                    next[stage] += &starts[pull - 1] - &ended;
                }
                let is_certain = self.guaranteed_after == Some(misses as u32);
                let featured = if is_certain {
                    ended.clone()
                } else {
                    share(&ended, (self.featured.0.into(), self.featured.1.into()))
                };
                next[stage + usize::from(misses + 1 < runs)] += ended - &featured;
                pulled[stage / runs + 1] += featured.clone();
                next[stage - misses + runs] += featured;
            }
            products += (begun.len() * (4 + usual.len() / 16)) as u64;
            if products > MAX_PRODUCTS {
                return Err(too_long());
            }
            waiting.push(&one - &pulled[pulled.len() - 1 - self.sparks(pull as u64) as usize]);
            for (starts, amount) in begun.iter_mut().zip(next) {
                starts.push(amount);
                // What lies further back than any gap is not needed again.
                if let Some(old) = pull.checked_sub(usual.len()) {
                    starts[old] = Count::ZERO;
                }
            }
        }
        Ok(waiting)
    }
}

fn too_long() -> Fault {
    Fault::new("this wait is too long to work out exactly")
        .with_help("ask for fewer copies, or simulate the game `banner`")
}
