//! Two games of numbers that sit beside word games: guessing, and making 24.

use itertools::Itertools;
use permille_config::Fault;
use permille_config::order::Ordered;
use permille_sim::math::Ratio;

/// How many of the numbers 1 to `count` are found on the first guess, the second and so on, when
/// each guess is the middle of what is left. No strategy does better, at worst or on average.
pub fn guesses_needed(count: u64) -> Vec<u64> {
    (0..64)
        .map(|before| count.saturating_sub((1 << before) - 1).min(1 << before))
        .take_while(|&found| found > 0)
        .collect()
}

/// The most cards in a hand.
pub(crate) const MAX_CARDS: usize = 5;

/// An expression that makes `target` from each card once with `+ - * /`, in exact fractions.
///
/// # Errors
/// If there are too few cards or too many.
pub fn make(target: u32, cards: &[u32]) -> Result<Option<String>, Fault> {
    if cards.is_empty() || cards.len() > MAX_CARDS || cards.iter().any(|&card| card > 10_000) {
        return Err(Fault::new(format_args!("expected 1 to {MAX_CARDS} cards of at most 10000")));
    }
    let (values, mut steps) =
        (cards.iter().map(|&card| (card.into(), 1)).collect_vec(), Vec::new());
    if !reaches(target.into(), &values, &mut steps) {
        return Ok(None);
    }
    // Each part keeps its top operator, to know whether it needs brackets.
    let mut parts = cards.iter().map(|card| (card.to_string(), ' ')).collect_vec();
    for (a, b, operator) in steps {
        let side = |at: usize, loose: &str| {
            if loose.contains(parts[at].1) {
                format!("({})", parts[at].0)
            } else {
                parts[at].0.clone()
            }
        };
        let (left, right) = match operator {
            '+' => ("", ""),
            '-' => ("", "+-"),
            '*' => ("+-", "+-"),
            _ => ("+-", "+-*/"),
        };
        let joined = (format!("{}{operator}{}", side(a, left), side(b, right)), operator);
        parts = without(&parts, a, b, joined);
    }
    Ok(parts.pop().map(|part| part.0))
}

fn without<T: Clone>(items: &[T], a: usize, b: usize, new: T) -> Vec<T> {
    items
        .iter()
        .enumerate()
        .filter(|(at, _)| ![a, b].contains(at))
        .map(|(_, item)| item.clone())
        .chain([new])
        .collect()
}

/// Fractions are left unreduced: five cards cannot overflow them.
fn reaches(target: i128, values: &[(i128, i128)], steps: &mut Vec<(usize, usize, char)>) -> bool {
    if let [(num, den)] = values {
        return *num == target * den;
    }
    (0..values.len()).cartesian_product(0..values.len()).filter(|(a, b)| a != b).any(|(a, b)| {
        let ((p, q), (r, s)) = (values[a], values[b]);
        let results = [
            ('+', p * s + r * q, q * s),
            ('*', p * r, q * s),
            ('-', p * s - r * q, q * s),
            ('/', p * s, q * r),
        ];
        // Sums and products need only one order.
        results.into_iter().skip(if a < b { 0 } else { 2 }).filter(|result| result.2 != 0).any(
            |(operator, num, den)| {
                steps.push((a, b, operator));
                reaches(target, &without(values, a, b, (num, den)), steps) || steps.pop().is_none()
            },
        )
    })
}

/// Checks a player's answer: it must use each card once and come to `target` exactly.
///
/// # Errors
/// If the answer is wrong, with the reason.
pub fn check(target: u32, cards: &[u32], answer: &str) -> Result<(), Fault> {
    let plain = |c| match c {
        '×' | 'x' => '*',
        '÷' => '/',
        '−' => '-',
        other => other,
    };
    let text = crate::normalize(answer).chars().map(plain).collect_vec();
    if text.len() > 200 {
        return Err(Fault::new("the answer is longer than 200 characters"));
    }
    let mut reader = Reader { text: &text, at: 0, used: Vec::new() };
    let value = reader.terms(0)?;
    if reader.peek().is_some() {
        return Err(reader.expected("an operator"));
    }
    if !reader.used.iter().ordered().eq(cards.iter().ordered()) {
        return Err(Fault::new(format_args!(
            "it uses {}, and the cards are {}",
            reader.used.iter().join(" "),
            cards.iter().join(" ")
        )));
    }
    if value == target.into() {
        Ok(())
    } else {
        Err(Fault::new(format_args!("it comes to {value}, not {target}")))
    }
}

struct Reader<'a> {
    text: &'a [char],
    at: usize,
    used: Vec<u32>,
}

impl Reader<'_> {
    fn peek(&mut self) -> Option<char> {
        self.at += self.text[self.at..].iter().take_while(|c| c.is_whitespace()).count();
        self.text.get(self.at).copied()
    }

    fn expected(&self, what: &str) -> Fault {
        Fault::new(format_args!("expected {what} at character {}", self.at + 1))
    }

    /// A run of sums at level 0, or of products at level 1.
    fn terms(&mut self, level: usize) -> Result<Ratio, Fault> {
        let operand = |reader: &mut Self| {
            if level == 0 { reader.terms(1) } else { reader.card_or_brackets() }
        };
        let mut value = operand(self)?;
        while let Some(operator) = self.peek().filter(|&c| ["+-", "*/"][level].contains(c)) {
            self.at += 1;
            let combine = match operator {
                '+' => Ratio::checked_add,
                '-' => Ratio::checked_sub,
                '*' => Ratio::checked_mul,
                _ => Ratio::checked_div,
            };
            value = combine(value, operand(self)?)
                .ok_or_else(|| Fault::new("it divides by zero, or grows too large"))?;
        }
        Ok(value)
    }

    fn card_or_brackets(&mut self) -> Result<Ratio, Fault> {
        if self.peek() == Some('(') {
            self.at += 1;
            let value = self.terms(0)?;
            self.peek().filter(|&c| c == ')').ok_or_else(|| self.expected("`)`"))?;
            self.at += 1;
            return Ok(value);
        }
        let digits: String =
            self.text[self.at..].iter().take_while(|c| c.is_ascii_digit()).collect();
        let card: u32 = digits.parse().map_err(|_| self.expected("a card"))?;
        self.at += digits.len();
        self.used.push(card);
        Ok(card.into())
    }
}
