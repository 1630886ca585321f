//! Plays many cases at once and gathers their results.
