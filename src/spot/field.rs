//! Finite fields. An element is a polynomial, written as the digits of a number in base p.

#[derive(Clone, Debug)]
pub struct Field {
    prime: usize,
    order: usize,
    /// The successive powers of x, which are all the elements but 0.
    powers: Vec<usize>,
}

impl Field {
    /// The field with `order` elements, which exists when that is a power of a prime.
    pub fn new(order: usize) -> Option<Field> {
        let prime = (2..=order).find(|&factor| order.is_multiple_of(factor))?;
        std::iter::successors(Some(prime), |&power| (power < order).then(|| power * prime))
            .find(|&power| power == order)?;
        let mut field = Field { prime, order, powers: Vec::new() };
        // Try each meaning for the power of x that overflows, until x's powers run through everything.
        field.powers = (1..order).find_map(|overflow| {
            let times_x = |element: usize| {
                (0..element * prime / order).fold(element * prime % order, |sum, _| field.add(sum, overflow))
            };
            let powers: Vec<usize> =
                std::iter::successors(Some(1), |&power| Some(times_x(power))).take(order).collect();
            (powers[1..].iter().position(|&power| power == 1) == Some(order - 2)).then(|| powers[..order - 1].to_vec())
        })?;
        Some(field)
    }

    pub fn add(&self, a: usize, b: usize) -> usize {
        let places =
            std::iter::successors(Some(1), |place| Some(place * self.prime)).take_while(|&place| place < self.order);
        places.map(|place| (a / place + b / place) % self.prime * place).sum()
    }

    pub fn multiply(&self, a: usize, b: usize) -> usize {
        let logarithm = |element| self.powers.iter().position(|&power| power == element);
        logarithm(a).zip(logarithm(b)).map_or(0, |(a, b)| self.powers[(a + b) % self.powers.len()])
    }
}
