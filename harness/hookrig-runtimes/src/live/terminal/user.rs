//! The person at the terminal: typing each prompt, and answering dialogs and permission prompts.

use std::time::Duration;

use super::Controls;
use super::shown::ScreenReader;
use super::view::{Activity, Rest, TerminalView};
use crate::live::LiveCase;
use hookrig_core::limits::{LIVE_SILENCE, LIVE_START, UNSCRIPTED_REQUESTS};
use hookrig_core::step::flattened;
use hookrig_core::trace::Outcome;

const ENTER: &str = "\r";
const ESCAPE: &str = "\x1b";
const DOWN: &str = "\x1b[B";
const DELETE_LINE: &str = "\x15";
/// Ctrl-D, which two of the CLIs want twice. Unlike Ctrl-C, it cannot kill the hooks of the session's end.
const QUIT: &str = "\x04\x04";

/// The rest after which a CLI has drawn all that it was about to, and started the hooks that it was about to.
const SHORT_REST: Duration = Duration::from_millis(120);

/// The rest after which a CLI is not going to react.
const LONG_REST: Duration = Duration::from_secs(1);

/// How many long rests a CLI gets to quit in, before it is killed.
const QUIT_ATTEMPTS: usize = 10;

/// Plays the user's part of a case in a CLI's terminal.
pub struct TerminalUser<'a> {
    case: &'a LiveCase<'a>,
    controls: &'static Controls,
    view: TerminalView,
    /// Present in a case that expects `user_sees`.
    reader: Option<ScreenReader>,
    /// How many requests have been let through to the model.
    released: usize,
}

impl<'a> TerminalUser<'a> {
    /// Starts the CLI, and returns once it takes a prompt.
    pub async fn start(
        case: &'a LiveCase<'a>,
        controls: &'static Controls,
        arguments: Vec<String>,
        env: &[(&str, &str)],
    ) -> anyhow::Result<Self> {
        let mut expects = flattened(case.steps)
            .into_iter()
            .flat_map(|step| &step.expect);
        let reads_the_screen = expects.any(|expect| expect.user_sees.is_some());
        let reader = reads_the_screen.then(|| ScreenReader::new(controls.transient));
        let terminal = case.machine.open_terminal(arguments, env)?;
        let mut user = Self {
            case,
            controls,
            view: TerminalView::new(terminal, controls)?,
            reader: reader.transpose()?,
            released: 0,
        };
        user.reach_the_prompt().await?;
        Ok(user)
    }

    /// Plays every turn, and quits.
    pub async fn play(mut self) -> anyhow::Result<()> {
        while let Some(prompt) = self.case.next_prompt() {
            self.view.ensure_running("its next prompt")?;
            self.play_turn(&prompt).await?;
        }
        for _ in 0..QUIT_ATTEMPTS {
            if self.view.end.is_none() {
                self.view.terminal.press(QUIT);
                self.rest(LONG_REST).await;
            }
        }
        Ok(())
    }

    async fn reach_the_prompt(&mut self) -> anyhow::Result<()> {
        let dialogs = self.controls.dialogs;
        let dialog = |view: &TerminalView| dialogs.iter().find(|dialog| dialog.is_on(&view.screen));
        loop {
            self.watch().await;
            if dialog(&self.view).is_some() || self.view.takes_a_prompt() {
                self.rest(SHORT_REST).await;
            }
            self.view.ensure_running("it took a prompt")?;
            if let Some(dialog) = dialog(&self.view) {
                let is_chosen = dialog.is_chosen(&self.view.screen);
                if self.press(if is_chosen { ENTER } else { DOWN }).await && is_chosen {
                    self.view.note_progress();
                }
            } else if self.view.takes_a_prompt() {
                return Ok(());
            }
            if self.view.is_stuck_for(LIVE_START) {
                return Err(self.view.unrecognized("the first prompt"));
            }
        }
    }

    async fn play_turn(&mut self, prompt: &str) -> anyhow::Result<()> {
        let requests_before = self.view.requests;
        self.submit(prompt).await;
        // The CLI can deal with these at once, and never say that it is working.
        let is_command = prompt.starts_with(['/', '!']) || prompt.trim().is_empty();
        while !self.has_turn_ended(is_command).await {
            self.view.ensure_running("the end of a turn")?;
            if self.view.is_asking() {
                self.answer().await?;
            }
            let is_working = self.view.activity == Activity::Working;
            if self
                .view
                .is_stuck_for(if is_working { LIVE_SILENCE } else { LIVE_START })
            {
                return Err(self.view.unrecognized("the end of a turn"));
            }
        }
        self.read_screen();
        if self.view.requests == requests_before {
            // A prompt that a hook has refused is put back in the input field. Each line takes two keys.
            let rows = prompt.lines().count() + prompt.len() / 100;
            self.view.terminal.press(&DELETE_LINE.repeat(2 * rows));
            self.rest(SHORT_REST).await;
        }
        Ok(())
    }

