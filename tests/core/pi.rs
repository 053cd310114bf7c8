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

#[test]
fn e_and_root_two_agree_with_plain_arithmetic_at_every_small_length() {
    let unit = BigInt::from(10).pow(20_020);
    let terms = (1..).scan(unit.clone(), |term, k| (*term > BigInt::ZERO).then(|| std::mem::replace(term, &*term / k)));
    for (number, scaled) in [(Number::E, terms.sum::<BigInt>()), (Number::RootTwo, (&unit * &unit * 2u8).sqrt())] {
        let exact = scaled.to_string().into_bytes();
        for count in (0..1200).chain([2999, 5000, 20_001]) {
            assert_eq!(number.small_digits(count), exact[..count], "{number:?} {count}");
            assert_eq!(number.digits(count, &mut |_| {}).unwrap(), exact[..count], "{number:?} {count}");
        }
        assert!(number.digits(200_000, &mut |_| {}).unwrap() == number.small_digits(200_000));
    }
}

#[test]
fn other_numbers_have_their_checked_counts() {
    for (number, counts) in [
        (Number::E, [100, 96, 98, 109, 99, 85, 99, 99, 103, 112]),
        (Number::RootTwo, [108, 99, 108, 82, 100, 104, 90, 104, 113, 92]),
        (Number::Fraction(Fraction::new(22, 7).unwrap()), [0, 167, 167, 1, 167, 166, 0, 166, 166, 0]),
    ] {
        let mut digits = Digits::default();
        digits.extend(&number.small_digits(1000));
        assert_eq!(digits.histogram(0..1000).counts(), counts);
    }
}

#[test]
fn fractions_agree_with_long_division_up_to_their_limit() {
    let most = 10u64.pow(18) - 1;
    for (top, bottom) in [(0, 5), (1, 8), (1, 997), (355, 113), (100, 7), (most, 1), (most - 1, most), (1, most)] {
        let number = Number::Fraction(Fraction::new(top, bottom).unwrap());
        let exact = format!("{:0>301}", (BigInt::from(top) * BigInt::from(10).pow(300) / bottom).to_string());
        assert_eq!(number.digits(number.whole_digits() + 300, &mut |_| {}).unwrap(), exact.as_bytes());
    }
    assert_eq!([Fraction::new(1, 0), Fraction::new(most + 1, 3)], [None, None]);
}

#[test]
fn a_seed_gives_the_same_random_digits_however_many_are_asked_for() {
    let many = Number::Random(1).digits(100_000, &mut |_| {}).unwrap();
    assert_eq!(Number::Random(1).small_digits(20), many[..20]);
    assert_eq!(str::from_utf8(&many[..20]), Ok("40110208251274617284"));
    assert_ne!(Number::Random(2).small_digits(20), many[..20]);
}

fn patterns(digits: &str) -> Patterns {
    let mut patterns = Patterns::default();
    digits.as_bytes().chunks(7).for_each(|chunk| patterns.extend(str::from_utf8(chunk).unwrap()));
    patterns
}

#[test]
fn followers_and_runs_are_counted_as_by_hand() {
    let digits = indexed(5000);
    for text in [digits.text(0..5000), digits.text(32..40), "", "0", "000", "0010"] {
        let (found, bytes) = (patterns(text), text.as_bytes());
        for (one, next) in (0..10).flat_map(|one| (0..10).map(move |next| (one, next))) {
            let by_hand = bytes.windows(2).filter(|two| **two == [b'0' + one as u8, b'0' + next as u8]).count();
            assert_eq!(found.followers()[one][next], by_hand);
        }
        for length in 1..8 {
            assert_eq!(
                found.runs_of_at_least(length),
                bytes.chunk_by(u8::eq).filter(|run| run.len() >= length).count()
            );
        }
        assert_eq!(found.count(), text.len());
    }
    let longest = patterns(digits.text(0..5000)).longest_runs()[0];
    assert_eq!((longest.digit, longest.start, longest.length), (9, 762, 6));
}

#[test]
fn what_chance_gives_is_what_every_string_of_five_digits_gives() {
    let all: Vec<Patterns> = (0..100_000).map(|number| patterns(&format!("{number:05}"))).collect();
    for length in 1..=6 {
        let runs = || all.iter().map(|patterns| patterns.runs_of_at_least(length));
        assert!((runs().sum::<usize>() as f64 / 1e5 - expected_runs(5, length)).abs() < 1e-9);
        assert!((runs().filter(|&runs| runs > 0).count() as f64 / 1e5 - chance_of_a_run(5, length)).abs() < 1e-3);
    }
    assert_eq!([0, 1, 100, 10_000_000].map(usual_longest_run), [[0, 0], [1, 1], [2, 4], [7, 9]]);
    assert!(chance_of_a_run(10_000_000, 9_999_999) < 1e-12);
}

#[test]
fn typed_digits_are_read_through_punctuation_as_far_as_a_fault() {
    let read = |text: &str| {
        let typed = read_typed(text);
        (typed.digits, typed.whole_digits, typed.fault)
    };
    assert_eq!(read("\u{feff}[1, 2]\r\n“３”;٤."), ("1234".into(), 0, None));
    assert_eq!(read("27.18..."), ("2718".into(), 2, None));
    assert_eq!(read("12\r\n3o4"), ("123".into(), 0, Some(TypedFault::NotADigit('o', 2))));
    assert_eq!(read(&"1".repeat(MAX_TYPED + 1)).2, Some(TypedFault::TooMany));
}

#[test]
fn a_lineup_has_pi_once_and_an_imitation_that_counts_miss_more_often_than_steps_do() {
    let (pi, mut caught) = (indexed(3000), [0, 0]);
    for (seed, round) in (0..40).flat_map(|seed| (0..3).map(move |round| (seed, round))) {
        for (maker, digits) in lineup(seed, round) {
            assert_eq!(
                pi.matches(&digits, 0..3000).next(),
                if let Maker::Pi(start) = maker { Some(start) } else { None }
            );
            if maker == Maker::Habits {
                let counts = Histogram::new(std::array::from_fn(|digit| digits.matches(&digit.to_string()).count()));
                caught[0] += usize::from(counts.p_value() < 0.05);
                caught[1] += usize::from(patterns(&digits).steps().p_value() < 0.05);
            }
        }
    }
    assert!(caught[0] < 20 && caught[1] == 120, "{caught:?}");
}
