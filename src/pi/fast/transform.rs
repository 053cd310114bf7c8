//! An FFT seen as splitting a polynomial: modulo xⁿ − c becomes modulo x^(n/2) − √c and x^(n/2) + √c.
//!
//! The moduli form a binary tree, numbered as a heap from 1. A block needs one root however long it is,
//! one table serves every length, and nothing is ever reordered. Each lane has a tree of its own.

use super::lanes::{Complex, Lanes};
use std::f64::consts::TAU;

/// √c for each node of the tree.
pub struct Roots(Vec<Complex>);

impl Roots {
    pub fn new() -> Roots {
        Roots(vec![Complex::zero()])
    }

    /// Extends the table to a tree with this many leaves.
    pub fn reach(&mut self, leaves: usize) {
        self.0.reserve_exact(leaves.saturating_sub(self.0.len()));
        for node in self.0.len()..leaves {
            let depth = node.ilog2();
            let root = if node > 1 && node % 2 == 1 {
                Complex::zero().plus_minus_i(self.0[node - 1]).0
            } else {
                let path = (node as u32).reverse_bits().unbounded_shr(32 - depth);
                // At the top of the tree, c is 1/8 of a turn in one lane and 5/8 in the other.
                let angle = |top: f64| TAU * (top + f64::from(path)) / f64::from(2 << depth);
                let ((sin0, cos0), (sin1, cos1)) = (angle(0.125).sin_cos(), angle(0.625).sin_cos());
                Complex { re: Lanes::new(cos0, cos1), im: Lanes::new(sin0, sin1) }
            };
            self.0.push(root);
        }
    }

    /// Splits each block of `length` in `data` into `ways` (2 or 4). The first block is at `node`.
    #[cfg_attr(all(target_arch = "wasm32", feature = "worker"), target_feature(enable = "simd128"))]
    pub fn split(&self, data: &mut [Complex], length: usize, ways: usize, node: usize) {
        if ways == 2 {
            let ((low, high), root) = (data.split_at_mut(length / 2), self.0[node]);
            for (a, b) in low.iter_mut().zip(high) {
                let turned = *b * root;
                (*a, *b) = (*a + turned, *a - turned);
            }
            return;
        }
        for (block, node) in data.chunks_exact_mut(length).zip(node..) {
            let [w1, w2, w3] = self.powers(node);
            let [a, b, c, d] = quarters(block);
            for at in 0..length / 4 {
                let (t1, t2, t3) = (b[at] * w1, c[at] * w2, d[at] * w3);
                let (even, odd) = (a[at] + t2, t1 + t3);
                (c[at], d[at]) = (a[at] - t2).plus_minus_i(t1 - t3);
                (a[at], b[at]) = (even + odd, even - odd);
            }
        }
    }

    /// Undoes [`Roots::split`], but for a factor of `ways`.
    #[cfg_attr(all(target_arch = "wasm32", feature = "worker"), target_feature(enable = "simd128"))]
    pub fn join(&self, data: &mut [Complex], length: usize, ways: usize, node: usize) {
        if ways == 2 {
            let ((low, high), root) = (data.split_at_mut(length / 2), self.0[node]);
            for (a, b) in low.iter_mut().zip(high) {
                (*a, *b) = (*a + *b, (*a - *b).over_root(root));
            }
            return;
        }
        for (block, node) in data.chunks_exact_mut(length).zip(node..) {
            let [w1, w2, w3] = self.powers(node);
            let [a, b, c, d] = quarters(block);
            for at in 0..length / 4 {
                let (first, second) = (a[at] + b[at], c[at] + d[at]);
                let (t3, t1) = (a[at] - b[at]).plus_minus_i(c[at] - d[at]);
                (a[at], c[at]) = (first + second, (first - second).over_root(w2));
                (b[at], d[at]) = (t1.over_root(w1), t3.over_root(w3));
            }
        }
    }

    /// Multiplies leaf by leaf: polynomials of `M` coefficients, modulo xᴹ − c. The first leaf is at `node`.
    #[cfg_attr(all(target_arch = "wasm32", feature = "worker"), target_feature(enable = "simd128"))]
    pub fn multiply_leaves<const M: usize>(&self, into: &mut [Complex], by: &[Complex], node: usize) {
        let (into, by) = (into.as_chunks_mut::<M>().0, by.as_chunks::<M>().0);
        for ((a, b), node) in into.iter_mut().zip(by).zip(node..) {
            let c = if node % 2 == 0 { self.0[node / 2] } else { Complex::zero() - self.0[node / 2] };
            let (old, mut wrapped) = (*a, *b);
            for coefficient in &mut wrapped[1..] {
                *coefficient = *coefficient * c;
            }
            for power in 0..M {
                let mut sum = old[0] * b[power];
                for at in 1..M {
                    sum = sum + old[at] * if at <= power { b[power - at] } else { wrapped[M + power - at] };
                }
                a[power] = sum;
            }
        }
    }

    #[inline(always)]
    fn powers(&self, node: usize) -> [Complex; 3] {
        let (root, square) = (self.0[2 * node], self.0[node]);
        [root, square, root * square]
    }
}

#[inline(always)]
pub fn quarters<T>(block: &mut [T]) -> [&mut [T]; 4] {
    let quarter = block.len() / 4;
    let (a, rest) = block.split_at_mut(quarter);
    let (b, rest) = rest.split_at_mut(quarter);
    let (c, rest) = rest.split_at_mut(quarter);
    [a, b, c, &mut rest[..quarter]]
}
