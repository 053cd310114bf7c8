//! What an audience may see: Esme leads a stranger through the trick, or reads a mind.

mod assistant;
mod mind;
mod model;
mod scene;

pub use assistant::AssistantShow;
pub use mind::MindPage;
pub use scene::{StageBar, stage_href};
