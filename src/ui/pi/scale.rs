//! The stops of the slider, which also mark out the chart's axis.

const STEPS_A_DECADE: usize = 50;

/// The count at a step of the slider, to three significant figures.
pub fn count_at(step: usize) -> usize {
    let leading = (0..step % STEPS_A_DECADE).fold(100.0f64, |count, _| count * 1.047_128_548).round() as usize;
    ((leading as u64 * 10u64.pow((step / STEPS_A_DECADE) as u32) + 50) / 100) as usize
}

/// The last step of the slider that is not past `count`.
pub fn step_of(count: usize) -> usize {
    let decade = count.max(1).ilog10() as usize * STEPS_A_DECADE;
    (decade..decade + STEPS_A_DECADE).take_while(|&step| count_at(step) <= count).last().unwrap_or(decade)
}
