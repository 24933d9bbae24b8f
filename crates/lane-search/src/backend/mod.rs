//! The vector types of each CPU, and the choice between them at run time.
//!
//! The vector types are private to this module. Their operations run only inside a back end whose
//! constructor has checked the CPU for them, so holding a back end proves that they are safe to run.

use crate::Engine;
use crate::job::Job;
use crate::ledger::Ledger;
use crate::search::Search;
use crate::vector::Vector;

/// Implements methods whose bodies call intrinsics of the file's own instruction set. None of them
/// may take a pointer: code that does has an `unsafe` block and a reason of its own.
#[allow(unused_macros, reason = "CPUs without a back end of their own use no intrinsics")]
macro_rules! intrinsics {
    ($(fn $name:ident $(<$generic:ident>)? ($($argument:tt)*) $(-> $result:ty)? $body:block)*) => {$(
        #[inline(always)]
        fn $name $(<$generic>)? ($($argument)*) $(-> $result)? {
            // SAFETY: the CPU has this file's instructions, as the module's documentation explains.
            unsafe { $body }
        }
    )*};
}

/// Implements the operators of a vector type from one intrinsic each.
#[allow(unused_macros, reason = "CPUs without a back end of their own use no intrinsics")]
macro_rules! operators {
    ($vector:ident: $($operator:ident::$method:ident = $intrinsic:ident),*) => {
        $(
        impl std::ops::$operator for $vector {
            type Output = Self;

            intrinsics! {
                fn $method(self, other: Self) -> Self { Self($intrinsic(self.0, other.0)) }
            }
        }
    )*
        impl std::ops::Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(!0)
            }
        }
    };
}

/// Defines `is_supported` and `start` for a vector type that needs some CPU features.
#[allow(unused_macros, reason = "CPUs without a back end of their own use no intrinsics")]
macro_rules! checked_backend {
    ($vector:ident, $detected:ident, $($feature:tt),*) => {
        struct Checked(Box<crate::search::Search<$vector>>);

        pub(super) fn is_supported() -> bool {
            $(std::arch::$detected!($feature))&&*
        }

        /// The outer function lacks the features, so nothing can be inlined across it.
        ///
        /// # Safety
        /// The CPU has the features.
        #[inline(never)]
        unsafe fn apart<R>(work: impl FnOnce() -> R) -> R {
            $(#[target_feature(enable = $feature)])*
            fn with_features<R>(work: impl FnOnce() -> R) -> R {
                // Without a vector in its frame, the compiler would spill others across cache lines.
                std::hint::black_box(&mut std::mem::MaybeUninit::<$vector>::uninit());
                work()
            }
            // SAFETY: the caller vouches for the features.
            unsafe { with_features(work) }
        }

        pub(super) fn start() -> Option<Box<dyn super::Backend>> {
            $(#[target_feature(enable = $feature)])*
            fn new() -> Checked {
                Checked(crate::search::Search::new())
            }
            if !is_supported() {
                return None;
            }
            // SAFETY: the CPU has every feature that `new` enables.
            Some(Box::new(unsafe { new() }))
        }

        impl super::Backend for Checked {
            fn run(&mut self, job: &mut crate::job::Job<'_>, ledger: &mut crate::ledger::Ledger) {
                $(#[target_feature(enable = $feature)])*
                fn run(checked: &mut Checked, job: &mut crate::job::Job<'_>, ledger: &mut crate::ledger::Ledger) {
                    crate::search::Search::run(&mut checked.0, job, ledger);
                }
                // SAFETY: only `start` makes a `Checked`, after it has found these features.
                unsafe { run(self, job, ledger) }
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[allow(dead_code, reason = "CPUs without a back end of their own use no intrinsics")]
mod bits;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod pair;
pub(crate) mod plain;
#[allow(dead_code, reason = "CPUs without a back end of their own have no byte shuffle")]
mod shuffles;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod sse2;

/// The search, compiled for one vector type.
pub(crate) trait Backend: Send + Sync {
    fn run(&mut self, job: &mut Job<'_>, ledger: &mut Ledger);
}

/// For a vector type that needs no more of the CPU than the rest of the program does.
impl<V: Vector> Backend for Search<V> {
    fn run(&mut self, job: &mut Job<'_>, ledger: &mut Ledger) {
        Search::run(self, job, ledger);
    }
}

impl Engine {
    /// The fastest engine that this CPU can run.
    pub fn best() -> Self {
        Self::ALL.iter().copied().find(|engine| engine.is_supported()).unwrap_or(Self::Portable)
    }

    /// Whether this CPU can run the engine.
    pub fn is_supported(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Engine::Avx512 => avx512::is_supported(),
            #[cfg(target_arch = "x86_64")]
            Engine::Avx2 => avx2::is_supported(),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Engine::Neon => neon::is_supported(),
            Engine::Simd128 => cfg!(all(target_arch = "wasm32", target_feature = "simd128")),
            _ => self == Engine::Portable,
        }
    }
}

/// The back end of an engine, if this CPU can run it.
pub(crate) fn start(engine: Engine) -> Option<Box<dyn Backend>> {
    match engine {
        #[cfg(target_arch = "x86_64")]
        Engine::Avx512 => avx512::start(),
        #[cfg(target_arch = "x86_64")]
        Engine::Avx2 => avx2::start(),
        #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
        Engine::Neon => neon::start(),
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Engine::Simd128 => Some(simd128::start()),
        // A browser that runs this module has its vectors, so it need not download a second search.
        #[cfg(all(target_arch = "wasm32", target_os = "unknown", target_feature = "simd128"))]
        Engine::Portable => Some(simd128::start()),
        // Every x86-64 CPU has SSE2, so it is as portable there as plain arrays.
        #[cfg(target_arch = "x86_64")]
        Engine::Portable if sse2::is_supported() => sse2::start(),
        _ => (engine == Engine::Portable).then(plain::start),
    }
}
