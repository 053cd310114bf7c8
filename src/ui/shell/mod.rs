//! What surrounds every page: the router, the header and the footer.

mod current;
mod footer;
mod header;
mod page;
mod projector;
mod router;
mod screen;
mod share;
mod theme;
mod way_back;

pub use router::launch;
