//! Deny and ask rules, which see every command at any depth and past every known wrapper
//! (bash.deny).

use super::super::permission::judgement::{ApprovalLevel, Judgement, specifiers};
use super::pattern::BashPattern;
use super::plain::{PlainCommand, PlainScript};
use super::{cd, exact_only, spellings, wrappers};
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::Behavior;
use hookrig_core::spec::clause;
use hookrig_core::syntax::shell::Script;

struct Restriction {
    /// The rule's index in `Config::rules`.
    index: usize,
    behavior: Behavior,
    pattern: BashPattern,
}

/// The `Bash(…)` deny rules, and after them the ask rules.
struct BashRestrictions<'a> {
    rules: Vec<Restriction>,
    state: &'a SessionState<'a>,
}

/// The judgement of the deny or ask rule that matches a script, if one does.
pub fn restriction(
    source: &str,
    script: Option<&Script>,
    plain: Option<&PlainScript>,
    state: &SessionState,
) -> Option<Judgement> {
    let rules = BashRestrictions::in_force(state);
    if rules.rules.is_empty() {
        return None;
    }
    let for_the_whole = rules.first(&[source.trim().into()], |pattern, text| {
        pattern.is_exact() && pattern.matches(text)
    });
    if let Some(rule) = for_the_whole.filter(|rule| rule.behavior == Behavior::Deny) {
        return Some(rules.judgement(rule));
    }
    if let Some(judgement) = plain.and_then(|plain| rules.asked_one_by_one(plain)) {
        return Some(judgement);
    }
    let mut texts = match script {
        Some(script) => spellings::of_script(script),
        None => spellings::guessed(source),
    };
    for simple in plain.iter().flat_map(|plain| &plain.commands) {
        texts.extend(spellings::of_argv(&simple.argv));
    }
    match rules.first(&texts, BashPattern::matches).or(for_the_whole) {
        Some(rule) => Some(rules.judgement(rule)),
        None => rules.removal_inside_a_shell(script?),
    }
}

impl<'a> BashRestrictions<'a> {
    fn in_force(state: &'a SessionState<'a>) -> Self {
        let mut rules = Vec::new();
        for behavior in [Behavior::Deny, Behavior::Ask] {
            for (index, specifier) in specifiers("Bash", behavior, state) {
                rules.push(Restriction {
                    index,
                    behavior,
                    pattern: BashPattern::parse(&specifier),
                });
            }
        }
        Self { rules, state }
    }

    fn first(
        &self,
        texts: &[String],
        fits: fn(&BashPattern, &str) -> bool,
    ) -> Option<&Restriction> {
        self.rules
            .iter()
            .find(|rule| texts.iter().any(|text| fits(&rule.pattern, text)))
    }

    fn judgement(&self, rule: &Restriction) -> Judgement {
        Judgement::by_rule(rule.index, clause!("bash.deny"), self.state)
    }

    /// The judgement of the commands one by one, when an ask rule decides for any of them. Only
    /// there can an ask rule come before a deny rule, and some scripts never get that far.
    fn asked_one_by_one(&self, plain: &PlainScript) -> Option<Judgement> {
        let can_ask = self.rules.iter().any(|rule| rule.behavior == Behavior::Ask);
        if !can_ask
            || exact_only::cause(plain).is_some()
            || cd::objection(plain, self.state).is_some()
        {
            return None;
        }
        let commands = plain.commands.iter();
        let each: Vec<_> = commands.filter_map(|one| self.command(one)).collect();
        if each
            .iter()
            .all(|one| one.level != ApprovalLevel::AlwaysAsks)
        {
            return None;
        }
        Judgement::strongest(each)
    }

    /// Judges one command. A rule that is exactly the command comes before one that matches it more
    /// broadly.
    fn command(&self, simple: &PlainCommand) -> Option<Judgement> {
        let texts = [
            spellings::of_command(simple.command),
            spellings::of_argv(&simple.argv),
        ];
        let broad = self.first(&texts.concat(), BashPattern::matches)?;
        match self.first(
            &spellings_up_to_xargs(&simple.argv),
            BashPattern::spells_out,
        ) {
            Some(exact) if exact.behavior != broad.behavior => Some(Judgement::by_rule(
                exact.index,
                clause!("bash.exact-ask"),
                self.state,
            )),
            _ => Some(self.judgement(broad)),
        }
    }

    /// Asks about a removal inside `sh -c` that a rule would deny. Rules see nothing else in there.
    fn removal_inside_a_shell(&self, script: &Script) -> Option<Judgement> {
        let mut removals = Vec::new();
        for command in script.commands() {
            if let Some(inner) = spellings::shell_script(&spellings::words(command)) {
                removals.extend(spellings::of_script(&inner));
            }
        }
        removals.retain(|text| text.starts_with("rm ") || text.starts_with("rmdir "));
        let rule = self.first(&removals, BashPattern::matches)?;
        if rule.behavior != Behavior::Deny {
            return None;
        }
        Some(Judgement {
            level: ApprovalLevel::AlwaysAsks,
            ..self.judgement(rule)
        })
    }
}

/// The command's spellings, down to any `xargs`. No rule matches exactly what `xargs` runs, since
/// xargs adds arguments to it.
fn spellings_up_to_xargs(argv: &[String]) -> Vec<String> {
    let mut texts = Vec::new();
    for layer in wrappers::layers(argv) {
        texts.extend(spellings::of_layer(&layer));
        if layer.first().is_some_and(|program| program == "xargs") {
            break;
        }
    }
    texts
}
