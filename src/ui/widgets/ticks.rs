//! Round values to mark on an axis.

/// At most five round values from `low` to `high`, no closer together than `least_step`, and the decimal places that
/// they need.
pub fn ticks(low: f64, high: f64, least_step: f64) -> (Vec<f64>, usize) {
    let rough = ((high - low) / 4.9).max(least_step);
    let power = rough.log10().floor();
    let steps = [1.0, 2.0, 5.0].map(|leading| (leading * 10f64.powf(power), power));
    let (step, power) =
        steps.into_iter().find(|&(step, _)| step >= rough * 0.999).unwrap_or((10f64.powf(power + 1.0), power + 1.0));
    let multiples = (low / step).ceil() as i64..=(high / step + 1e-9).floor() as i64;
    (multiples.map(|multiple| multiple as f64 * step).collect(), (-power).max(0.0) as usize)
}

#[test]
fn ticks_are_round_and_few() {
    assert_eq!(ticks(0.0, 140.0, 1.0), (vec![0.0, 50.0, 100.0], 0));
    assert_eq!(ticks(0.0, 2.8, 1.0), (vec![0.0, 1.0, 2.0], 0));
    let (close, places) = ticks(9.97, 10.022, 0.001);
    assert_eq!(
        (Vec::from_iter(close.iter().map(|tick| (tick * 100.0).round())), places),
        (vec![998.0, 1000.0, 1002.0], 2)
    );
    assert!((1..2000).all(|high| (2..=5).contains(&ticks(0.0, f64::from(high), 1.0).0.len())));
}
