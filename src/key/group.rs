//! The one operation behind both the summary of a table and the histogram of π.

/// Folds each item into the group that its key numbers. An item whose key has no group is passed over.
///
/// ```
/// let mut groups = [String::new(), String::new(), String::new()];
/// parlour::key::by_key(&mut groups, [0, 1, 2, 0, 2, 1, 0].into_iter().zip("abcdefg".chars()), String::push);
/// assert_eq!(groups, ["adg", "bf", "ce"]);
/// ```
#[inline]
pub fn by_key<G, T>(groups: &mut [G], items: impl IntoIterator<Item = (usize, T)>, mut fold: impl FnMut(&mut G, T)) {
    for (key, item) in items {
        if let Some(group) = groups.get_mut(key) {
            fold(group, item);
        }
    }
}

/// How often each key from 0 to `groups - 1` occurs.
pub fn count_by_key(groups: usize, keys: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut counts = vec![0; groups];
    by_key(&mut counts, keys.into_iter().map(|key| (key, ())), |count, ()| *count += 1);
    counts
}
