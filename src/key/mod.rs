//! Key: apply a function to each group of items that share a key.
//!
//! ```
//! use parlour::key::{Request, Table, TableOptions, summarise};
//!
//! let table = Table::read("fruit;price\napple;0,10 €\npear;2 €\napple;0,20 €", TableOptions::default())?;
//! let summary = summarise(&table, &Request::new(&table));
//! assert_eq!(summary.to_csv(), "fruit,Sum of price\napple,0.3\npear,2\n");
//! # Ok::<(), parlour::key::TableError>(())
//! ```

mod aside;
mod column;
mod date;
mod decimal;
mod group;
mod header;
mod number;
mod request;
mod shape;
mod summary;
mod table;

pub use aside::Aside;
pub use column::{Fault, Problem};
pub use date::DateOrder;
pub use group::by_key;
pub(crate) use group::count_by_key;
pub use number::{MAX_DIGITS, Notation};
pub use request::{Function, KeyOrder, Request};
pub use summary::{Group, Summary, summarise, summarise_collated};
pub use table::{MAX_BYTES, MAX_COLUMNS, Table, TableError, TableOptions};
