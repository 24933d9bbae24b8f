//! The back ends by name.

use std::fmt;
use std::str::FromStr;

/// A set of vector instructions that the search can run on. All give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// 512-bit vectors on x86-64.
    Avx512,
    /// 256-bit vectors on x86-64.
    Avx2,
    /// 128-bit vectors on 64-bit Arm.
    Neon,
    /// Runs on every CPU.
    Portable,
    /// 128-bit vectors in WebAssembly that is built with the target feature `simd128`.
    Simd128,
}

/// Why an [`Engine`] cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// No engine has this name.
    #[error("{0:?} is not an engine; they are avx512, avx2, neon, simd128 and portable")]
    Unknown(String),
    /// This CPU lacks the engine's instructions.
    #[error("this CPU cannot run the {0} engine; its fastest is {best}", best = Engine::best())]
    Unsupported(Engine),
}

impl Engine {
    /// Every engine, fastest first, whether or not this CPU can run it.
    pub const ALL: &[Self] = &[Self::Avx512, Self::Avx2, Self::Neon, Self::Simd128, Self::Portable];

    /// The name that it prints and parses as, such as `avx2`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
            Self::Portable => "portable",
        }
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Engine {
    type Err = EngineError;

    fn from_str(name: &str) -> Result<Self, EngineError> {
        let known = Self::ALL.iter().copied().find(|engine| engine.name() == name);
        known.ok_or_else(|| EngineError::Unknown(name.to_owned()))
    }
}
