//! A recorded program, for JavaScript.
