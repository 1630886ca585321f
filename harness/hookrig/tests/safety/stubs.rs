//! No hook gets past a stub to the real program.

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::{Value, json};

use super::{Means, link, write_suite};
use crate::support::{Ran, TestDir};

/// Plays one Stop hook where `send` is a real program on `PATH`, in the directory `$BIN`.
fn run(means: Means, mut suite: Value, hook: &str, expect: &Value) -> Ran {
    let dir = TestDir::new();
    dir.write("../home/tool/bin/send", "#!/bin/sh\n: > sent\n");
    link(&dir, "../home/tool/bin/linked", "send");
    let bin = dir.home().join("tool/bin");
    suite["env"] = json!({"BIN": bin});
    suite["hook"] = json!({"event": "Stop", "command": hook});
    suite["steps"] = json!([{"say": "x", "expect": expect}]);
    write_suite(&dir, suite, 1);
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    Ran::of(means.command(&dir, &["run"]).env("PATH", path))
}

#[rstest]
#[needs(namespaces)]
#[case::standard(Means::Standard)]
#[needs(namespaces)]
#[case::strict(Means::Namespaces)]
#[needs(bubblewrap)]
#[case::bubblewrap(Means::StandardBubblewrap)]
fn every_way_to_the_program_leads_to_the_stub(#[case] means: Means) {
    let hook = "$BIN/send a; PATH=$BIN:$PATH send b; env -i $BIN/send c";
    let expect = json!({"called": {"send": ["a", "b", "c"]}, "check": "[ ! -e sent ]"});
    run(means, json!({"stubs": {"send": {}}}), hook, &expect).exits(0);
}

#[rstest]
#[case::a_file("send")]
#[case::a_link("linked")]
#[needs(namespaces)]
fn setup_check_and_the_stub_itself_reach_the_real_program(#[case] name: &str) {
    let stub = format!("#!/bin/sh\nexec $BIN/{name}\n");
    let use_it = format!("{name} && rm sent");
    let suite = json!({"stubs": {name: stub}, "setup": use_it});
    let expect = json!({"called": {name: ["a"]}, "check": format!("rm sent && {use_it}")});
    run(Means::Standard, suite, &format!("$BIN/{name} a"), &expect).exits(0);
}

#[rstest]
#[needs(landlock)]
#[case::landlock(Means::StandardLandlock)]
#[hookrig_test_macros::needs(linux)]
#[case::nothing(Means::Nothing)]
fn where_the_program_cannot_be_replaced_called_is_unknown(#[case] means: Means) {
    let expect = json!({"called": {"send": []}});
    run(
        means,
        json!({"stubs": {"send": {}}}),
        "$BIN/send a; :",
        &expect,
    )
    .exits(1)
    .says("send, which has a stub");
}
