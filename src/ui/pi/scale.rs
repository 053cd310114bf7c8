//! The stops of the slider, which also mark out the chart's axis.

const STEPS_A_DECADE: usize = 50;

/// The count at a step of the slider, to three significant figures.
pub fn count_at(step: usize) -> usize {
    let leading = (100.0 * 10f64.powf((step % STEPS_A_DECADE) as f64 / STEPS_A_DECADE as f64)).round() as u64;
    ((leading * 10u64.pow((step / STEPS_A_DECADE) as u32) + 50) / 100) as usize
}

/// The last step of the slider that is not past `count`.
pub fn step_of(count: usize) -> usize {
    let decade = count.max(1).ilog10() as usize * STEPS_A_DECADE;
    (decade..decade + STEPS_A_DECADE).take_while(|&step| count_at(step) <= count).last().unwrap_or(decade)
}

#[test]
fn each_step_leads_back_to_its_own_count() {
    assert_eq!([0, 149, 150, 350].map(count_at), [1, 955, 1000, 10_000_000]);
    assert!((0..=350).all(|step| count_at(step_of(count_at(step))) == count_at(step)));
}
