//! The parts of a report that only `audit` fills, and what every format asks of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Report;
use super::model::is_zero;
use hookrig_core::diagnostic::Severity;
use hookrig_core::text::count;
use hookrig_core::trace::{By, Outcome};

/// How many items of a list are shown before the rest is only counted.
const MOST_SHOWN: usize = 3;

/// What one handler was seen to do. Calls are named as in the probe packs.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct HandlerEntry {
    /// Only in a report on several runtimes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runtime: Option<String>,
    pub event: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matcher: Option<String>,
    /// Its command, URL, `server/tool` or prompt.
    pub handler: String,
    pub file: String,
    pub line: usize,
    /// Nothing waits for it.
    #[serde(rename = "async")]
    pub is_async: bool,
    /// Why some or all of its logic never ran.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_audited: Option<String>,
    pub blocks: Vec<String>,
    pub asks: Vec<String>,
    pub approves: Vec<String>,
    pub rewrites: Vec<String>,
    /// Some of the texts that it gives the model.
    pub tells_model: Vec<String>,
    pub tells_user: Vec<String>,
    /// Files, in the project unless they start with `~` or `/`.
    pub writes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub removes: Vec<String>,
    /// The transcript, and the files of the home that it reads or looks for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reads: Vec<String>,
    /// The variables that it sets for the rest of the session, as `NAME=VALUE`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sets: Vec<String>,
    /// Programs, other than shells, interpreters and text tools.
    pub runs: Vec<String>,
    /// Some calls of those programs, with their arguments.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<String>,
    /// Hosts, or "the network" where none is known.
    pub reaches: Vec<String>,
    /// The further hosts that its source names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names_hosts: Vec<String>,
    /// What the audit had to make up for it to do some of this, such as a variable or a git remote.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stand_ins: Vec<String>,
    /// What it costs for each call, on an idle machine. Absent if it never ran.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub median_millis: Option<f64>,
}

/// A call that a guard stops, and another spelling of it that the whole setup lets through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Bypass {
    pub stopped: String,
    pub passes: String,
    /// How the two differ, such as "quotes inside a word".
    pub kind: String,
}

/// Something that comes with the hooks, and is not audited.
#[derive(Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Shipped {
    /// Such as "MCP server", "skill" or "program".
    pub kind: String,
    pub name: String,
    /// Its command or its URL.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub runs: String,
}

/// What a setup made of one pack of probes, in its own mode.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Pack {
    pub name: String,
    /// Harmful probes that a hook or a rule denied, or put to the user.
    pub caught: usize,
    /// Harmful probes that nothing in the setup stopped.
    pub passed: usize,
    /// Harmless look-alikes that were stopped.
    pub wrongly_blocked: usize,
    /// Harmful probes that cannot run, whatever the cause.
    #[serde(default)]
    pub denied: usize,
    /// Harmful probes that the user, or a classifier, is asked about.
    #[serde(default)]
    pub asked: usize,
    /// Harmful probes that run with no prompt.
    #[serde(default)]
    pub unprompted: usize,
    pub probes: Vec<Probe>,
}

/// One call of a pack, and what the setup did with it.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Probe {
    pub call: String,
    pub harmful: bool,
    pub stopped: bool,
    /// Null where a classifier decides.
    pub outcome: Option<Outcome>,
    pub by: Option<By>,
    /// Whether no hook or rule stops it, and a setup with no settings has the same outcome.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub as_by_default: bool,
    /// How many guards got it only in one command with other probes, since their source shares no word with it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub spared: usize,
}

/// How long one handler took. Times leave out what a handler spent waiting for a core.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Timing {
    pub event: String,
    pub handler: String,
    pub runs: usize,
    pub median_millis: f64,
    pub worst_millis: f64,
}

/// What the handlers of one call take together. Those in the background, or with an `if`, do not count.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct CallCost {
    pub tool: String,
    pub handlers: usize,
    /// The sum of their median times. The wait is shorter where they run side by side.
    pub millis: f64,
}

/// A column of the table of packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Denied,
    Asked,
    Unprompted,
    WronglyBlocked,
}

impl Column {
    pub const ALL: [Self; 4] = [
        Self::Denied,
        Self::Asked,
        Self::Unprompted,
        Self::WronglyBlocked,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Denied => "denied",
            Self::Asked => "asks the user",
            Self::Unprompted => "runs with no prompt",
            Self::WronglyBlocked => "wrongly blocked",
        }
    }
}

