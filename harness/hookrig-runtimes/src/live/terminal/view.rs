//! What a terminal shows of its CLI at the moment, and how long that has been so.

use std::time::{Duration, Instant};

use anyhow::anyhow;
use regex::Regex;

use super::{Controls, Indicator, Signal, TICK, Terminal};
use crate::live::GaveUp;
use hookrig_core::trace::End;

/// How much longer than asked a rest is waited for. A CLI that animates a spinner may never rest on a busy machine.
const REST_LIMIT: Duration = Duration::from_secs(5);

/// For how many ticks in a row a CLI has to be asleep at the end of a rest.
const QUIET_TICKS: usize = 3;

/// What a CLI says that it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Idle,
    Working,
    /// It is starting, or it shows a menu.
    Other,
}

/// A terminal, as its runtime's controls read it.
pub struct TerminalView {
    pub terminal: Box<dyn Terminal>,
    pub screen: String,
    pub activity: Activity,
    /// Whether the CLI has been working, however briefly, since this was last cleared.
    pub has_worked: bool,
    /// How many requests the CLI has made of its model.
    pub requests: usize,
    pub end: Option<End>,
    accepts_paste: bool,
    /// When the CLI last changed its activity or made a request, or the user got somewhere.
    last_progress: Instant,
    indicator: Indicator,
    idle: Regex,
    working: Regex,
    input: Regex,
    question: Regex,
    approval: Regex,
}

impl TerminalView {
    pub fn new(terminal: Box<dyn Terminal>, controls: &Controls) -> anyhow::Result<Self> {
        Ok(Self {
            terminal,
            screen: String::new(),
            activity: Activity::Other,
            has_worked: false,
            requests: 0,
            end: None,
            accepts_paste: false,
            last_progress: Instant::now(),
            indicator: controls.indicator,
            idle: Regex::new(controls.idle)?,
            working: Regex::new(controls.working)?,
            input: Regex::new(controls.input)?,
            question: Regex::new(controls.question)?,
            approval: Regex::new(controls.approval)?,
        })
    }

    pub async fn tick(&mut self) {
        let update = self.terminal.tick().await;
        for signal in update.signals {
            if let (Signal::Status(text), Indicator::Status)
            | (Signal::Title(text), Indicator::Title) = (signal, self.indicator)
            {
                self.read_activity(&text);
            }
        }
        if let Some(screen) = update.screen {
            if self.indicator == Indicator::Screen {
                self.read_activity(&screen);
            }
            self.screen = screen;
        }
        if update.requests > 0 {
            self.requests += update.requests;
            self.has_worked = true;
            self.note_progress();
        }
        self.accepts_paste = update.accepts_paste;
        self.end = update.end;
    }

    fn read_activity(&mut self, text: &str) {
        let activity = if self.working.is_match(text) {
            Activity::Working
        } else if self.idle.is_match(text) {
            Activity::Idle
        } else {
            Activity::Other
        };
        self.has_worked |= activity == Activity::Working;
        if std::mem::replace(&mut self.activity, activity) != activity {
            self.note_progress();
        }
    }

    pub fn takes_a_prompt(&self) -> bool {
        self.activity == Activity::Idle && self.accepts_paste && self.input.is_match(&self.screen)
    }

    /// Text in the conversation can look like a question, but then the CLI is idle or working.
    pub fn is_asking(&self) -> bool {
        self.activity == Activity::Other && self.question.is_match(&self.screen)
    }

    pub fn offers_approval(&self) -> bool {
        self.approval.is_match(&self.screen)
    }

    pub fn note_progress(&mut self) {
        self.last_progress = Instant::now();
    }

    /// Time that a busy machine has kept the CLI waiting does not count.
    pub fn is_stuck_for(&self, limit: Duration) -> bool {
        let waited = self.last_progress.elapsed();
        waited > limit && waited > limit + self.terminal.starved()
    }

    /// The error for a screen that the user does not know what to do with.
    pub fn unrecognized(&self, wanted: &str) -> anyhow::Error {
        anyhow!(
            "hookrig does not recognise this screen of the CLI, where it waited for {wanted}:\n{}\n\
             Use `--session headless`, or a version of the CLI that `hookrig conform` supports.",
            self.quoted()
        )
    }

    /// Fails if the CLI has ended.
    pub fn ensure_running(&self, before: &str) -> anyhow::Result<()> {
        let Some(end) = &self.end else { return Ok(()) };
        let text = format!(
            "the CLI ended before {before} ({end}). Its screen:\n{}",
            self.quoted()
        );
        Err(GaveUp::unless_killed(end, text))
    }

    fn quoted(&self) -> String {
        let lines = self.screen.lines().map(str::trim_end);
        let lines = lines.filter(|line| line.contains(char::is_alphanumeric));
        Vec::from_iter(lines.map(|line| format!("  | {line}"))).join("\n")
    }
}

/// A wait that counts only the time for which a CLI has had nothing to do. Unlike a pause or a still
/// screen, it cannot end while the CLI is waiting for a core with keys unread or a screen undrawn.
pub struct Rest {
    left: Duration,
    quiet_ticks: usize,
    deadline: Instant,
}

impl Rest {
    pub fn new(length: Duration) -> Self {
        Self {
            left: length,
            quiet_ticks: 0,
            deadline: Instant::now() + length + REST_LIMIT,
        }
    }

    /// Call it once for each tick.
    pub fn is_over(&mut self, view: &TerminalView) -> bool {
        if view.terminal.is_asleep() {
            self.left = self.left.saturating_sub(TICK);
            self.quiet_ticks += 1;
        } else {
            self.quiet_ticks = 0;
        }
        let has_rested = self.left.is_zero() && self.quiet_ticks >= QUIET_TICKS;
        has_rested || view.end.is_some() || Instant::now() > self.deadline
    }
}
