//! A word for each lane. These loops compile to single instructions of whatever vectors are enabled.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector<const N: usize>(pub [u32; N]);

impl<const N: usize> Vector<N> {
    pub const ZERO: Self = Self([0; N]);

    /// A bit for each lane that is not zero.
    #[inline(always)]
    pub fn lanes_set(self) -> u32 {
        let mut set = 0;
        for lane in 0..N {
            set |= u32::from(self.0[lane] != 0) << lane;
        }
        set
    }
}

macro_rules! lanewise {
    ($($op:ident::$method:ident $on_words:ident),*) => {$(
        impl<const N: usize> $op for Vector<N> {
            type Output = Self;
            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for lane in 0..N {
                    self.0[lane] = self.0[lane].$on_words(other.0[lane]);
                }
                self
            }
        }
        impl<const N: usize> $op<u32> for Vector<N> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: u32) -> Self {
                self.$method(Self([other; N]))
            }
        }
    )*};
}

lanewise!(BitAnd::bitand bitand, BitOr::bitor bitor, BitXor::bitxor bitxor, Add::add wrapping_add, Sub::sub wrapping_sub);
lanewise!(Shl::shl wrapping_shl, Shr::shr wrapping_shr);

impl<const N: usize> Not for Vector<N> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ u32::MAX
    }
}
