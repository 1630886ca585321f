//! A case's supervisor from its start to its end, and the sandbox that it may hand on to the next case.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::launcher::{Farewell, SupervisorHandle};
use crate::sandbox::monitor::StubbedPrograms;
use crate::sandbox::{Confinement, Lease, Restrictions, SandboxEntry};
use crate::scratch_area::ScratchArea;

/// All that a host is set up for. None of it can be changed afterwards.
#[derive(Clone, PartialEq)]
pub struct HostSetup {
    pub confinement: Option<Confinement>,
    pub stubbed: StubbedPrograms,
    /// As `Restrictions::traces`.
    pub traces: Option<PathBuf>,
}

struct Host {
    handle: SupervisorHandle,
    setup: HostSetup,
}

/// A sandbox in which no case has left a process or a file.
pub struct IdleSandbox {
    host: Host,
    lease: Lease,
}

enum State {
    /// A case that starts no process needs no supervisor.
    NotStarted(Option<IdleSandbox>),
    Started(Host),
    /// With the host, if that waits for another case.
    Ended(Option<Host>),
}

/// The supervisor and the lease of one case.
pub struct Supervision {
    area: Arc<ScratchArea>,
    state: State,
    pub lease: Lease,
    /// How many jobs the supervisor has been sent, and after how many it last reported that nothing is left.
    job_count: usize,
    clean_after: Option<usize>,
    /// Whether every process that has been started is known to be dead, once the case has ended.
    pub has_left_no_process: bool,
}

impl HostSetup {
    /// Only Linux hands a supervisor the daemons that its case leaves. Stubs and traces name one case's files.
    fn serves_many(&self) -> bool {
        let confinement = self.confinement.as_ref();
        cfg!(target_os = "linux")
            && confinement.is_none_or(Confinement::can_serve_many)
            && self.stubbed.names.is_empty()
            && self.traces.is_none()
    }
}

impl Supervision {
    pub fn new(area: &Arc<ScratchArea>) -> Self {
        Self {
            area: area.clone(),
            state: State::NotStarted(None),
            lease: Lease::new(area),
            job_count: 0,
            clean_after: None,
            has_left_no_process: true,
        }
    }

    /// Offers the sandbox of the case before, in the same slot and with the same mounts.
    pub fn offer(&mut self, sandbox: IdleSandbox) {
        if let State::NotStarted(offered) = &mut self.state {
            *offered = Some(sandbox);
        }
    }

    pub fn count_job(&mut self) {
        self.job_count += 1;
    }

    /// Takes the `clean_after` of a report.
    pub fn note_report(&mut self, clean_after: Option<usize>) {
        self.clean_after = self.clean_after.max(clean_after);
    }

    pub fn running(&self) -> Option<&SupervisorHandle> {
        match &self.state {
            State::Started(host) => Some(&host.handle),
            State::NotStarted(_) | State::Ended(_) => None,
        }
    }

    /// A sandbox cannot be changed once entered, so a new confinement takes a new supervisor.
    pub fn supervisor(
        &mut self,
        confinement: Option<&Confinement>,
        setup: impl FnOnce() -> HostSetup,
    ) -> io::Result<&SupervisorHandle> {
        match &mut self.state {
            State::Started(host) if host.setup.confinement.as_ref() == confinement => {}
            State::Started(_) => {
                self.end();
                // The old host goes first, so that a failure to start leaves none.
                self.state = State::Ended(None);
                self.state = State::Started(self.start(setup())?);
            }
            State::NotStarted(offered) => {
                let setup = setup();
                let host = match offered.take().filter(|idle| idle.host.setup == setup) {
                    Some(idle) => {
                        self.lease = idle.lease;
                        idle.host
                    }
                    None => self.start(setup)?,
                };
                self.state = State::Started(host);
            }
            State::Ended(_) => {}
        }
        self.running()
            .ok_or_else(|| io::Error::other("its case has ended"))
    }

    fn start(&mut self, setup: HostSetup) -> io::Result<Host> {
        let mut restrictions = Restrictions {
            limits: None,
            stubbed: setup.stubbed.clone(),
            traces: setup.traces.clone(),
            serves_many: setup.serves_many(),
        };
        let (mut entry, mut network) = (SandboxEntry::Direct, None);
        if let Some(confinement) = &setup.confinement {
            self.lease.complete(confinement)?;
            (entry, restrictions.limits) = confinement.entry(&self.lease)?;
            network = self.lease.network_for(confinement);
        }
        let launcher = &self.area.launcher;
        let handle = launcher.supervisor(entry, network, &restrictions)?;
        Ok(Host { handle, setup })
    }

    /// Ends the supervisor, if there is one. Returns what it said, if it failed.
    pub fn end(&mut self) -> Option<String> {
        let host = match std::mem::replace(&mut self.state, State::Ended(None)) {
            State::Started(host) => host,
            State::NotStarted(None) => return None,
            State::NotStarted(Some(unused)) => {
                self.lease = unused.lease;
                self.state = State::Ended(Some(unused.host));
                return None;
            }
            ended @ State::Ended(_) => {
                self.state = ended;
                return None;
            }
        };
        // Counts go on across supervisors, so only a case's first can be ended in this way.
        let farewell = match self.clean_after.take() == Some(self.job_count) {
            true => host.handle.end_clean(),
            false => host.handle.end(),
        };
        self.has_left_no_process &= matches!(farewell, Ok(Farewell::Clean | Farewell::Changed));
        self.lease.is_tainted |= farewell.is_err();
        if farewell == Ok(Farewell::Clean) {
            self.state = State::Ended(Some(host));
        }
        farewell.err()
    }

    /// Ends the case and gives up its lease. Returns the sandbox, if the case has left nothing in it.
    pub fn release(&mut self) -> Option<IdleSandbox> {
        self.end();
        let lease = std::mem::replace(&mut self.lease, Lease::new(&self.area));
        match std::mem::replace(&mut self.state, State::Ended(None)) {
            State::Ended(Some(host)) if !lease.is_tainted && lease.changed().is_empty() => {
                Some(IdleSandbox { host, lease })
            }
            _ => None,
        }
    }
}

impl Drop for Supervision {
    /// No process may be left when the lease goes back to the pool.
    fn drop(&mut self) {
        self.end();
    }
}
