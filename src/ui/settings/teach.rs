//! The teachers' page's parameter.

use super::declare::text;

text! {
    /// A class's names and hand-ins, as they were pasted.
    ClassList { name: Class }
}
