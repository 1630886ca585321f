//! Finds mistakes in settings without running anything.
