//! What a search may spend. It is counted in steps, so a verdict is the same on every machine.

/// A step is about the work of one cut, and of looking up its result.
#[derive(Clone, Copy)]
pub struct Budget {
    pub steps: usize,
    /// How many tables may be held at once, if each is one packet of 52.
    pub packets: usize,
}

/// A few seconds in a browser, and under 200 MB.
pub const LIMIT: Budget = Budget { steps: 40_000_000, packets: 900_000 };
/// For a method that is only worth having if it is quick.
pub const A_TRY: Budget = Budget { steps: 2_000_000, packets: 50_000 };

/// Why a search, or a part of one, goes no further.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Exhausted,
    /// It has what it was looking for.
    Found,
}

impl Budget {
    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps = self.steps.checked_sub(steps).ok_or(Stop::Exhausted)?;
        Ok(())
    }

    /// Lets `work` spend no more than `most`, out of this.
    pub fn lend<T>(&mut self, most: Budget, work: impl FnOnce(&mut Budget) -> T) -> T {
        let mut loan = Budget { steps: most.steps.min(self.steps), packets: most.packets.min(self.packets) };
        self.steps -= loan.steps;
        let result = work(&mut loan);
        self.steps += loan.steps;
        result
    }
}
