//! Macros for hookrig's tests. Only tests depend on this crate, so a user's build never probes the machine.

#![forbid(unsafe_code)]

use proc_macro::{TokenStream, TokenTree};

/// Each thing that a test can need: its name, its description, and whether this machine has it.
const NEEDS: &[(&str, &str, bool)] = include!(concat!(env!("OUT_DIR"), "/needs.rs"));

/// Marks a test as ignored if this machine lacks something, as in `#[needs(sandbox, jq)]`.
///
/// It has to stand above `#[test]`, which sees no attribute that is added later, and below `#[rstest]`.
///
/// Rust's test runner can skip a test only at compile time, so the machine is probed by the build script.
/// `.ci/run` passes `--include-ignored`, so there such a test fails instead.
#[proc_macro_attribute]
pub fn needs(names: TokenStream, test: TokenStream) -> TokenStream {
    let mut missing = Vec::new();
    for token in names {
        let TokenTree::Ident(name) = token else {
            continue;
        };
        let name = name.to_string();
        match NEEDS.iter().find(|(known, ..)| *known == name) {
            Some((_, _, true)) => {}
            Some((_, description, false)) => missing.push(*description),
            None => panic!("hookrig-test-macros/build.rs does not look for `{name}`"),
        }
    }
    if missing.is_empty() {
        return test;
    }
    let ignore = tokens(&format!("#[ignore = \"needs {}\"]", missing.join(" and ")));
    ignore.into_iter().chain(test).collect()
}

/// The configuration of a property test that draws this many inputs, and the same ones on every run.
#[proc_macro]
pub fn seeded(cases: TokenStream) -> TokenStream {
    tokens(&format!(
        "proptest::test_runner::Config {{
            cases: {cases},
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        }}"
    ))
}

fn tokens(code: &str) -> TokenStream {
    code.parse().expect("the code is well formed")
}
