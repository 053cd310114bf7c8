//! The library's tests, and those of the source and the catalog. They are one program, so that it is linked once.

mod cards;
mod common;
mod esme;
mod hummer;
mod key;
mod languages;
mod pi;
mod source;
mod spot;
mod text;
mod trick;
// The app's own tables, which depend on nothing.
#[allow(dead_code)]
#[path = "../../src/ui/parameters.rs"]
mod parameters;
#[allow(dead_code)]
#[path = "../../src/ui/parts.rs"]
mod parts;
#[allow(dead_code)]
#[path = "../../src/ui/routes.rs"]
mod routes;
