//! 16 lanes, on x86-64 with AVX2.

use std::arch::x86_64::*;

use super::PACK_EIGHT;
use crate::block::ROWS;
use crate::pile::Shelf;
use crate::vector::{Lanes, Piece, Vector, flat_mut};

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx2(__m256i);

checked_backend!(Avx2, is_x86_feature_detected, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");

operators!(Avx2: Add::add = _mm256_add_epi16, Sub::sub = _mm256_sub_epi16, BitAnd::bitand = _mm256_and_si256,
    BitOr::bitor = _mm256_or_si256, BitXor::bitxor = _mm256_xor_si256);

// SAFETY: an `__m256i` is 16 plain `u16`s.
unsafe impl Vector for Avx2 {
    intrinsics! {
        fn splat(value: u16) -> Self { Self(_mm256_set1_epi16(value as i16)) }
        fn without(self, bits: Self) -> Self { Self(_mm256_andnot_si256(bits.0, self.0)) }
        // Taking the sign of a value that is never negative is a compare and a mask in one.
        fn if_any(self, test: Self) -> Self { Self(_mm256_sign_epi16(self.0, test.0)) }
        fn min(self, other: Self) -> Self { Self(_mm256_min_epu16(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(_mm256_max_epu16(self.0, other.0)) }
        fn shl(self, bits: u16) -> Self { Self(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits.into()))) }
        fn shr(self, bits: u16) -> Self { Self(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits.into()))) }
        fn count_equal(self, a: Self, b: Self) -> Self { self - Self(_mm256_cmpeq_epi16(a.0, b.0)) }

        fn zeros(self) -> Lanes {
            let zero = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
            let bytes = _mm_packs_epi16(_mm256_castsi256_si128(zero), _mm256_extracti128_si256::<1>(zero));
            Lanes(_mm_movemask_epi8(bytes) as u32)
        }

        fn offset_bytes(self, low: u8, cap: u8) -> Self {
            Self(_mm256_min_epu8(_mm256_sub_epi8(self.0, _mm256_set1_epi8(low as i8)), _mm256_set1_epi8(cap as i8)))
        }

        fn look_up_bytes(self, table: &Piece) -> Self {
            Self(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128(table.as_ptr().cast())), self.0))
        }

        fn zip(self, other: Self) -> [Self; 2] {
            [Self(_mm256_unpacklo_epi16(self.0, other.0)), Self(_mm256_unpackhi_epi16(self.0, other.0))]
        }

        fn gather(bytes: &[u8], step: usize) -> Self {
            let from = bytes[..step + 16].as_ptr();
            Self(_mm256_loadu2_m128i(from.add(step).cast(), from.cast()))
        }

        fn scatter(self, bytes: &mut [u8], step: usize) {
            let to = bytes[..step + 16].as_mut_ptr();
            _mm256_storeu2_m128i(to.add(step).cast(), to.cast(), self.0);
        }

        // A shuffle cannot cross the middle, so each half is packed alone and stored behind the other.
        fn pack(rows: &[Self; ROWS], lanes: Lanes, shelves: &mut [Shelf<Self>; ROWS], at: usize) {
            let [low, high, ..] = lanes.0.to_le_bytes();
            let (low_order, high_order) = (&PACK_EIGHT[usize::from(low)], &PACK_EIGHT[usize::from(high)]);
            let order = _mm256_loadu2_m128i(high_order.as_ptr().cast(), low_order.as_ptr().cast());
            for (row, shelf) in rows.iter().zip(shelves) {
                let packed = _mm256_shuffle_epi8(row.0, order);
                let to = flat_mut(shelf)[at..][..16].as_mut_ptr();
                _mm_storeu_si128(to.cast(), _mm256_castsi256_si128(packed));
                _mm_storeu_si128(to.add(low.count_ones() as usize).cast(), _mm256_extracti128_si256::<1>(packed));
            }
        }
    }
}
