//! Counts of the ten digits, set beside what chance would give.

/// How often each digit occurs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Histogram([usize; 10]);

impl Histogram {
    /// From the counts of 0 to 9.
    pub fn new(counts: [usize; 10]) -> Histogram {
        Histogram(counts)
    }

    /// The counts of 0 to 9.
    pub fn counts(self) -> [usize; 10] {
        self.0
    }

    /// How many digits were counted.
    pub fn total(self) -> usize {
        self.0.iter().sum()
    }

    /// Each digit's share as parts of `whole`, rounded half up: a `whole` of 100 gives percentages.
    pub fn shares(self, whole: u64) -> [u64; 10] {
        let total = self.total().max(1) as u64;
        self.0.map(|count| (2 * count as u64 * whole + total) / (2 * total))
    }

    /// Each digit's share, from 0 to 1.
    pub fn fractions(self) -> [f64; 10] {
        self.0.map(|count| count as f64 / self.total().max(1) as f64)
    }

    /// Pearson's χ² against ten equal counts. It has nine degrees of freedom.
    pub fn chi_squared(self) -> f64 {
        let expected = self.total() as f64 / 10.0;
        let squares: f64 = self.0.iter().map(|&count| (count as f64 - expected).powi(2)).sum();
        if squares > 0.0 { squares / expected } else { 0.0 }
    }

    /// How often random digits would give a χ² at least as large.
    pub fn p_value(self) -> f64 {
        // The series for the lower incomplete gamma function, at 9/2.
        let x = self.chi_squared() / 2.0;
        if x > 200.0 {
            return 0.0;
        }
        let gamma_of_eleven_halves = 945.0 / 32.0 * std::f64::consts::PI.sqrt();
        let mut term = x.powi(4) * x.sqrt() * (-x).exp() / gamma_of_eleven_halves;
        let mut below = 0.0;
        for step in 0..500 {
            below += term;
            term *= x / (5.5 + f64::from(step));
        }
        (1.0 - below).max(0.0)
    }
}

/// How far from a tenth one digit's share of `total` random digits stays, about 19 times in 20.
pub fn chance_band(total: usize) -> f64 {
    1.96 * (0.1 * 0.9 / total.max(1) as f64).sqrt()
}

/// The least and greatest share within [`chance_band`] of a tenth. The least is never below 0.
pub fn chance_limits(total: usize) -> [f64; 2] {
    [(0.1 - chance_band(total)).max(0.0), 0.1 + chance_band(total)]
}
