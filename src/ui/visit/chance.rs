//! The seed of whatever is random on the page.

use super::params::Params;
use crate::Random;
use crate::ui::platform::host;
use crate::ui::settings::{Param, common::Seed};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Chance(Params);

impl Chance {
    pub(super) fn new(params: Params) -> Chance {
        Chance(params)
    }

    /// The link's seed, or a fresh one that a shared link will carry.
    pub fn seed(self) -> u64 {
        self.0.read().map(|Seed(seed)| seed).unwrap_or_else(|| {
            let seed = Seed::fresh();
            self.0.edit(Seed::NAME, Some(seed.encode()));
            seed.0
        })
    }

    pub fn reseed(self) -> u64 {
        let seed = Seed::fresh();
        self.0.write(&seed);
        seed.0
    }

    /// Chance that follows the link's seed if it has one, and otherwise leaves the address alone.
    pub fn random(self) -> StoredValue<Random> {
        StoredValue::new(Random::from_seed(self.0.read().map_or_else(host::entropy, |Seed(seed)| seed)))
    }
}
