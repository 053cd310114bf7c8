//! Products of whole numbers. Operands go down the FFT's tree together, and results come back up, so
//! that each stretch is still in the cache when it is next needed.

use super::PiError;
use super::lanes::Complex;
use super::limbs::{Limbs, add, pack, unpack};
use super::transform::Roots;

/// Five operands' blocks of this many points fit the first-level cache.
const BLOCK: usize = 160;
/// Wasm memory is never given back, so a working space of more points than this is freed at once for other uses.
const KEPT_POINTS: usize = 1 << 16;
/// Past this many limbs, the space for five operands is worth more than the transform that it saves.
const LONGEST_MERGE: usize = 400_000;

/// A change to one operand by another, both known by their indexes. The changed one comes first.
#[derive(Clone, Copy)]
enum Operation {
    Multiply(usize, usize),
    Add(usize, usize),
}

/// Keeps the roots and the working space from one product to the next.
pub struct Multiplier {
    roots: Roots,
    space: Vec<Complex>,
}

/// One pass down and up the tree.
struct Pass<'a> {
    roots: &'a Roots,
    /// Each operand's points, end to end.
    space: &'a mut [Complex],
    points: usize,
    leaf: usize,
    steps: &'a [Operation],
    /// The results are left in this many operands, from the first.
    results: usize,
}

impl Multiplier {
    pub fn new() -> Multiplier {
        Multiplier { roots: Roots::new(), space: Vec::new() }
    }

    pub fn product(&mut self, a: &[i32], b: &[i32]) -> Result<Limbs, PiError> {
        let [product] = self.run(&[a, b], a.len() + b.len(), &[Operation::Multiply(0, 1)])?;
        Ok(product)
    }

    /// `a·c` and `b·c + d·e`, in seven transforms instead of nine.
    pub fn merge(&mut self, [a, b, c, d, e]: [&[i32]; 5]) -> Result<[Limbs; 2], PiError> {
        let length = (a.len().max(b.len()) + c.len()).max(d.len() + e.len());
        let steps =
            [Operation::Multiply(0, 2), Operation::Multiply(1, 2), Operation::Multiply(3, 4), Operation::Add(1, 3)];
        if length <= LONGEST_MERGE {
            return self.run(&[a, b, c, d, e], length, &steps);
        }
        let [ac, mut sum] = self.run(&[a, b, c], a.len().max(b.len()) + c.len(), &steps[..2])?;
        add(&mut sum, 0, 1, &self.product(d, e)?);
        Ok([ac, sum])
    }

    fn run<const N: usize>(
        &mut self,
        operands: &[&[i32]],
        length: usize,
        steps: &[Operation],
    ) -> Result<[Limbs; N], PiError> {
        let (leaf, leaves) = shape(length);
        let points = leaf * leaves;
        self.roots.reach(leaves);
        // These are made before the space, so that freeing it leaves no hole in the heap.
        let mut results = [(); N].map(|()| vec![0; 4 * points]);
        let (needed, mut passing) = (points * operands.len(), Vec::new());
        let space = if needed > KEPT_POINTS { &mut passing } else { &mut self.space };
        space.resize(needed.max(space.len()), Complex::zero());
        let space = &mut space[..needed];
        operands.iter().zip(space.chunks_exact_mut(points)).for_each(|(limbs, points)| pack(limbs, points));
        Pass { roots: &self.roots, space, points, leaf, steps, results: N }.visit(0, points, 1);
        for (result, points) in results.iter_mut().zip(space.chunks_exact(points)) {
            unpack(points, leaves, result)?;
        }
        Ok(results)
    }
}

/// The leaf size and count that hold `length` limbs in the fewest points.
fn shape(length: usize) -> (usize, usize) {
    let shapes = [2, 3, 5].map(|leaf| (leaf, length.div_ceil(4 * leaf).next_power_of_two().max(2)));
    shapes.into_iter().min_by_key(|(leaf, leaves)| leaf * leaves).unwrap_or_default()
}

