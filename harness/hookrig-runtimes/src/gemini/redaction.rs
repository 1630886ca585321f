//! Which of the CLI's variables are kept from a hook (gemini.redaction).

use std::sync::LazyLock;

use regex::Regex;

use super::options;
use super::variables::Variables;
use hookrig_core::settings::Config;
use hookrig_core::text::is_listed;

const SETTINGS: [&str; 2] = ["security", "environmentVariableRedaction"];

/// The variables that are kept by default: the system's own, and those that Google's GitHub
/// workflows pass.
const ALWAYS_KEPT: &str = "PATH HOME LANG SHELL TMPDIR TEMP TMP USER LOGNAME TERM COLORTERM \
    ADDITIONAL_CONTEXT AVAILABLE_LABELS BRANCH_NAME DESCRIPTION EVENT_NAME GITHUB_ENV \
    IS_PULL_REQUEST ISSUES_TO_TRIAGE ISSUE_BODY ISSUE_NUMBER ISSUE_TITLE PULL_REQUEST_NUMBER \
    REPOSITORY TITLE TRIGGERING_ACTOR";

const SECRET_NAMES: &str = "CLIENT_ID DB_URI CONNECTION_STRING AWS_DEFAULT_REGION AZURE_CLIENT_ID \
    AZURE_TENANT_ID SLACK_WEBHOOK_URL TWILIO_ACCOUNT_SID DATABASE_URL GOOGLE_CLOUD_PROJECT \
    GOOGLE_CLOUD_ACCOUNT FIREBASE_PROJECT_ID";

/// The words that mark a name as secret. They count anywhere in it, so `MONKEY` is a secret.
const SECRET_WORDS: &str = "TOKEN SECRET PASSWORD PASSWD KEY AUTH CREDENTIAL CREDS PRIVATE CERT";

/// The patterns of secret values: a key or a certificate, a URL with a password, and the tokens of
/// GitHub, Google, AWS, JWT, Stripe and Slack.
const SECRET_VALUES: [&str; 8] = [
    "-----BEGIN (CERTIFICATE|(RSA|OPENSSH|EC|PGP) PRIVATE KEY)-----",
    r"(https?|ftp|smtp)://[^:\s]+:[^@\s]+@",
    "(gh[pousr]|github_pat)_[[:word:]]{36}",
    "AIzaSy[[:word:]-]{33}",
    "AKIA[[:alnum:]]{16}",
    r"eyJ[[:word:]-]*\.[[:word:]-]*\.",
    "[sr]k_(live|test)_[[:alnum:]]{24}",
    "xox[abpr]-[[:alnum:]-]",
];

/// The names of the variables that a hook does not get.
pub fn redacted(variables: &Variables, config: &Config) -> Vec<String> {
    let is_on_github = variables
        .get("GITHUB_SHA")
        .is_some_and(|sha| !sha.is_empty())
        || variables
            .get("SURFACE")
            .is_some_and(|name| name == "Github");
    if !is_on_github && !options::is_on(config, &[SETTINGS[0], SETTINGS[1], "enabled"]) {
        return Vec::new();
    }
    let mut names = Vec::new();
    for (name, value) in variables {
        if is_redacted(&name.to_uppercase(), value, is_on_github, config) {
            names.push(name.clone());
        }
    }
    names
}

fn is_redacted(name: &str, value: &str, is_on_github: bool, config: &Config) -> bool {
    if name.starts_with("GEMINI_CLI_") {
        return false;
    }
    if looks_secret(value) {
        return true;
    }
    if name.starts_with("GIT_CONFIG_") || is_in_list("allowed", name, config) {
        return false;
    }
    if is_in_list("blocked", name, config) {
        return true;
    }
    if is_listed(ALWAYS_KEPT, name) {
        return false;
    }
    is_on_github
        || is_listed(SECRET_NAMES, name)
        || SECRET_WORDS.split(' ').any(|word| name.contains(word))
}

fn is_in_list(list: &str, name: &str, config: &Config) -> bool {
    let names = options::list(config, &[SETTINGS[0], SETTINGS[1], list]).unwrap_or_default();
    names.iter().any(|listed| listed.eq_ignore_ascii_case(name))
}

fn looks_secret(value: &str) -> bool {
    static SECRET: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!("(?i){}", SECRET_VALUES.join("|"))).expect("it is valid")
    });
    SECRET.is_match(value)
}
