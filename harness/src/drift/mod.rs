//! Finds where the mock and a real CLI disagree.
