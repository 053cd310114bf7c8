//! The tricks that come with Parlour.

macro_rules! shelf {
    ($($name:literal teaches $idea:literal,)*) => {
        /// Each trick's name and its script, in an order that suits a newcomer.
        pub const SHELF: &[(&str, &str)] = &[$(($name, include_str!(concat!("shelf/", $name, ".trick")))),*];

        /// For each of those, the catalog's word for the idea that it rests on.
        #[cfg(feature = "app")]
        pub(crate) const IDEAS: &[&str] = &[$($idea),*];
    };
}

shelf! {
    "baby-hummer" teaches "parity",
    "twenty-one" teaches "bases",
    "five-colours" teaches "codes",
    "think-of-one" teaches "bases",
    "cut-the-aces" teaches "hidden",
    "ten-twenty" teaches "algebra",
    "clock" teaches "algebra",
    "nine-cards" teaches "reversal",
    "ice-cream" teaches "reversal",
    "little-fibs" teaches "codes",
    "gilbreath-colours" teaches "gilbreath",
    "lie-detector" teaches "gilbreath",
    "reds-and-blacks" teaches "algebra",
    "last-two-match" teaches "symmetry",
    "torn-cards" teaches "circle",
    "ten-cards" teaches "parity",
    "royal-flush" teaches "parity",
    "down-under" teaches "circle",
    "gilbreath-suits" teaches "gilbreath",
    "twenty-seven" teaches "bases",
    "any-position" teaches "bases",
    "partner" teaches "symmetry",
    "poker-hands" teaches "gilbreath",
    "high-middle-low" teaches "codes",
    "same-suit" teaches "codes",
    "kruskal" teaches "chance",
    "monge" teaches "cycles",
    "eight-faros" teaches "cycles",
    "binary-faros" teaches "bases",
}
