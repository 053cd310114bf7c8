//! What surrounds every page: the router, the header and the footer.

mod footer;
mod header;
mod projector;
mod router;
mod screen;
mod share;
mod share_button;
mod way_back;

pub use router::launch;
pub use share::offer_composer;
