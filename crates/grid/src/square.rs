//! The square checks.

/// The root of `n`, if `n` is a square number.
pub fn exact_sqrt(n: usize) -> Option<usize> {
    let root = n.isqrt();
    (root * root == n).then_some(root)
}

/// Whether `n` is a square number.
#[doc(alias = "isSquare")]
pub fn is_square(n: usize) -> bool {
    exact_sqrt(n).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_squares_have_an_exact_root() {
        let squares: Vec<usize> = (0..50).filter(|&n| is_square(n)).collect();
        assert_eq!(squares, [0, 1, 4, 9, 16, 25, 36, 49]);
        assert_eq!(exact_sqrt(625), Some(25));
        assert_eq!(exact_sqrt(usize::MAX), None);
    }
}
