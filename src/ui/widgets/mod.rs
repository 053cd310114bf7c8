//! Pieces that several pages share. A widget knows no page.

mod chart;
mod choices;
mod dialog;
mod draft;
mod fields;
mod file_input;
mod file_source;
mod kept_text;
pub mod packet;
mod pager;
pub mod playing_card;
mod print;
mod sections;
mod text_source;
mod undo;
mod work;

pub use chart::{BarChart, DataTable};
pub use choices::{Checkbox, ChoiceButtons, Segmented, Select, SettingButtons, SettingMenu, SettingSwitch};
pub use dialog::Dialog;
pub use fields::{ErrorMessage, Slider, TextField};
pub use file_input::{DropZone, FileButton};
pub use pager::Pager;
pub use print::Printable;
pub use sections::{Emphasised, Fold, PageLink, Panel, Stat};
pub use text_source::{TextSource, TextSourceField};
pub use undo::UndoReplacement;
pub use work::{Progress, Work, WorkStatus};
