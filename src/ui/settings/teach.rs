//! The teachers' and the lessons' parameters.

use super::declare::{number, text};

text! {
    /// A class's names and hand-ins, as they were pasted.
    ClassList { name: Class }
}

number! {
    /// Which of a lesson's steps is shown, from 1.
    StepNumber { name: Step, range: 1..=99 }
}
