//! The command-line flags that affect permissions: a case's `args` (gemini.flags).

use serde_json::{Value, json};

/// Each flag, and the keys of the setting that it stands for.
const FLAGS: [(&str, &[&str]); 4] = [
    ("--allowed-tools", &["tools", "allowed"]),
    ("--policy", &["policyPaths"]),
    ("--admin-policy", &["adminPolicyPaths"]),
    ("--include-directories", &["context", "includeDirectories"]),
];

/// Converts the flags to settings. Each flag takes a list with commas, and may repeat.
pub fn as_settings(args: &[String]) -> Result<Value, String> {
    let mut settings = json!({});
    let mut args = args.iter().map(String::as_str);
    while let Some(arg) = args.next() {
        let (flag, value) = match arg.split_once('=') {
            Some((flag, value)) => (flag, Some(value)),
            None => (arg, args.next()),
        };
        let Some((_, keys)) = FLAGS.iter().find(|(known, _)| *known == flag) else {
            let known = FLAGS.map(|(known, _)| known).join(", ");
            return Err(format!("{flag} is not simulated. These flags are: {known}"));
        };
        let value = value.ok_or(format!("{flag} needs a value"))?;
        let items: Value = value.split(',').map(str::trim).collect();
        let setting = keys.iter().rfold(items, |inner, key| json!({*key: inner}));
        hookrig_core::settings::merge(&mut settings, &setting);
    }
    Ok(settings)
}
