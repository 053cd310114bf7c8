//! Pieces that several pages share. A widget knows no page.

mod chart;
mod choices;
mod copyable;
mod dialog;
mod draft;
mod fields;
mod file_input;
mod file_source;
mod kept_text;
pub mod packet;
mod pager;
mod part;
pub mod playing_card;
mod print;
mod qr_code;
mod sections;
mod steps;
mod text_source;
mod undo;
mod work;

pub use chart::{BarChart, DataTable};
pub use choices::{Checkbox, ChoiceButtons, Segmented, Select, SettingButtons, SettingMenu, SettingSwitch};
pub use copyable::Copyable;
pub use dialog::Dialog;
pub use fields::{ErrorMessage, Slider, TextField};
pub use file_input::{DropZone, FileButton};
pub use pager::Pager;
pub use part::{Among, Intro, Part};
pub use print::Printable;
pub use qr_code::QrCode;
pub use sections::{Emphasised, Fold, OnwardLink, PageLink, Panel, Stat};
pub use steps::{Step, StepTitle, Stepper, Steps};
pub use text_source::{TextSource, TextSourceField};
pub use undo::UndoReplacement;
pub use work::{Progress, Work, WorkStatus};