    async fn submit(&mut self, prompt: &str) {
        // Only a typed `!` starts a shell command. Pasted text keeps its line breaks.
        let (typed, pasted) = prompt.split_at(prompt.starts_with('!').into());
        if !typed.is_empty() {
            self.press(typed).await;
        }
        // An escape in the text could end the paste, and have the rest taken for keys.
        let pasted = pasted.replace(ESCAPE, "");
        self.press(&format!("\x1b[200~{pasted}\x1b[201~")).await;
        self.rest(Duration::ZERO).await;
        self.view.has_worked = false;
        self.view.note_progress();
        self.view.terminal.press(ENTER);
    }

    /// A turn has ended once the CLI has worked, says that it is idle, and rests without another request.
    async fn has_turn_ended(&mut self, is_command: bool) -> bool {
        self.watch().await;
        if self.view.end.is_some() {
            return is_command;
        }
        if self.view.activity != Activity::Idle || !(self.view.has_worked || is_command) {
            return false;
        }
        // With a call unanswered, the CLI may only be between the call's end and its next request.
        let is_clear = self.view.has_worked && self.case.director.lock().open_calls().is_empty();
        let requests = self.view.requests;
        let is_idle =
            |view: &TerminalView| view.activity == Activity::Idle && view.requests == requests;
        self.rest_while(if is_clear { SHORT_REST } else { LONG_REST }, is_idle)
            .await
    }

    async fn answer(&mut self) -> anyhow::Result<()> {
        // The question may be an old one that is still drawn, or a hook may answer it first.
        let thinking = (self.controls.thinking)(self.case.config).max(SHORT_REST);
        let requests = self.view.requests;
        if !self
            .rest_while(thinking, |view| {
                view.is_asking() && view.requests == requests
            })
            .await
        {
            return Ok(());
        }
        self.read_screen();
        let asked = self
            .case
            .director
            .lock()
            .call_asked_about(&self.view.screen);
        let Some(id) = asked else {
            return Err(self
                .view
                .unrecognized("a question about one of the case's calls"));
        };
        let approves = self.case.director.lock().approves(&id);
        if approves && !self.view.offers_approval() {
            return Err(self.view.unrecognized("a way to approve the call"));
        }
        if self.press(if approves { ENTER } else { ESCAPE }).await {
            self.view.note_progress();
            if !approves {
                self.case
                    .director
                    .lock()
                    .conclude(&id, Outcome::Asked, None);
            }
        }
        Ok(())
    }

    /// Returns whether the screen changed. A CLI ignores keys just after it has shown a menu.
    async fn press(&mut self, keys: &str) -> bool {
        // A spinner or a blinking dot is no reaction, but a cursor that moves is.
        let essence = |screen: &str| {
            screen.replace(|c: char| !c.is_alphanumeric() && !"❯›!/".contains(c), "")
        };
        let before = essence(&self.view.screen);
        self.view.terminal.press(keys);
        !self
            .rest_while(LONG_REST, |view| essence(&view.screen) == before)
            .await
    }

    async fn rest(&mut self, length: Duration) {
        self.rest_while(length, |_| true).await;
    }

    /// Lets the CLI rest. Returns false as soon as the condition does.
    async fn rest_while(
        &mut self,
        length: Duration,
        condition: impl Fn(&TerminalView) -> bool,
    ) -> bool {
        let mut rest = Rest::new(length);
        loop {
            self.watch().await;
            if !condition(&self.view) {
                return false;
            }
            if rest.is_over(&self.view) {
                return true;
            }
        }
    }

    /// Watches the terminal for one tick, and lets the CLI's requests through.
    async fn watch(&mut self) {
        self.view.tick().await;
        if self.released == self.view.requests {
            return;
        }
        // The request closes a step, so what the CLI has yet to draw or start for that step comes first.
        if self.reader.is_some() || self.case.has_late_handlers {
            let mut rest = Rest::new(SHORT_REST);
            while !rest.is_over(&self.view) {
                self.view.tick().await;
            }
            self.read_screen();
        }
        self.released = self.view.requests;
        self.view.terminal.release_requests();
        // Some CLIs let a hook refuse the end of a turn for ever.
        if self.case.director.lock().unscripted_replies() == UNSCRIPTED_REQUESTS {
            self.view.terminal.press(ESCAPE);
        }
    }

    fn read_screen(&mut self) {
        if let Some(reader) = &mut self.reader {
            let text = reader.new_text(&self.view.screen);
            self.case.director.lock().show(text.as_deref());
        }
    }
}
