//! Results as text for a terminal. Whatever came from a user or a hook goes through `inert`.

mod agent;
mod audit;
mod case;
mod changes;
mod diff;
mod ending;
mod explanation;
mod matrix;
mod scorecard;
mod style;

pub use case::{case, cases};
pub use changes::changes;
pub use ending::ending;
pub use explanation::explanation;
pub use style::plain;

/// How many are shown without `--verbose`: of a case, the steps that differ; of a stream, its
/// lines; of a run, its warnings.
const MOST_SHOWN: usize = 8;

fn and_more(hidden: usize) -> String {
    format!("and {hidden} more; --verbose shows them\n")
}
