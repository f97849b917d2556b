//! A recorded program.
