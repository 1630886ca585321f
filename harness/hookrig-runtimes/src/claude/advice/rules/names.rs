//! Rules whose tool does not exist.

use super::{RuleFix, RuleProblem};
use crate::claude::permission::syntax;
use crate::claude::tools;
use hookrig_core::settings::Rule;
use hookrig_core::spec::clause;

pub fn find_problem(rule: &Rule) -> Option<RuleProblem> {
    let name = syntax::parse(&rule.text).tool;
    if name.starts_with("mcp__") || tools::find(name).is_some() {
        return None;
    }
    let after_the_name = &rule.text[rule.text.find('(').unwrap_or(rule.text.len())..];
    let mut known = tools::TOOLS.iter().map(|tool| tool.name);
    if let Some(meant) = known.find(|tool| tool.eq_ignore_ascii_case(name.trim())) {
        let cause = "a tool's name must be exact, in its letter case and with no space";
        return Some(named(
            cause,
            RuleFix::Certain(format!("{meant}{after_the_name}")),
        ));
    }
    if let Some((tool, rest)) = name.split_once(':')
        && tools::find(tool).is_some()
    {
        let meant = match rest.trim() {
            "*" => tool.into(),
            specifier => format!("{tool}({specifier})"),
        };
        return Some(named(
            "a specifier goes in brackets",
            RuleFix::Likely(meant),
        ));
    }
    // The table lacks some tools, so a name that could be a tool's is not reported.
    let could_be_a_tool = name.starts_with(|c: char| c.is_ascii_uppercase() || c == '*')
        && name
            .chars()
            .all(|c| c.is_alphanumeric() || "_-*".contains(c));
    if could_be_a_tool || name.starts_with("mcp*") || name.starts_with("mcp_*") {
        return None;
    }
    let advice = "Write Bash(COMMAND), Read(PATH), Edit(PATH) or mcp__SERVER__TOOL.";
    Some(named("no tool has that name", RuleFix::Advice(advice)))
}

fn named(cause: &'static str, fix: RuleFix) -> RuleProblem {
    RuleProblem {
        clause: clause!("rule.syntax"),
        cause,
        witness: None,
        fix,
    }
}
