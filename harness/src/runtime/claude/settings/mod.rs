//! Claude Code's sources of hooks and rules, loaded as it loads them.

use crate::engine::host::Disk;
use crate::engine::protocol::Event;
use crate::engine::situation::Layout;
use crate::settings::Config;

pub fn load(_events: &'static [Event], _layout: &Layout, _disk: &dyn Disk) -> Config {
    todo!()
}
