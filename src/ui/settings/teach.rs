//! The teachers' page's parameter.

use super::param::Param;

/// A class's names and hand-ins, as they were pasted.
pub struct ClassList(pub String);

impl Param for ClassList {
    const NAME: &str = "class";

    fn parse(text: &str) -> Result<Self, String> {
        Ok(ClassList(text.into()))
    }

    fn encode(&self) -> String {
        self.0.clone()
    }
}
