//! Both engines, and the counting of their digits.

use num_bigint::BigInt;
use parlour::pi::*;

fn fast(count: usize) -> Vec<u8> {
    fast_digits(count, &mut |_| {}).unwrap()
}

fn indexed(count: usize) -> Digits {
    let mut digits = Digits::default();
    fast(count).chunks(30_001).for_each(|chunk| digits.extend(chunk));
    digits
}

/// Machin's formula, which shares nothing with the engines.
fn machin(count: usize) -> Vec<u8> {
    let arccot = |x: i64| {
        let (mut power, mut sum) = (BigInt::from(10).pow(count as u32 + 20) / x, BigInt::ZERO);
        for odd in (1..2 * count as i64 + 60).step_by(2) {
            sum += &power / odd;
            power /= -x * x;
        }
        sum
    };
    (arccot(5) * 16u8 - arccot(239) * 4u8).to_string().as_bytes()[..count].to_vec()
}

#[test]
fn both_engines_truncate_as_machin_does_at_every_small_length() {
    let exact = machin(10_001);
    for count in (0..1200).chain([2999, 5000, 10_001]) {
        assert_eq!(small_digits(count), exact[..count], "{count}");
        assert_eq!(fast(count), exact[..count], "{count}");
    }
    assert!(fast(768).ends_with(b"1134999999"));
}

#[test]
fn the_fast_engine_agrees_with_num_bigint() {
    let exact = small_digits(200_000);
    for count in (1..30).map(|step| step * step * 211).chain([200_000]) {
        assert!(fast(count) == exact[..count], "{count}");
    }
}

#[test]
fn the_articles_tables_come_out() {
    let digits = indexed(3000);
    for (count, counts, percentages) in [
        (10, [0, 2, 1, 2, 1, 2, 1, 0, 0, 1], [0, 20, 10, 20, 10, 20, 10, 0, 0, 10]),
        (30, [0, 2, 4, 7, 3, 3, 3, 2, 3, 3], [0, 7, 13, 23, 10, 10, 10, 7, 10, 10]),
        (3000, [259, 308, 303, 266, 318, 315, 302, 287, 310, 332], [9, 10, 10, 9, 11, 11, 10, 10, 10, 11]),
    ] {
        let histogram = digits.histogram(0..count);
        assert_eq!((histogram.counts(), histogram.shares(100)), (counts, percentages));
    }
}

#[test]
fn a_million_decimals_have_the_published_counts() {
    let digits = indexed(1_000_001);
    let published = [99959, 99758, 100026, 100229, 100230, 100359, 99548, 99800, 99985, 100106];
    assert_eq!(digits.histogram(1..1_000_001).counts(), published);
    assert_eq!(digits.matches("999999", 0..usize::MAX).collect::<Vec<_>>(), [762, 193_034]);
    assert!(fast(193_036) == digits.text(0..193_036).as_bytes());
}

#[test]
fn any_stretch_is_counted_as_by_hand() {
    let digits = indexed(9000);
    for (start, end) in [(0, 0), (1, 2047), (5, 2048), (2048, 2049), (2047, 8193), (8000, 20_000), (9500, 3)] {
        let by_hand = std::array::from_fn(|digit| digits.text(start..end).matches(&digit.to_string()).count());
        assert_eq!(digits.histogram(start..end).counts(), by_hand);
    }
}

#[test]
fn matches_overlap_and_stay_inside_the_range() {
    let digits = indexed(1000);
    assert_eq!(digits.matches("9999", 0..1000).collect::<Vec<_>>(), [762, 763, 764]);
    assert_eq!(digits.matches("999999", 0..767).count(), 0);
    assert_eq!(digits.matches("", 0..1000).count(), 0);
    assert_eq!(read_pattern(" 14/03/15 "), Ok("140315".into()));
    assert_eq!(read_pattern("3.1x"), Err(PatternError::NotADigit('x')));
    assert_eq!(read_pattern(&"1".repeat(41)), Err(PatternError::TooLong));
}

#[test]
fn p_values_match_the_printed_tables() {
    // With 100,000 expected, two counts that are off by d give χ² = d² / 50,000.
    for (chi_squared, p) in [(0.0, 1.0), (3.325, 0.95), (8.343, 0.5), (16.919, 0.05), (27.877, 0.001), (5000.0, 0.0)] {
        let (mut counts, off) = ([100_000; 10], f64::sqrt(chi_squared * 50_000.0).round() as usize);
        (counts[0], counts[1]) = (100_000 + off, 100_000 - off);
        assert!((Histogram::new(counts).p_value() - p).abs() < 0.001, "{chi_squared}");
    }
    assert!((chance_band(10_000) - 0.00588).abs() < 1e-9);
}

#[test]
fn progress_only_rises_and_too_many_digits_are_refused() {
    let mut shares = Vec::new();
    fast_digits(100_000, &mut |share| shares.push(share)).unwrap();
    assert!(shares.len() > 10 && shares.is_sorted() && shares.last() == Some(&1.0));
    assert_eq!(fast_digits(MAX_DECIMALS + 2, &mut |_| {}), Err(PiError::TooMany));
}

#[test]
fn shares_and_their_limits_stay_between_none_and_all() {
    assert_eq!(Histogram::new([1, 3, 0, 0, 0, 0, 0, 0, 0, 0]).fractions()[..3], [0.25, 0.75, 0.0]);
    assert_eq!(Histogram::default().fractions(), [0.0; 10]);
    let in_thousandths = |total| chance_limits(total).map(|limit| (limit * 1000.0).round());
    assert_eq!([4, 100].map(in_thousandths), [[0.0, 394.0], [41.0, 159.0]]);
}
