//! `WebFetch(domain:…)` rules, and the documentation hosts that need none.

use url::Url;

use super::judgement::{Judgement, Standing, specifiers};
use crate::engine::rule::wildcard;
use crate::engine::state::SessionState;
use crate::settings::Behavior;
use crate::spec::clause;

/// A path after the host limits it to what lies below.
const DOCUMENTATION: &str = include_str!("documentation-hosts.txt");

pub fn judge(url: &str, state: &SessionState) -> Option<Judgement> {
    let url = Url::parse(url).ok()?;
    let host = url.host_str()?.trim_end_matches('.');
    let ruled = |behavior| {
        specifiers("WebFetch", behavior, state).find(|(_, specifier)| matches(specifier, host))
    };
    let ruled = [Behavior::Deny, Behavior::Ask, Behavior::Allow]
        .into_iter()
        .find_map(ruled);
    let address = format!("{host}{}/", url.path());
    let is_documentation = || {
        DOCUMENTATION
            .split_whitespace()
            .any(|known| address.starts_with(&format!("{known}/")))
    };
    ruled
        .map(|(index, _)| Judgement::by_rule(index, clause!("rule.domain"), state))
        .or_else(|| {
            is_documentation().then(|| {
                Judgement::new(
                    Standing::Allowed,
                    clause!("rule.domain"),
                    "a documentation host needs no approval",
                )
            })
        })
}

fn matches(specifier: &str, host: &str) -> bool {
    let Some(pattern) = specifier
        .strip_prefix("domain:")
        .map(|pattern| pattern.trim_end_matches('.').to_lowercase())
    else {
        return false;
    };
    let [wanted, labels] =
        [pattern.as_str(), host].map(|name| name.rsplit('.').collect::<Vec<_>>());
    let is_open = wanted.last() == Some(&"*");
    (labels.len() == wanted.len() || (is_open && labels.len() > wanted.len()))
        && wanted
            .iter()
            .zip(&labels)
            .all(|(wanted, label)| wildcard(wanted, label))
}
