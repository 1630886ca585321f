//! The settings that turn the hooks or the rules of other sources off.

use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::settings::{Config, Node, Scope};
use hookrig_core::spec::clause;

/// A setting that turns off hooks or rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Switch {
    NoHooks,
    ManagedHooksOnly,
    ManagedRulesOnly,
}

struct EnabledSwitch {
    switch: Switch,
    scope: Scope,
    /// The warning, which is raised only if the switch turns something off.
    warning: Diagnostic,
}

/// The switches that the settings have turned on so far.
#[derive(Default)]
pub struct Switches(Vec<EnabledSwitch>);

impl Switch {
    pub fn named(key: &str) -> Option<Self> {
        match key {
            "disableAllHooks" => Some(Self::NoHooks),
            "allowManagedHooksOnly" => Some(Self::ManagedHooksOnly),
            "allowManagedPermissionRulesOnly" => Some(Self::ManagedRulesOnly),
            _ => None,
        }
    }

    fn warning(self, node: Node) -> Diagnostic {
        let (clause, text) = match self {
            Self::NoHooks => (
                clause!("settings.disable-all"),
                "disableAllHooks switches hooks off",
            ),
            Self::ManagedHooksOnly => (
                clause!("settings.managed"),
                "allowManagedHooksOnly switches off the hooks of other sources",
            ),
            Self::ManagedRulesOnly => (
                clause!("settings.managed"),
                "allowManagedPermissionRulesOnly switches off the rules of other sources",
            ),
        };
        let help = "Remove it, if that is not meant.";
        node.warning(RuleId::NeverFires, clause, text, help)
    }
}

impl Switches {
    pub fn set(&mut self, switch: Switch, node: Node, scope: Scope) {
        let counts_here = scope == Scope::Managed || switch == Switch::NoHooks;
        if node.value == true && counts_here {
            self.0.push(EnabledSwitch {
                switch,
                scope,
                warning: switch.warning(node),
            });
        } else if scope >= Scope::Local {
            // A project cannot undo the user's choice, but the user's own local settings can.
            self.0.retain(|enabled| enabled.switch != switch);
        }
    }

    pub fn apply(self, config: &mut Config) {
        for enabled in self.0 {
            let before = config.handlers.len() + config.rules.len();
            match enabled.switch {
                Switch::NoHooks if enabled.scope == Scope::Managed => config.handlers.clear(),
                Switch::NoHooks | Switch::ManagedHooksOnly => config
                    .handlers
                    .retain(|handler| handler.scope == Scope::Managed),
                Switch::ManagedRulesOnly => {
                    config.rules.retain(|rule| rule.scope == Scope::Managed)
                }
            }
            if config.handlers.len() + config.rules.len() < before {
                config.faults.push(enabled.warning);
            }
        }
    }
}
