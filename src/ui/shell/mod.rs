//! What surrounds every page: the router, the header and the footer.

mod footer;
mod header;
mod router;
mod screen;
mod share;

pub use router::{Bundle, launch};
