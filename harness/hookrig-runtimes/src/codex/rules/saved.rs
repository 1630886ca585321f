//! The approvals that Codex has saved in the user's `default.rules`.

use std::path::Path;

use hookrig_core::engine::host::Disk;

/// The prefixes that would approve any code at all.
const TOO_BROAD: &str = "/bin/bash,/bin/bash -c,/bin/bash -lc,/bin/sh,/bin/sh -c,/bin/sh -lc,/bin/zsh,\
    /bin/zsh -c,/bin/zsh -lc,Rscript,bash,bash -c,bash -lc,bun,bun -e,bun run,dash,dash -c,deno,deno eval,\
    env,fish,fish -c,git,julia,julia -e,ksh,ksh -c,lua,lua -e,node,node -e,nodejs,npm run,osascript,perl,\
    perl -e,php,php -r,pnpm run,pwsh,pwsh -c,py,py -3,pypy,pypy3,python,python -,python -c,python3,\
    python3 -,python3 -c,pythonw,pyw,rm,ruby,ruby -e,sh,sh -c,sh -lc,sudo,yarn run,zsh,zsh -c,zsh -lc";

/// Blanks out the saved approvals that are too broad, so that the other lines keep their numbers.
/// Observed: on its first start in a home, Codex deletes these and leaves a marker file.
pub fn without_broad_approvals(file: &Path, text: String, disk: &dyn Disk) -> String {
    let home = file.ancestors().nth(2).unwrap_or(file);
    if !file.ends_with("rules/default.rules")
        || disk.kind(&home.join(".sandbox_migration")).is_some()
    {
        return text;
    }
    let lines = text.split_inclusive('\n');
    lines
        .map(|line| if is_too_broad(line) { "\n" } else { line })
        .collect()
}

/// Whether a line approves too much. Only the exact form that Codex writes counts.
fn is_too_broad(line: &str) -> bool {
    let pattern = line.trim_end().strip_prefix("prefix_rule(pattern=");
    let pattern = pattern.and_then(|rest| rest.strip_suffix(r#", decision="allow")"#));
    let words = pattern.and_then(|pattern| serde_json::from_str::<Vec<String>>(pattern).ok());
    words.is_some_and(|words| {
        TOO_BROAD
            .split(',')
            .any(|prefix| prefix.split(' ').eq(&words))
    })
}
