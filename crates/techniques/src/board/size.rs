//! The two sizes for which the techniques are compiled.

use std::sync::OnceLock;

use super::{AnySize, Classic, Dimensions, Layout};

/// The dimensions of a grid, with the layout of its houses.
pub(crate) trait Size: Dimensions {
    /// That of the classic grid, which is made once.
    fn layout(self) -> &'static Layout<Self>;
}

impl Size for Classic {
    #[inline]
    fn layout(self) -> &'static Layout<Self> {
        static LAYOUT: OnceLock<Layout<Classic>> = OnceLock::new();
        LAYOUT.get_or_init(|| Layout::classic(self))
    }
}

impl Size for AnySize {
    fn layout(self) -> &'static Layout<Self> {
        static LAYOUTS: [OnceLock<Layout<AnySize>>; 26] = [const { OnceLock::new() }; 26];
        LAYOUTS[self.n()].get_or_init(|| Layout::classic(self))
    }
}

/// Evaluates an expression with the [`Size`] of a shape.
macro_rules! with_size {
    ($shape:expr, |$size:ident| $body:expr) => {
        if $shape == grid::Shape::CLASSIC {
            let $size = $crate::board::Classic;
            $body
        } else {
            let $size = $crate::board::AnySize::new($shape);
            $body
        }
    };
}
pub(crate) use with_size;
