//! Running tasks side by side: as many as keep the cores busy, and no more.

use std::collections::BTreeMap;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::timeout;

use hookrig_exec::process;
use std::sync::LazyLock;

/// How long nothing may finish before the cores are checked for idleness.
const TICK: Duration = Duration::from_millis(10);
/// A check reads much of `/proc`. So each that finds the cores busy doubles that time, up to this.
const LONGEST_TICK: Duration = Duration::from_millis(160);
/// Where idleness cannot be measured, the cores always seem idle.
const MOST_PER_CORE: usize = if cfg!(target_os = "linux") { 32 } else { 4 };

pub fn cores() -> usize {
    // Finding it out reads several files.
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    *CORES
}

/// With `jobs` exactly that many run at once. Without, more are started while hooks only wait.
pub async fn in_order<T: Send + 'static>(
    tasks: impl Iterator<Item = impl Future<Output = T> + Send + 'static>,
    jobs: Option<usize>,
    mut each: impl FnMut(T) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let cores = cores();
    // Each case keeps files open.
    let jobs = jobs.map(|jobs| jobs.min(process::capacity()));
    let least = jobs.unwrap_or(cores + cores.div_ceil(2));
    let most = jobs.unwrap_or((MOST_PER_CORE * cores).min(process::capacity()).max(least));
    let mut tasks = tasks.enumerate();
    let mut running = JoinSet::new();
    let mut finished = BTreeMap::new();
    let mut next = 0;
    let mut wanted = least;
    let mut tick = TICK;
    loop {
        for (index, task) in tasks.by_ref().take(wanted.saturating_sub(running.len())) {
            running.spawn(async move { (index, task.await) });
        }
        wanted = match timeout(tick, running.join_next()).await {
            Ok(None) => return Ok(()),
            Ok(Some(done)) => {
                finished.extend([done?]);
                while let Some(result) = finished.remove(&next) {
                    each(result)?;
                    next += 1;
                }
                least
            }
            Err(_) if running.len() >= wanted && running.len() < most => {
                let idle = cores.saturating_sub(process::tree::busy());
                tick = if idle == 0 {
                    LONGEST_TICK.min(2 * tick)
                } else {
                    TICK
                };
                (running.len() + 2 * idle).min(most)
            }
            Err(_) => wanted,
        };
    }
}
