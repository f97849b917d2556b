//! The vector as WebAssembly SIMD128.

use std::arch::wasm32::*;

use super::WORDS;

#[derive(Clone, Copy)]
pub struct Vector(v128);

impl Vector {
    #[inline(always)]
    pub fn load(words: &[u16], at: usize) -> Self {
        let words = &words[at..at + WORDS];
        // SAFETY: the slice is 16 bytes long, and the load needs no alignment.
        Self(unsafe { v128_load(words.as_ptr().cast()) })
    }

    #[inline(always)]
    pub fn store(self, words: &mut [u16], at: usize) {
        let words = &mut words[at..at + WORDS];
        // SAFETY: the slice is 16 bytes long, and the store needs no alignment.
        unsafe { v128_store(words.as_mut_ptr().cast(), self.0) }
    }

    /// `mask` in every lane.
    #[inline(always)]
    pub fn splat<const WIDE: bool>(mask: u32) -> Self {
        Self(if WIDE { u32x4_splat(mask) } else { u16x8_splat(mask as u16) })
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    /// The lowest set bit of each lane.
    #[inline(always)]
    pub fn lowest_bit<const WIDE: bool>(self) -> Self {
        Self(v128_and(self.0, if WIDE { i32x4_neg(self.0) } else { i16x8_neg(self.0) }))
    }

    #[inline(always)]
    pub fn shift_up<const WIDE: bool>(self, bits: u32) -> Self {
        Self(if WIDE { u32x4_shl(self.0, bits) } else { u16x8_shl(self.0, bits) })
    }

    #[inline(always)]
    pub fn shift_down<const WIDE: bool>(self, bits: u32) -> Self {
        Self(if WIDE { u32x4_shr(self.0, bits) } else { u16x8_shr(self.0, bits) })
    }

    /// A bit for each word that belongs to a lane of zero.
    #[inline(always)]
    pub fn empty_lanes<const WIDE: bool>(self) -> u8 {
        let zero = u32x4_splat(0);
        u16x8_bitmask(if WIDE { u32x4_eq(self.0, zero) } else { u16x8_eq(self.0, zero) })
    }

    /// Rearranges whole words: `order` holds the two byte indexes of each word to take.
    #[inline(always)]
    pub fn shuffle(self, order: Self) -> Self {
        Self(u8x16_swizzle(self.0, order.0))
    }
}
