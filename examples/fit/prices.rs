//! The seconds for each term that best give some times.

/// An error in the logarithm beyond this counts only by its size, and not its square (Huber's loss). One player who
/// left the game open can double a mean.
const OUTLYING: f64 = 0.15;
const MOST_ROUNDS: usize = 2_000;
/// In seconds.
const SETTLED: f64 = 1e-5;

pub struct Sample {
    pub amounts: [f64; 3],
    pub seconds: f64,
    pub weight: f64,
}

impl Sample {
    fn estimate(&self, prices: [f64; 3]) -> f64 {
        self.amounts.iter().zip(prices).map(|(amount, price)| amount * price).sum()
    }

    fn error(&self, prices: [f64; 3]) -> f64 {
        (self.seconds / self.estimate(prices)).ln()
    }
}

pub fn loss(samples: &[Sample], prices: [f64; 3]) -> f64 {
    let huber = |error: f64| if error < OUTLYING { error * error / (2.0 * OUTLYING) } else { error - OUTLYING / 2.0 };
    samples.iter().map(|sample| sample.weight * huber(sample.error(prices).abs())).sum()
}

/// Reweighted least squares, one price at a time. None goes below 0.
pub fn fit(samples: &[Sample]) -> [f64; 3] {
    let mut prices = [1.0; 3];
    for _ in 0..MOST_ROUNDS {
        let before = prices;
        for term in 0..prices.len() {
            let (mut pull, mut stiffness) = (0.0, f64::MIN_POSITIVE);
            for sample in samples {
                let (error, slope) = (sample.error(prices), sample.amounts[term] / sample.estimate(prices));
                let weight = sample.weight * OUTLYING / error.abs().max(OUTLYING);
                pull += weight * slope * error;
                stiffness += weight * slope * slope;
            }
            // By halves at most, so that no estimate falls to nothing.
            prices[term] = (prices[term] + pull / stiffness).max(prices[term] / 2.0);
        }
        if before.iter().zip(prices).all(|(before, after)| (after - before).abs() < SETTLED) {
            break;
        }
    }
    prices
}
