//! The parameters that hold a hand, or the four cards that are shown of it.

use crate::esme::{Hand, Shown};
use crate::ui::parameters::Parameter;
use crate::ui::settings::{Param, codes};
use crate::ui::words::Worded;

impl Param for Hand {
    const PARAMETER: Parameter = Parameter::Hand;

    fn parse(text: &str) -> Result<Self, String> {
        text.parse::<Hand>().map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        codes(&self.cards(), ",")
    }
}

impl Param for Shown {
    const PARAMETER: Parameter = Parameter::Shown;

    fn parse(text: &str) -> Result<Self, String> {
        text.parse::<Shown>().map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        codes(&self.cards(), ",")
    }
}
