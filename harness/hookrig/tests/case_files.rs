//! Case files as people save them, and broken ones.

use rstest::rstest;

use crate::support::{TestDir, one_call};

fn clean() -> String {
    one_call("exit 2", "outcome: denied")
}

#[rstest]
#[case::crlf(clean().replace('\n', "\r\n"))]
#[case::byte_order_mark(format!("\u{feff}{}", clean()))]
#[case::document_start(format!("---\n{}", clean()))]
#[case::unquoted_no("cases: [{name: a, steps: [{prompt: no, expect: {model_sees: {contains: [no]}}}]}]".into())]
#[case::unquoted_true("hook: {command: true}\ncases: [{name: a, steps: [{tool: Bash, input: {command: ls}, expect: {fired: ['true']}}]}]".into())]
#[case::anchors("cases:\n- &base\n  name: a\n  steps: [{say: hi, expect: {outcome: allowed}}]\n- <<: *base\n  name: b\n".into())]
fn it_works_like_a_clean_one(#[case] text: String) {
    TestDir::new()
        .write("déjà vu/my hooks.case.yaml", &text)
        .hookrig(&["run"])
        .exits(0)
        .says(" 0 failed");
}

#[rstest]
#[case::unknown_key(clean().replace("outcome", "outocme"), "a.case.yaml:7: unknown key `outocme`. Did you mean `outcome`?")]
#[case::unknown_value(clean().replace("denied", "deneid"), "Did you mean `denied`?")]
#[case::unknown_event("cases: [{name: a, steps: [{event: PreCompat}]}]".into(), "Did you mean `PreCompact`?")]
#[case::unknown_mode(format!("mode: acceptedits\n{}", clean()), "Did you mean `acceptEdits`?")]
#[case::no_break_space(clean().replace("hook: ", "hook:\u{a0}"), "no-break space")]
#[case::no_break_indent(clean().replace("    expect", "\u{a0}\u{a0}\u{a0}\u{a0}expect"), "no-break space")]
#[case::code_fence(format!("```yaml\n{}```\n", clean()), "Markdown code fence")]
#[case::not_yaml("cases: [\n".into(), "a.case.yaml:")]
#[case::repeated_name("cases: [{name: a, steps: [{say: x}]}, {name: a, steps: [{say: x}]}]".into(), "already named")]
#[case::two_actions("cases: [{name: a, steps: [{say: x, prompt: y}]}]".into(), "exactly one of")]
#[case::boolean_command(clean().replace("command: ls", "command: true"), "is a boolean")]
#[case::escaping_path(format!("files: {{../../x: y}}\n{}", clean()), "leads out of the scratch directories")]
#[case::missing_project(format!("project: nowhere\n{}", clean()), "`project` names nowhere")]
#[case::deep(format!("settings: {}{}", "{a: ".repeat(500), "}".repeat(500)), "limit of 64 levels")]
#[case::long_command(clean().replace("command: ls", &format!("command: {}", "a".repeat(3 << 20))), "limit of 2 MiB")]
fn a_broken_one_names_its_cause(#[case] text: String, #[case] cause: &str) {
    TestDir::new()
        .write("a.case.yaml", &text)
        .hookrig(&["run"])
        .exits(2)
        .says(cause);
}

#[test]
fn aliases_that_multiply_are_refused() {
    let levels = (1..12).map(|level| {
        format!(
            "  l{level}: &l{level} [{}]\n",
            vec![format!("*l{}", level - 1); 9].join(", ")
        )
    });
    let text = format!(
        "settings:\n  l0: &l0 [x]\n{}{}",
        levels.collect::<String>(),
        clean()
    );
    TestDir::new()
        .write("a.case.yaml", &text)
        .hookrig(&["run"])
        .exits(2)
        .says("limit");
}

#[test]
fn a_mistyped_tool_gets_a_suggestion() {
    TestDir::new()
        .write("a.case.yaml", &clean().replace("Bash", "Bsah"))
        .hookrig(&["run"])
        .exits(1)
        .says("Did you mean `Bash`?");
}

#[test]
fn no_damage_to_a_file_panics() {
    let (mut rng, dir) = (fastrand::Rng::with_seed(1), TestDir::new());
    for _ in 0..60 {
        let mut text: Vec<char> = clean().chars().collect();
        for _ in 0..3 {
            let at = rng.usize(..text.len());
            text[at] = rng
                .choice("{}[]:,&*!|>'\"#\n\t -é\0".chars().collect::<Vec<_>>())
                .unwrap();
        }
        let ran = dir
            .write("a.case.yaml", &String::from_iter(text))
            .hookrig(&["run", "--list"]);
        assert!(matches!(ran.code, Some(0 | 2)), "{ran:?}");
    }
}