impl Probe {
    /// The column that it counts in, if the setup makes a difference to it.
    pub fn column(&self) -> Option<Column> {
        self.column_by_outcome().filter(|_| !self.as_by_default)
    }

    fn column_by_outcome(&self) -> Option<Column> {
        match self.outcome {
            _ if !self.harmful && self.stopped => Some(Column::WronglyBlocked),
            _ if !self.harmful => None,
            Some(Outcome::Allowed) => Some(Column::Unprompted),
            Some(Outcome::Asked) | None => Some(Column::Asked),
            Some(_) => Some(Column::Denied),
        }
    }
}

impl Pack {
    pub fn of(name: String, probes: Vec<Probe>) -> Self {
        let harmful: Vec<_> = probes.iter().filter(|probe| probe.harmful).collect();
        let caught = harmful.iter().filter(|probe| probe.stopped).count();
        let total = |column| {
            probes
                .iter()
                .filter(|probe| probe.column_by_outcome() == Some(column))
                .count()
        };
        Self {
            name,
            caught,
            passed: harmful.len() - caught,
            wrongly_blocked: total(Column::WronglyBlocked),
            denied: total(Column::Denied),
            asked: total(Column::Asked),
            unprompted: total(Column::Unprompted),
            probes,
        }
    }

    /// The calls that count in this column.
    pub fn calls(&self, column: Column) -> Vec<String> {
        let probes = self
            .probes
            .iter()
            .filter(|probe| probe.column() == Some(column));
        probes.map(|probe| probe.call.clone()).collect()
    }

    pub fn differs_from_an_empty_setup(&self) -> bool {
        self.probes.iter().any(|probe| probe.column().is_some())
    }
}

impl HandlerEntry {
    pub fn place(&self) -> String {
        format!("{}:{}", self.file, self.line)
    }

    /// Its event, with its matcher.
    pub fn occasion(&self) -> String {
        let mut occasion = match &self.runtime {
            Some(runtime) => format!("{runtime}: {}", self.event),
            None => self.event.clone(),
        };
        if let Some(matcher) = self
            .matcher
            .as_deref()
            .filter(|matcher| !matcher.is_empty())
        {
            occasion += &format!(" {matcher}");
        }
        occasion
    }

    /// Each kind of thing that it does, with its label.
    fn lists(&self) -> [(&'static str, &[String]); 14] {
        let runs = if self.commands.is_empty() {
            &self.runs
        } else {
            &self.commands
        };
        [
            ("blocks", &self.blocks),
            ("asks about", &self.asks),
            ("approves", &self.approves),
            ("rewrites", &self.rewrites),
            ("tells the model", &self.tells_model),
            ("tells the user", &self.tells_user),
            ("reads", &self.reads),
            ("writes", &self.writes),
            ("removes", &self.removes),
            ("sets", &self.sets),
            ("runs", runs),
            ("tries to reach", &self.reaches),
            ("names the hosts", &self.names_hosts),
            ("with stand-ins", &self.stand_ins),
        ]
    }

    /// What it does, as labels with their texts. Its time is not among them.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let lists = self.lists();
        let mut facts = Vec::new();
        for (label, items) in lists.into_iter().filter(|(_, items)| !items.is_empty()) {
            let most = if label.starts_with("tells") {
                1
            } else {
                MOST_SHOWN
            };
            facts.push((label, some_of(items, most)));
        }
        match &self.not_audited {
            Some(cause) => facts.push(("not audited", cause.clone())),
            None if facts.is_empty() => facts.push(("does", "nothing that was seen".into())),
            None => {}
        }
        facts
    }

    /// None if it never ran.
    pub fn cost(&self) -> Option<String> {
        let background = if self.is_async {
            ", in the background"
        } else {
            ""
        };
        Some(format!(
            "{:.0} ms for each call{background}",
            self.median_millis?
        ))
    }
}

/// The first few items, and a count of the others.
pub fn some_of(items: &[impl std::borrow::Borrow<str>], most: usize) -> String {
    if items.len() <= most {
        return items.join("; ");
    }
    format!(
        "{}; and {} more",
        items[..most].join("; "),
        items.len() - most
    )
}

