//! Lists too long for a page to decode at once.

use super::{decode, encode};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_bytes::ByteBuf;
use std::{marker::PhantomData, ops::Range};

const A_BLOCK: usize = 100;

/// Items that stay encoded until they are shown.
#[derive(Serialize, Deserialize)]
pub struct Paged<T> {
    count: usize,
    blocks: Vec<ByteBuf>,
    item: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned> Paged<T> {
    pub fn new(mut items: impl ExactSizeIterator<Item = T>) -> Paged<T> {
        let count = items.len();
        let block = |_| ByteBuf::from(encode(&items.by_ref().take(A_BLOCK).collect::<Vec<_>>()));
        Paged { count, blocks: (0..count.div_ceil(A_BLOCK)).map(block).collect(), item: PhantomData }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn get(&self, range: Range<usize>) -> Vec<T> {
        let items = self.blocks[range.start / A_BLOCK..].iter().flat_map(|block| decode::<Vec<T>>(block));
        items.skip(range.start % A_BLOCK).take(range.len()).collect()
    }
}

#[test]
fn any_range_gives_its_items() {
    let paged = Paged::new(0..250usize);
    for range in [0..0, 0..100, 90..210, 249..250] {
        assert_eq!(paged.get(range.clone()), Vec::from_iter(range));
    }
}