impl Pass<'_> {
    /// Does all the work for the `length` points from `start`, which are at `node` of the tree.
    fn visit(&mut self, start: usize, length: usize, node: usize) {
        let ways = if (length / self.leaf).ilog2() % 2 == 1 { 2 } else { 4 };
        if ways == 4 && length <= BLOCK && length > self.leaf || length == 2 * self.leaf {
            return self.finish(start, length, ways, node);
        }
        for operand in self.space.chunks_exact_mut(self.points) {
            self.roots.split(&mut operand[start..start + length], length, ways, node);
        }
        for part in 0..ways {
            self.visit(start + part * length / ways, length / ways, node * ways + part);
        }
        for result in self.space.chunks_exact_mut(self.points).take(self.results) {
            self.roots.join(&mut result[start..start + length], length, ways, node);
        }
    }

    /// The same for a stretch that fits the cache, a whole level at a time.
    fn finish(&mut self, start: usize, length: usize, ways: usize, node: usize) {
        let leaves = length / self.leaf;
        let depths = (0..leaves.ilog2()).step_by(2);
        for operand in self.space.chunks_exact_mut(self.points) {
            for depth in depths.clone() {
                self.roots.split(&mut operand[start..start + length], length >> depth, ways, node << depth);
            }
        }
        self.steps.iter().for_each(|&step| self.take(step, start, length, node * leaves));
        for result in self.space.chunks_exact_mut(self.points).take(self.results) {
            for depth in depths.clone().rev() {
                self.roots.join(&mut result[start..start + length], length >> depth, ways, node << depth);
            }
        }
    }

    #[cfg_attr(all(target_arch = "wasm32", feature = "worker"), target_feature(enable = "simd128"))]
    fn take(&mut self, step: Operation, start: usize, length: usize, first_leaf: usize) {
        let (Operation::Multiply(into, by) | Operation::Add(into, by)) = step;
        let (before, after) = self.space.split_at_mut(by * self.points);
        let (into, by) = (&mut before[into * self.points + start..][..length], &after[start..][..length]);
        match (step, self.leaf) {
            (Operation::Add(..), _) => {
                for (sum, term) in into.iter_mut().zip(by) {
                    *sum = *sum + *term;
                }
            }
            (_, 2) => self.roots.multiply_leaves::<2>(into, by, first_leaf),
            (_, 3) => self.roots.multiply_leaves::<3>(into, by, first_leaf),
            _ => self.roots.multiply_leaves::<5>(into, by, first_leaf),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use num_bigint::BigInt;

    fn value(limbs: &[i32]) -> BigInt {
        match limbs {
            [] => BigInt::ZERO,
            [limb] => BigInt::from(*limb),
            _ => {
                let (low, high) = limbs.split_at(limbs.len() / 2);
                value(low) + value(high) * BigInt::from(100_000).pow(low.len() as u32)
            }
        }
    }

    fn random_limbs(length: usize, random: &mut Random) -> Limbs {
        (0..length).map(|_| random.below(100_001) as i32 - 50_000).collect()
    }

    #[test]
    fn products_agree_with_num_bigint_at_every_shape() {
        let (multiplier, random) = (&mut Multiplier::new(), &mut Random::from_seed(1));
        for total in (0..700).chain([1024, 1025, 2560, 3072, 8191, 20_480, 24_000]) {
            let first = random.below(total + 1);
            let (a, b) = (random_limbs(first, random), random_limbs(total - first, random));
            let product = multiplier.product(&a, &b).unwrap();
            assert_eq!(value(&product), value(&a) * value(&b), "{first} by {}", total - first);
            assert!(product.iter().all(|limb| limb.abs() <= 50_000));
        }
    }

    #[test]
    fn merges_agree_with_num_bigint() {
        let (multiplier, random) = (&mut Multiplier::new(), &mut Random::from_seed(2));
        for longest in 1..400 {
            let limbs = [(); 5].map(|()| random_limbs(random.below(longest * 3), random));
            let [a, b, c, d, e] = limbs.each_ref().map(|limbs| value(limbs));
            let merged = multiplier.merge(limbs.each_ref().map(|limbs| &limbs[..])).unwrap();
            assert_eq!(merged.map(|limbs| value(&limbs)), [a * &c, b * c + d * e]);
        }
    }

    #[test]
    fn merges_too_long_for_one_pass_leave_the_right_remainders() {
        let (multiplier, random) = (&mut Multiplier::new(), &mut Random::from_seed(3));
        let modulus = BigInt::from(u64::MAX - 58);
        let rest =
            |limbs: &[i32]| limbs.iter().rev().fold(BigInt::ZERO, |high, limb| (high * 100_000 + limb) % &modulus);
        for long in [1, 3] {
            let limbs = [0, 1, 2, 3, 4].map(|at| random_limbs(if at == long { LONGEST_MERGE } else { 900 }, random));
            let [a, b, c, d, e] = limbs.each_ref().map(|limbs| rest(limbs));
            let [first, second] = multiplier.merge(limbs.each_ref().map(|limbs| &limbs[..])).unwrap();
            assert_eq!((rest(&first) - a * &c) % &modulus, BigInt::ZERO);
            assert_eq!((rest(&second) - b * c - d * e) % &modulus, BigInt::ZERO);
        }
    }

    #[test]
    fn worst_case_limbs_give_the_right_product() {
        let multiplier = &mut Multiplier::new();
        for length in [1, 8, 12, 20, 1000, 4096, 20_000] {
            for pattern in [[50_000, 50_000], [-50_000, -50_000], [50_000, -50_000], [49_999, 49_999]] {
                let limbs: Limbs = pattern.into_iter().cycle().take(length).collect();
                assert_eq!(value(&multiplier.product(&limbs, &limbs).unwrap()), value(&limbs).pow(2));
            }
        }
    }

    #[test]
    fn worst_case_limbs_past_a_floats_reach_fail_loudly() {
        let limbs = vec![49_999; 1_000_000];
        assert_eq!(Multiplier::new().product(&limbs, &limbs), Err(PiError::Rounding));
    }
}