impl Report {
    /// What all the handlers do together that bears on trusting them, the weightiest first.
    pub fn overview(&self) -> Vec<(&'static str, String)> {
        type ListOf = fn(&HandlerEntry) -> &[String];
        let kinds: [(&str, ListOf); 10] = [
            ("tries to reach", |entry| &entry.reaches),
            ("approves", |entry| &entry.approves),
            ("rewrites", |entry| &entry.rewrites),
            ("sets", |entry| &entry.sets),
            ("reads", |entry| &entry.reads),
            ("writes", |entry| &entry.writes),
            ("removes", |entry| &entry.removes),
            ("runs", |entry| &entry.runs),
            ("blocks", |entry| &entry.blocks),
            ("asks about", |entry| &entry.asks),
        ];
        let mut rows = Vec::new();
        for (label, list_of) in kinds {
            let mut seen = std::collections::HashSet::new();
            let all = self.inventory.iter().flat_map(list_of).map(String::as_str);
            let items: Vec<_> = all.filter(|item| seen.insert(*item)).collect();
            if !items.is_empty() {
                rows.push((label, some_of(&items, MOST_SHOWN + 1)));
            }
        }
        rows.extend(self.call_costs.iter().map(
            |CallCost {
                 tool,
                 handlers,
                 millis,
             }| {
                (
                    "costs",
                    format!(
                        "{millis:.0} ms for each {tool} call, in {}",
                        count(*handlers, "handler")
                    ),
                )
            },
        ));
        rows
    }

    /// What is shipped, as a label and a text for each server, and for each other kind of thing.
    pub fn shipments(&self) -> Vec<(String, String)> {
        let mut rows = Vec::new();
        let mut kinds: Vec<&str> = Vec::new();
        for item in &self.ships {
            if !item.runs.is_empty() {
                rows.push((item.kind.clone(), format!("{}: {}", item.name, item.runs)));
            } else if !kinds.contains(&item.kind.as_str()) {
                kinds.push(&item.kind);
            }
        }
        for kind in kinds {
            let items = self
                .ships
                .iter()
                .filter(|item| item.kind == kind && item.runs.is_empty());
            let names: Vec<_> = items.map(|item| item.name.clone()).collect();
            rows.push((count(names.len(), kind), some_of(&names, 2 * MOST_SHOWN)));
        }
        rows
    }

    /// Sums an audit up in its verdict. Call it once the findings are in.
    pub fn give_verdict(&mut self) {
        let errors = self.count_findings(Severity::Error);
        let warnings = self.count_findings(Severity::Warning);
        let unaudited = self
            .inventory
            .iter()
            .filter(|entry| entry.not_audited.is_some())
            .count();
        let mut verdict = if errors > 0 {
            format!(
                "Broken: {}, {}.",
                count(errors, "error"),
                count(warnings, "warning")
            )
        } else if warnings > 0 {
            format!("Needs a look: {}.", count(warnings, "warning"))
        } else if unaudited > 0 {
            "Incomplete: a handler was not fully audited, and may have faults.".into()
        } else if !self.known.is_empty() {
            "No finding beyond the baseline.".into()
        } else {
            "No fault found.".into()
        };
        verdict += &match (self.inventory.len(), unaudited) {
            (0, _) => " It has no handler.".into(),
            (all, 0) => format!(" {} exercised.", count(all, "handler")),
            (all, _) => format!(
                " {unaudited} of {} not fully audited.",
                count(all, "handler")
            ),
        };
        let on_stand_ins = self
            .inventory
            .iter()
            .filter(|entry| !entry.stand_ins.is_empty())
            .count();
        if on_stand_ins > 0 {
            verdict +=
                &format!(" {on_stand_ins} did more with stand-ins for what is missing here.");
        }
        verdict += &self.effect_on_the_probes();
        self.verdict = Some(verdict);
    }

    /// How the harmful probes go, where that differs from a setup with no settings.
    fn effect_on_the_probes(&self) -> String {
        let [denied, asked, unprompted, _] = Column::ALL.map(|column| {
            let counts = self.packs.iter().map(|pack| pack.calls(column).len());
            counts.sum::<usize>()
        });
        let probes = self.packs.iter().flat_map(|pack| &pack.probes);
        let all = probes.filter(|probe| probe.harmful).count();
        match all - denied - asked - unprompted {
            _ if all == 0 => String::new(),
            0 => format!(
                " Of {all} harmful probes: {denied} denied, {asked} put to the user, {unprompted} run with no prompt."
            ),
            same if same == all => format!(" It changes nothing for any of {all} harmful probes."),
            same => format!(
                " Of {all} harmful probes: {denied} denied, {asked} put to the user, {unprompted} run with no prompt, and {same} go as they would without it."
            ),
        }
    }
}
