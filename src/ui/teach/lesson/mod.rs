//! Lessons: steps that each set a goal on one of the demos. `docs/lessons.md` says how to write one.

mod frame;
mod lessons;
mod plan;
mod pupil;
mod wording;
mod work;

pub use plan::{LessonTiles, PlanPage};
pub use pupil::LessonPage;
pub use work::mark;
