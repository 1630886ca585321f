//! The bounds on input, each set well above real use. A refusal names the one it met.

use std::time::Duration;

/// Bytes in one case file.
pub const CASE_FILE_BYTES: u64 = 64 << 20;
/// Bytes in one settings, plugin or front matter file.
pub const SETTINGS_FILE_BYTES: u64 = 16 << 20;
/// Levels of nesting in a case file or a settings file.
pub const NESTING: usize = 64;
/// Nodes that YAML aliases may expand to, in one case file.
pub const ALIAS_NODES: usize = 2_000_000;
/// Steps in one case, nested ones included.
pub const STEPS: usize = 100_000;
/// Bytes in a scripted shell command.
pub const COMMAND_BYTES: usize = 2 << 20;
/// Time for one regular expression to match one name.
pub const REGEX_TIME: Duration = Duration::from_secs(1);
/// Bytes kept of a hook's stdout, and of its stderr.
pub const OUTPUT_BYTES: usize = 16 << 20;
/// Bytes that a hook may print past that before it is stopped.
pub const FLOOD_BYTES: u64 = 8 << 30;
/// Bytes in one regular expression.
pub const REGEX_BYTES: usize = 16 << 10;
/// Bytes of a hook's stdout, and of its stderr, that a trace keeps for display.
pub const SHOWN_BYTES: usize = 64 << 10;
/// Operands, and bytes of their values, that a file of rules which is a program may work through.
pub const RULE_FILE_WORK: usize = 20_000_000;
/// Requests that a turn may go on for after its steps have run out.
pub const UNSCRIPTED_REQUESTS: usize = 100;

/// Time that a step's end waits for a background handler, in a case that says `strict: true` or expects effects.
pub const BACKGROUND_WAIT: Duration = Duration::from_secs(30);
/// Time that the end of any other strict case waits for its background handlers, to see whether they fail.
pub const BACKGROUND_WAIT_AT_END: Duration = Duration::from_secs(2);

/// Time for a real CLI to say its first word.
pub const LIVE_START: Duration = Duration::from_secs(20);

/// Time that it may stay silent after that.
pub const LIVE_SILENCE: Duration = Duration::from_secs(180);
/// Calls that hooks can ask for in a row, each after the last.
pub const TAIL_CALLS: usize = 16;

/// How soon a user may answer a permission prompt. A slower hook can lose the race to answer it.
pub const QUICKEST_USER: Duration = Duration::from_millis(1500);
