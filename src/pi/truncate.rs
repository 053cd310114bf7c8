//! From an approximation to digits that are certain.

pub const GUARD_DIGITS: usize = 12;

/// The first `count` digits, given a way to get any number of them within one unit of the last.
///
/// That unit could reach the digits asked for only through a run of nines or zeros. If the guard
/// digits are such a run, more are taken.
pub fn certain<E>(
    count: usize,
    mut guard: usize,
    mut approximate: impl FnMut(usize) -> Result<Vec<u8>, E>,
) -> Result<Vec<u8>, E> {
    loop {
        let mut digits = approximate(count + guard)?;
        if !b"09".iter().any(|run| digits[count..].iter().all(|digit| digit == run)) {
            digits.truncate(count);
            return Ok(digits);
        }
        guard *= 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use num_bigint::BigUint;

    #[test]
    fn an_error_of_one_unit_never_gets_through_the_feynman_point() {
        let exact = crate::pi::small_digits(900);
        for count in 755..775 {
            for error in 0..3u8 {
                let approximate = |length: usize| {
                    let number = BigUint::parse_bytes(&exact[..length], 10).unwrap() + error - 1u8;
                    Ok::<_, ()>(number.to_string().into_bytes())
                };
                assert_eq!(certain(count, 1, approximate).unwrap(), exact[..count]);
            }
        }
    }
}
