//! `WebFetch(domain:…)` rules, and the documentation hosts that need none.

use url::Url;

use super::judgement::{Judgement, deciding_rule};
use hookrig_core::engine::state::SessionState;
use hookrig_core::spec::clause;
use hookrig_core::syntax::wildcard::wildcard;

/// The documentation hosts. A path after a host limits the entry to what lies below that path.
const DOCUMENTATION: &str = include_str!("documentation-hosts.txt");

pub fn judge(url: &str, state: &SessionState) -> Judgement {
    let Ok(url) = Url::parse(url) else {
        return Judgement::no_rule();
    };
    let Some(host) = url.host_str() else {
        return Judgement::no_rule();
    };
    let host = host.trim_end_matches('.');
    if let Some(index) = deciding_rule("WebFetch", |specifier| matches(specifier, host), state) {
        return Judgement::by_rule(index, clause!("rule.domain"), state);
    }
    if is_documentation(host, url.path()) {
        return Judgement::allowed(
            clause!("rule.domain"),
            "a documentation host needs no approval",
        );
    }
    Judgement::no_rule()
}

fn is_documentation(host: &str, path: &str) -> bool {
    let address = format!("{host}{path}/");
    DOCUMENTATION
        .split_whitespace()
        .any(|known| address.starts_with(&format!("{known}/")))
}

/// Whether a `domain:` specifier matches a host. A `*` stays within its label, but a leading `*.`
/// matches one label or several.
fn matches(specifier: &str, host: &str) -> bool {
    let Some(pattern) = specifier.strip_prefix("domain:") else {
        return false;
    };
    let pattern = pattern.trim_end_matches('.').to_lowercase();
    let wanted: Vec<_> = pattern.split('.').collect();
    let labels: Vec<_> = host.split('.').collect();
    let has_enough_labels = if wanted[0] == "*" {
        labels.len() >= wanted.len()
    } else {
        labels.len() == wanted.len()
    };
    let mut pairs = wanted.iter().rev().zip(labels.iter().rev());
    has_enough_labels && pairs.all(|(wanted, label)| wildcard(wanted, label))
}
