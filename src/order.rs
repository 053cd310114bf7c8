//! Numbers the orders of a few distinct items as a dictionary would list them.

/// How many orders of the same items come before this one.
pub fn rank<T: Ord>(items: &[T]) -> usize {
    items.iter().enumerate().fold(0, |rank, (at, item)| {
        let smaller_later = items[at..].iter().filter(|later| *later < item).count();
        rank * (items.len() - at) + smaller_later
    })
}

/// Rearranges items that are given from low to high into the order numbered `rank`.
pub fn arrange<T>(ascending: &mut [T], mut rank: usize) {
    for at in 0..ascending.len() {
        let orders_of_rest: usize = (1..ascending.len() - at).product();
        ascending[at..=at + rank / orders_of_rest].rotate_right(1);
        rank %= orders_of_rest;
    }
}
