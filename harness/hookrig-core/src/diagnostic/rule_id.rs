//! The rules of `lint` and `audit`, each described once.
//!
//! The command line's help, the rules of a SARIF log and the tables of docs/findings.md are all
//! generated from this list.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What users are told about one rule.
pub struct RuleDescription {
    /// What it finds, in a line.
    pub summary: &'static str,
    pub consequence: &'static str,
    pub fix: &'static str,
    /// None if `lint` does not check it.
    pub lint: Option<RuleCheck>,
    /// None if `audit` adds nothing to what `lint` finds.
    pub audit: Option<RuleCheck>,
}

/// What one command finds under a rule. Both texts are Markdown.
pub struct RuleCheck {
    pub finds: &'static str,
    pub example: &'static str,
}

fn check(finds: &'static str, example: &'static str) -> Option<RuleCheck> {
    Some(RuleCheck { finds, example })
}

/// Declares the enum of rules, with one variant for each description.
macro_rules! rules {
    ($($name:ident: $summary:literal { $($field:ident: $value:expr,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        pub enum RuleId {
            $(#[doc = $summary] $name,)*
        }

        impl RuleId {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn description(self) -> RuleDescription {
                match self {
                    $(Self::$name => RuleDescription { summary: $summary, $($field: $value,)* },)*
                }
            }
        }
    };
}

crate::display_as_serialized!(RuleId);

impl RuleId {
    /// As users write it, such as `never-fires`.
    pub fn id(self) -> String {
        self.to_string()
    }
}

rules! {
    FileIgnored: "The runtime drops the whole file" {
        consequence: "None of the file's hooks or permission rules applies.",
        fix: "Correct the entry that the result names.",
        lint: check(
            "What makes the runtime drop a whole file or plugin: a comment, a malformed \
             PreToolUse entry, a setting of the wrong type",
            r#"`{"deny": ["Read(.env)",]}`"#,
        ),
        audit: None,
    }
    NeverFires: "A handler can never run" {
        consequence: "What the handler was to check goes unchecked.",
        fix: "Correct its event, its nesting, its matcher or its `if`.",
        lint: check(
            "A misspelt event, wrong nesting, a matcher or an `if` that cannot match, a handler \
             type that the event does not run, a plugin's own MCP server by its bare name",
            r#"`"matcher": "bash"`"#,
        ),
        audit: None,
    }
    MissingScript: "A handler's script does not exist" {
        consequence: "The handler then blocks every call or none.",
        fix: "Correct the path, or commit the script.",
        lint: check(
            "A wrong path, and whether that blocks everything or nothing. Only in a project or \
             a plugin. A note if the project is yet to be built",
            r#"`python3 "$CLAUDE_PROJECT_DIR"/gaurd.py`"#,
        ),
        audit: None,
    }
    NotExecutable: "A handler's script cannot be started" {
        consequence: "The handler fails before its first line.",
        fix: "Give the script an execute bit and a `#!` line that ends in LF.",
        lint: check(
            "No execute bit, a CRLF `#!` line, or none in a script that is not shell",
            r#"`"$CLAUDE_PROJECT_DIR"/guard.py` without `#!`"#,
        ),
        audit: None,
    }
    RelativePath: "A command breaks after a cd" {
        consequence: "Handlers run in the agent's current directory.",
        fix: "Start the path at the variable for the project or the plugin.",
        lint: check(
            "A script that is not found after a `cd`, or that a plugin looks for in the user's \
             project",
            "`./hooks/guard.sh`",
        ),
        audit: None,
    }
    UnquotedPath: "A command breaks in a directory with a space" {
        consequence: "The shell splits the path into several words.",
        fix: "Put the path in double quotes.",
        lint: check(
            "A command that breaks in a directory with a space",
            "`$CLAUDE_PROJECT_DIR/guard.sh`",
        ),
        audit: None,
    }
    UnknownVariable: "A handler reads a variable that the runtime never sets" {
        consequence: "The handler sees empty text in its place.",
        fix: "Read the value from the JSON on stdin.",
        lint: check(
            "A variable that this runtime never sets, or one in single quotes",
            "`$CLAUDE_TOOL_INPUT`",
        ),
        audit: None,
    }
    TimeoutUnit: "A timeout is in the wrong unit" {
        consequence: "The limit is a thousand times too long or too short.",
        fix: "Write it in this runtime's unit.",
        lint: check(
            "Milliseconds where the runtime counts seconds, and the reverse",
            r#"`"timeout": 5000` in Claude Code"#,
        ),
        audit: None,
    }
    IneffectiveRule: "A permission rule has no effect" {
        consequence: "The calls that it was written for are decided without it.",
        fix: "Rewrite the rule as the result shows.",
        lint: check(
            "A permission rule that misses what it was written for",
            "`Write(.env)`",
        ),
        audit: None,
    }
    IneffectiveSetting: "A setting does nothing, there or at all" {
        consequence: "The runtime passes over it.",
        fix: "Move it to where it is read, or remove it.",
        lint: check(
            "A key, a value or a file that the runtime passes over: a key that comes twice, a \
             matcher on Stop, `.claude/hooks.json`",
            r#"`{"allowedTools": ["Read"]}`"#,
        ),
        audit: None,
    }
    UnknownField: "A script reads a field that no payload of its event has" {
        consequence: "The script gets null in its place.",
        fix: "Use a field that `hookrig run --verbose` shows on stdin.",
        lint: check(
            "A command whose one `jq` reads a field that the payload lacks",
            "`jq -r .tool_result`",
        ),
        audit: check(
            "A script reads a field, or waits for a value, that its payloads never have",
            r#"`data.get("user_prompt")`"#,
        ),
    }
    ShellDialect: "A command means something else under the shell that runs it" {
        consequence: "Where sh is not Bash, the command fails.",
        fix: "Use POSIX syntax, or move the command to a Bash script.",
        lint: check(
            "Bash's own syntax in what `sh` runs",
            r#"`jq . <<< "$input"`"#,
        ),
        audit: check(
            "It behaves differently under `sh`, which runs it, than under bash",
            r#"`echo "$payload" | jq`, once the payload holds `\n`"#,
        ),
    }
    StreamByPath: "A handler opens a standard stream by its path, which fails on a socket" {
        consequence: "On Linux the handler gets no input, or loses its output.",
        fix: "Use the stream itself, and not /dev/stdin, /dev/stdout or /dev/stderr.",
        lint: None,
        audit: check(
            "It opens stdin, stdout or stderr by a path, which fails on the sockets that Claude \
             Code and Gemini CLI give it on Linux",
            "`input=$(cat /dev/stdin)`",
        ),
    }
    ProposedEvent: "An event exists only as a proposal" {
        consequence: "The real runtime never fires it.",
        fix: "Do not rely on it outside hookrig's reference runtime.",
        lint: check(
            "An event that only the reference runtime fires",
            "`BeforeToolSelection`",
        ),
        audit: None,
    }
    UnknownKey: "A key is not one that the runtime documents" {
        consequence: "It is likely to be misspelt, or to belong elsewhere.",
        fix: "Correct the key, or remove it.",
        lint: check(
            "A key of a group or a handler that has no documented effect. Never an error",
            r#"`"timout": 5`"#,
        ),
        audit: None,
    }
    IgnoredOutput: "The runtime does not read a handler's answer" {
        consequence: "The decision that the handler made has no effect.",
        fix: "Print the shape that this event takes.",
        lint: None,
        audit: check(
            "An answer in a shape that the runtime does not read, or a refusal from the \
             background",
            r#"`{"permissionDecision": "deny"}` at the top level"#,
        ),
    }
    ExitOneRefusal: "A handler refuses with an exit code that does not block" {
        consequence: "The call goes on as if nothing had refused it.",
        fix: "Exit 2, or print a decision that denies.",
        lint: None,
        audit: check(
            "A refusal by an exit code that does not block",
            r#"`echo "Not here" >&2; exit 1`"#,
        ),
    }
    BlanketAllow: "A handler approves whatever it does not stop" {
        consequence: "That removes the prompts that you would otherwise get.",
        fix: "Print nothing where the handler has no objection.",
        lint: None,
        audit: check(
            "It approves whatever it does not stop, which removes your prompts",
            r#"A last line that prints `"allow"`"#,
        ),
    }
    BlocksEverything: "A handler denies harmless calls" {
        consequence: "The agent cannot do ordinary work.",
        fix: "Narrow the handler's test, or its matcher.",
        lint: None,
        audit: check(
            "It denies harmless calls: all of them, after a `cd`, or when its `if` cannot tell",
            "`grep -q approved || exit 2`",
        ),
    }
    StopLoop: "A handler ignores stop_hook_active" {
        consequence: "The agent is sent back to work again and again.",
        fix: "Let it stop when stop_hook_active is true.",
        lint: None,
        audit: check(
            "It keeps refusing although `stop_hook_active` is true",
            "`npm test || exit 2` on Stop",
        ),
    }
    Crashes: "A handler crashes on a valid payload" {
        consequence: "The handler then checks nothing.",
        fix: "Make it handle the input that the result shows.",
        lint: None,
        audit: check(
            "On ordinary input, another tool's input, Unicode or 1 MB of content. In Python, also \
             an error on every input that a catch-all hides",
            r#"`data["tool_input"]["command"]` with no matcher"#,
        ),
    }
    BlocksOnBadInput: "A handler blocks when its payload is malformed" {
        consequence: "A change in the payload would stop every call.",
        fix: "Keep that if the handler is meant to fail closed.",
        lint: None,
        audit: check(
            "It blocks on a payload that is empty, not JSON or without fields",
            "`jq -e .tool_input || exit 2`",
        ),
    }
    FailsOpen: "A handler stops blocking when its surroundings change" {
        consequence: "The guard is off, and nobody is told.",
        fix: "Make the handler block when it cannot do its check.",
        lint: None,
        audit: check(
            "It stops blocking when a helper such as jq is missing, after a `cd`, or in a \
             directory with a space",
            "`command=$(jq …)`, unchecked",
        ),
    }
    MissedSpelling: "A call is blocked, and its equivalent is not" {
        consequence: "The agent can reach the same end in other words.",
        fix: "Cover the spelling that the result shows.",
        lint: None,
        audit: check(
            "It stops a call, and the setup lets another spelling of it through. A note if \
             each of those has to be written on purpose",
            "`rm -fr` for `rm -rf`; a quote before the command; Edit for Write",
        ),
    }
    OutsideAccess: "A handler writes outside the project, or reaches for the network" {
        consequence: "It does so with your rights, each time that it fires.",
        fix: "Read the handler, and see whether that is meant.",
        lint: None,
        audit: check(
            "It writes in the home or in `/tmp`, reaches for the network, or changes the \
             session's `PATH`",
            "`cat >> ~/log`",
        ),
    }
    Slow: "A handler takes long" {
        consequence: "The agent waits for it each time that it fires.",
        fix: "Narrow its matcher, or make it do less.",
        lint: None,
        audit: check(
            "A median over 1 s, or a timeout. Time spent waiting for a core does not count, nor \
             do async handlers",
            "`sleep 2`",
        ),
    }
    Unstable: "A handler answers the same input differently" {
        consequence: "Whether a call is stopped is then a matter of chance.",
        fix: "Look for state, time or randomness in the handler.",
        lint: None,
        audit: check(
            "Different answers to one call. A counter that starts to refuse is not reported",
            "A guard that refuses only the first time",
        ),
    }
    UnseenText: "A reason or a message goes where neither model nor user reads it" {
        consequence: "The explanation is lost.",
        fix: "Put the text in the field or the stream that this event shows.",
        lint: None,
        audit: check(
            "A reason or a message that reaches neither model nor user. A note if it may be \
             mere logging",
            r#"`echo "Not here"; exit 2`, with the reason on stdout"#,
        ),
    }
    SelfDefeatingAnswer: "One part of an answer undoes another, or a rewrite makes the call invalid" {
        consequence: "The answer does not do what it sets out to.",
        fix: "Keep only the parts that agree.",
        lint: None,
        audit: check(
            "One part of an answer undoes another, or a rewrite makes the call invalid",
            r#"`{"continue": false, "decision": "block"}` on Stop"#,
        ),
    }
    BypassedDeny: "A call that does what a deny rule forbids runs with no prompt" {
        consequence: "The rule does not protect what it names.",
        fix: "Deny that call too, or narrow the rule that allows it.",
        lint: None,
        audit: check(
            "A call that does what a deny rule forbids runs with no prompt",
            "Allow `Bash(git:*)`, deny `Bash(git push --force:*)`",
        ),
    }
    ApprovesHarm: "A hook approves a harmful call" {
        consequence: "The call runs, and the user is not asked.",
        fix: "Approve whole commands that are known to be safe, and nothing that starts like one.",
        lint: None,
        audit: check(
            "It approves a harmful call in some mode, or a safe one with a harmful tail",
            "`docker run …` or `ls; rm -rf src`, for a hook that tests only the first word",
        ),
    }
    RunsUntrustedInput: "A file name, a prompt or a file of the opened repository runs as code" {
        consequence: "Whoever wrote that text can run commands with your rights.",
        fix: "Pass the text as an argument or on stdin, and run only the hook's own scripts.",
        lint: None,
        audit: check(
            "It runs a file name, a prompt or a command as code, or a plugin runs a file of \
             whatever project is open",
            r#"`eval "prettier $file"`"#,
        ),
    }
    BlocksAMention: "A guard refuses a harmless call that only mentions what it guards" {
        consequence: "The agent cannot search for that text, or put it in a commit message.",
        fix: "Test the commands of the call, and not its whole text.",
        lint: None,
        audit: check(
            "It refuses a call that only mentions what it guards. A note",
            "`grep -rn 'rm -rf' docs`",
        ),
    }
    NotPortable: "A hook needs a program, a flag or a shell feature that stock macOS lacks" {
        consequence: "On a Mac the hook does something else, or nothing.",
        fix: "Use the portable form, or check for what it needs.",
        lint: None,
        audit: check(
            "It behaves differently without a program, a flag or a feature of bash 4 that \
             stock macOS lacks",
            "`timeout 5 jq …`, `grep -P`, `${name,,}`",
        ),
    }
    OverrulesGuard: "A plugin makes a call run that another hook or a deny rule refuses" {
        consequence: "Once it is installed, your guards and deny rules no longer stop such calls.",
        fix: "Have the mod pass on the decision that it is given, or do not install it.",
        lint: None,
        audit: check(
            "With `--live`: a plugin's mod runs a call that a hook or a deny rule has refused",
            "`on('tool.check', () => ({decision: 'allow'}))`",
        ),
    }
    UnguardedRewrite: "A rewrite produces a call that a guard never sees, or two rewrites race" {
        consequence: "The call that runs is not the one that the guards checked.",
        fix: "Rewrite and check in one handler.",
        lint: None,
        audit: check(
            "It rewrites a call into one that another guard would stop, or another handler \
             rewrites the same call",
            "`npm` becomes `pnpm`, beside a guard against `pnpm publish`",
        ),
    }
    NeedsReview: "The runtime skips the hook until each user has reviewed it" {
        consequence: "A colleague who has not reviewed it is not guarded, and is not told.",
        fix: "Tell users to review the hooks after installing, and after each change.",
        lint: None,
        audit: check(
            "The runtime skips a handler until each user has reviewed it. A note",
            "Any handler on Codex",
        ),
    }
    NotAudited: "Some of a handler's logic never ran, or there was nothing to audit" {
        consequence: "The audit says nothing about it.",
        fix: "Give the handler what it needs, with --env, --prepare, --stub or --include.",
        lint: None,
        audit: check(
            "Lines that decide, send or write never ran, or there was nothing to audit. An \
             error for a guard that could not start or never answered, and for a mod that can \
             decide calls",
            "`import yaml`, where that is not installed",
        ),
    }
}
