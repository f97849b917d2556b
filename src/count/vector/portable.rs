//! The vector as a plain array, for every target without SIMD128. `simd.rs` documents the methods.

use std::array::from_fn;

use super::WORDS;

#[derive(Clone, Copy)]
pub struct Vector([u16; WORDS]);

impl Vector {
    #[inline(always)]
    pub fn load(words: &[u16], at: usize) -> Self {
        let words = &words[at..at + WORDS];
        Self(from_fn(|i| words[i]))
    }

    #[inline(always)]
    pub fn store(self, words: &mut [u16], at: usize) {
        words[at..at + WORDS].copy_from_slice(&self.0);
    }

    #[inline(always)]
    pub fn splat<const WIDE: bool>(mask: u32) -> Self {
        Self([0; WORDS]).map_lanes::<WIDE>(|_| mask)
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] | other.0[i]))
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] & !other.0[i]))
    }

    #[inline(always)]
    pub fn lowest_bit<const WIDE: bool>(self) -> Self {
        self.map_lanes::<WIDE>(|lane| lane & lane.wrapping_neg())
    }

    #[inline(always)]
    pub fn shift_up<const WIDE: bool>(self, bits: u32) -> Self {
        self.map_lanes::<WIDE>(|lane| lane << bits)
    }

    #[inline(always)]
    pub fn shift_down<const WIDE: bool>(self, bits: u32) -> Self {
        self.map_lanes::<WIDE>(|lane| lane >> bits)
    }

    #[inline(always)]
    pub fn empty_lanes<const WIDE: bool>(self) -> u8 {
        (0..WORDS).fold(0, |bits, i| bits | u8::from(self.lane_of::<WIDE>(i) == 0) << i)
    }

    #[inline(always)]
    pub fn shuffle(self, order: Self) -> Self {
        Self(order.0.map(|bytes| self.0[usize::from(bytes / 2) % WORDS]))
    }

    /// The lane that `word` belongs to. A wide lane has its low word first.
    #[inline(always)]
    fn lane_of<const WIDE: bool>(self, word: usize) -> u32 {
        if WIDE {
            u32::from(self.0[word & !1]) | u32::from(self.0[word | 1]) << 16
        } else {
            self.0[word].into()
        }
    }

    #[inline(always)]
    fn map_lanes<const WIDE: bool>(self, change: impl Fn(u32) -> u32) -> Self {
        Self(from_fn(|word| {
            let lane = change(self.lane_of::<WIDE>(word));
            (if WIDE && word % 2 == 1 { lane >> 16 } else { lane }) as u16
        }))
    }
}
