//! From case files to reports.
//!
//! [`case`] loads the files, and [`suite`] plays them side by side. Each case gets its own [`scratch`] directories
//! and a [`backend`], which is the mock or a real CLI. The results go to [`report`], or through [`bless`] back into
//! the case files.

#![forbid(unsafe_code)]

pub mod backend;
pub mod bless;
pub mod case;
pub mod detect;
pub mod report;
pub mod scratch;
pub mod suite;
