//! NumPy's numbers as bytes.

use std::fmt::Debug;

use fearless_simd::{Level, dispatch};

/// The value that stands for any number which is no byte. No grid has it as a digit.
pub const NO_BYTE: u8 = u8::MAX;

/// A C-contiguous array of any type.
pub trait Numbers: Sync {
    /// Fills `out` with the numbers from a place on.
    fn copy(&self, start: usize, out: &mut [u8]);
    fn show(&self, at: usize) -> String;
}

impl<T: Number> Numbers for &[T] {
    fn copy(&self, start: usize, out: &mut [u8]) {
        let numbers = &self[start..][..out.len()];
        // Only the CPU's widest vectors narrow 64-bit numbers as fast as memory delivers them.
        dispatch!(Level::new(), _ => T::narrow(numbers, out));
    }

    fn show(&self, at: usize) -> String {
        format!("{:?}", self[at])
    }
}

trait Number: Copy + Debug + Sync {
    /// Writes a byte for each number. It must be inlined, to be compiled for each kind of vector.
    fn narrow(numbers: &[Self], out: &mut [u8]);
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Number for $integer {
            #[inline(always)]
            fn narrow(numbers: &[Self], out: &mut [u8]) {
                // This compiles to vector code, and a check of each number would not.
                let mut bits = 0;
                for (byte, &number) in out.iter_mut().zip(numbers) {
                    (*byte, bits) = (number.to_le_bytes()[0], bits | number);
                }
                if !(0..=255).contains(&i128::from(bits)) {
                    for (byte, &number) in out.iter_mut().zip(numbers) {
                        *byte = i128::from(number).try_into().unwrap_or(NO_BYTE);
                    }
                }
            }
        }
    )*};
}

macro_rules! floats {
    ($($float:ty),*) => {$(
        impl Number for $float {
            #[inline(always)]
            fn narrow(numbers: &[Self], out: &mut [u8]) {
                for (byte, &number) in out.iter_mut().zip(numbers) {
                    // From 1/ε up, floats are 1 apart, so the last bits of the sum hold the number.
                    // This compiles to vector code, and a cast would not.
                    let nearest = (number + 1.0 / Self::EPSILON).to_bits() as u8;
                    *byte = if Self::from(nearest) == number { nearest } else { NO_BYTE };
                }
            }
        }
    )*};
}

integers!(u8, i8, u16, i16, u32, i32, u64, i64);
floats!(f32, f64);
