//! Small sets as bits.

use std::ops::ControlFlow;

/// Up to 25 digits, or positions in a house: bit 0 is the first.
pub(crate) type Mask = u32;

/// The numbers of the set bits, upwards.
#[inline]
pub(crate) fn ones(mask: impl Into<u64>) -> Ones {
    Ones(mask.into())
}

#[derive(Clone)]
pub(crate) struct Ones(u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let bits = self.0;
        self.0 &= bits.wrapping_sub(1);
        (bits != 0).then(|| bits.trailing_zeros() as usize)
    }
}

#[inline]
pub(crate) fn count(mask: Mask) -> usize {
    mask.count_ones() as usize
}

#[inline]
pub(crate) fn lowest(mask: Mask) -> usize {
    mask.trailing_zeros() as usize
}

#[inline]
pub(crate) fn has_one(mask: Mask) -> bool {
    (mask ^ mask.wrapping_sub(1)) > mask.wrapping_sub(1)
}

#[inline]
pub(crate) fn has_two(mask: Mask) -> bool {
    has_one(mask & mask.wrapping_sub(1))
}

#[inline]
pub(crate) fn has_three(mask: Mask) -> bool {
    has_two(mask & mask.wrapping_sub(1))
}

#[inline]
pub(crate) fn has_several(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

/// Visits each choice of `picks` of the `members` whose `options`, together with `union`, number
/// at most `limit`. `visit` gets the choice and that union. Choices come in the order of their
/// masks.
pub(crate) fn combinations<B>(
    members: Mask,
    picks: usize,
    (union, limit): (Mask, usize),
    options: &impl Fn(usize) -> Mask,
    visit: &mut dyn FnMut(Mask, Mask) -> ControlFlow<B>,
) -> ControlFlow<B> {
    fn extend<B>(
        (members, chosen): (Mask, Mask),
        picks: usize,
        (union, limit): (Mask, usize),
        options: &impl Fn(usize) -> Mask,
        visit: &mut dyn FnMut(Mask, Mask) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if picks == 0 {
            return visit(chosen, union);
        }
        for last in ones(members).skip(picks - 1) {
            let union = union | options(last);
            if count(union) <= limit {
                let rest = (members & ((1 << last) - 1), chosen | 1 << last);
                extend(rest, picks - 1, (union, limit), options, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
    extend((members, 0), picks, (union, limit), options, visit)
}
