//! case_files
