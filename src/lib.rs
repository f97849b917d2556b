//! A backtracking search that you can step through and rewind.
