//! What is known of common programs by their names.

use hookrig_core::text::is_listed;

/// Programs that run a script.
const INTERPRETERS: &str =
    "sh bash dash zsh env python python3 node bun deno tsx ts-node uv perl ruby php pwsh";

/// The shell's own words, and the programs that only shape text or handle files.
const PLUMBING: &str = "[ [[ alias awk base64 basename break case cat cd chmod cksum command comm \
    continue cp cut date declare diff dirname du echo egrep eval exec exit export expr false fgrep \
    file find fmt fold for getopts grep head hostname id if jq ln local ls mapfile md5sum mkdir mktemp mv \
    nl nohup od paste printf pwd read readarray readlink readonly realpath return rev rm rmdir sed seq set \
    sha1sum sha256sum shasum shift shopt sleep sort source stat tac tail tee test time timeout touch \
    tr trap true type typeset umask uname uniq unset until wait wc which while whoami xargs yq";

/// Formatters, checkers and notifiers that hooks often run. Without a trace, stubs are tried for these.
pub const OFTEN_RUN: &str = "afplay biome black cargo curl eslint gh gofmt goimports mypy notify-send \
    npx osascript paplay pnpm prettier pytest rubocop ruff rustfmt shellcheck shfmt \
    terminal-notifier tsc wget yarn";

pub fn is_an_interpreter(name: &str) -> bool {
    is_listed(INTERPRETERS, name) || name.starts_with("python3.")
}

/// Whether nobody needs to be told that a hook runs this. What it does to files is told separately.
pub fn is_plumbing(name: &str) -> bool {
    is_an_interpreter(name) || is_listed(PLUMBING, name)
}
