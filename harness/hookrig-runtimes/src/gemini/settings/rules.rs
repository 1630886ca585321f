//! The rules that the `tools` and `mcp` settings stand for (gemini.tool-settings).

use super::super::options;
use super::super::policy::pattern;
use super::super::policy::rule::{Policy, Tier};
use super::super::tools::{SHELL, name_of_class};
use super::sources::{ListItem, SettingsFiles};
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId};
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::{Behavior, Config, Node};
use hookrig_core::spec::clause;

// The priorities of these rules among the user's own policy rules.
const CONFIRMATION_REQUIRED: u32 = 350;
const ALLOWED_TOOL: u32 = 300;
const CORE_TOOL: u32 = 250;
const TRUSTED_SERVER: u32 = 200;
const ALLOWED_SERVER: u32 = 100;
/// How far below a list of allow rules the rule that denies the rest ranks.
const JUST_BELOW: u32 = 10;

pub fn add(config: &mut Config, sources: &SettingsFiles) {
    for item in sources.items(sources.all(&["tools", "exclude"])) {
        exclude(config, item);
    }
    for item in sources.items(sources.last(&["tools", "confirmationRequired"])) {
        let policy = of_the_user(policy_name(&item.text), CONFIRMATION_REQUIRED);
        config
            .rules
            .push(policy.into_rule(Behavior::Ask, item.text, item.place));
    }
    add_allowed_tools(config, sources);
    add_core_tools(config, sources);
    add_servers(config, sources);
}

/// Adds the rule for an entry of `tools.exclude`, or of an extension's `excludeTools`.
pub fn exclude(config: &mut Config, item: ListItem) {
    if item.text.contains('(') {
        let text = format!(
            "`{}` excludes nothing: only a whole tool can be excluded",
            item.text
        );
        let help = "Deny it in a policy file, with commandPrefix or argsPattern.";
        let diagnostic = Diagnostic::new(clause!("gemini.tool-settings"), text, help);
        config
            .faults
            .push(diagnostic.of_kind(RuleId::IneffectiveRule).at(item.place));
        return;
    }
    remove(config, name_of_class(&item.text), item.place);
}

fn remove(config: &mut Config, tool: &str, place: Place) {
    let policy = Policy {
        tool: tool.into(),
        tier: Tier::Registry,
        ..Policy::default()
    };
    config
        .rules
        .push(policy.into_rule(Behavior::Deny, tool.into(), place));
}

fn add_allowed_tools(config: &mut Config, sources: &SettingsFiles) {
    for item in sources.items(sources.last(&["tools", "allowed"])) {
        let policy = listed_tool(&item.text, ALLOWED_TOOL);
        // Allowing a part of the shell denies the rest of it, even in yolo mode.
        if policy.pattern.is_some() {
            let rest = of_the_user(SHELL, ALLOWED_TOOL - JUST_BELOW);
            config
                .rules
                .push(rest.into_rule(Behavior::Deny, SHELL.into(), item.place.clone()));
        }
        config
            .rules
            .push(policy.into_rule(Behavior::Allow, item.text, item.place));
    }
}

fn add_core_tools(config: &mut Config, sources: &SettingsFiles) {
    let Some(list) = sources.last(&["tools", "core"]) else {
        return;
    };
    for item in sources.items([list]) {
        let policy = outside_plan_mode(listed_tool(&item.text, CORE_TOOL));
        config
            .rules
            .push(policy.into_rule(Behavior::Allow, item.text, item.place));
    }
    let rest = outside_plan_mode(of_the_user("*", CORE_TOOL - JUST_BELOW));
    config
        .rules
        .push(rest.into_rule(Behavior::Deny, "*".into(), list.place()));
}

fn add_servers(config: &mut Config, sources: &SettingsFiles) {
    for item in sources.items(sources.all(&["mcp", "excluded"])) {
        remove(config, &tools_of(&item.text), item.place);
    }
    for item in sources.items(sources.last(&["mcp", "allowed"])) {
        allow(
            config,
            of_the_user(&tools_of(&item.text), ALLOWED_SERVER),
            item.place,
        );
    }
    let servers = sources.all(&["mcpServers"]);
    for (name, server) in servers.into_iter().flat_map(Node::fields) {
        if let Some(trust) = server.get("trust")
            && options::is_on(config, &["mcpServers", name, "trust"])
        {
            allow(
                config,
                of_the_user(&tools_of(name), TRUSTED_SERVER),
                trust.place(),
            );
        }
    }
    let automatic = ["mcp", "autoAllowInHeadless"];
    if let Some(setting) = sources.last(&automatic)
        && options::is_on(config, &automatic)
    {
        let mut policy = of_the_user(&tools_of("*"), ALLOWED_SERVER);
        policy.session = Some(SessionKind::Headless);
        allow(config, policy, setting.place());
    }
}

fn allow(config: &mut Config, server: Policy, place: Place) {
    let text = server.tool.clone();
    let rule = outside_plan_mode(server).into_rule(Behavior::Allow, text, place);
    config.rules.push(rule);
}

fn tools_of(server: &str) -> String {
    match server {
        "*" => "mcp_*".into(),
        _ => format!("mcp_{server}_*"),
    }
}

/// The rule for an entry such as `write_file` or `run_shell_command(git)`. For any tool but the
/// shell, the text in brackets is dropped.
fn listed_tool(entry: &str, priority: u32) -> Policy {
    let Some((name, prefix)) = entry
        .strip_suffix(')')
        .and_then(|rest| rest.split_once('('))
    else {
        return of_the_user(policy_name(entry), priority);
    };
    let mut policy = of_the_user(policy_name(name), priority);
    if policy.tool == SHELL {
        policy.pattern = Some(pattern::for_prefix(prefix));
    }
    policy
}

/// The policy's name for a tool. The only class name that the policy knows is the shell's.
fn policy_name(name: &str) -> &str {
    if name == "ShellTool" { SHELL } else { name }
}

fn of_the_user(tool: &str, priority: u32) -> Policy {
    Policy {
        tool: tool.into(),
        tier: Tier::User,
        priority,
        ..Policy::default()
    }
}

fn outside_plan_mode(policy: Policy) -> Policy {
    Policy {
        modes: ["default", "auto_edit", "yolo"].map(String::from).into(),
        ..policy
    }
}
