//! Bless on case files in every style of YAML, drawn from a seed.

use fastrand::Rng;

use crate::support::TestDir;

/// Steps of a block list. `@` is a comment, and `%` a number that the file has not used.
const STEPS: &[&str] = &[
    "say: hi @",
    "{tool: Bash, input: {command: ls}} @",
    "{tool: Bash, @\n input: {command: ls}, expect: {by: rule, @\n outcome: asked,},}",
    "{say: hi, expect: {outcome: denied, by: hook}}",
    "{say: hi, expect}",
    "{say: hi, expect: }",
    "{\"say\":\"a, b\",\"expect\":{}}",
    "prompt: |+ @\n  é\n\n",
    "prompt: >-\n  folded\n  text\n",
    "prompt: |\n  # no comment\n     \n@",
    "tool: Write\ninput:\n  file_path: a\n  content: |",
    "tool: Write\ninput:\n  file_path: a\n  content: |+\n",
    "prompt: two\n  lines @",
    "? say\n: hi\n? expect @",
    "? say\n: hi\n? expect\n: ? outcome\n  : denied @",
    "say: !!str 1\nexpect: !!map {outcome: !!str denied} @",
    "say: hi\nexpect: @",
    "say: hi\nexpect: ~ @",
    "say: hi\nexpect:\n  by: hook @\n  @\n  outcome: denied",
    "say: hi\nexpect:\n  outcome:\n  - denied @\n  - asked\n  by: rule",
    "say: hi\nexpect:\n  outcome: @\n    - denied @\n    - asked @",
    "tool: Bash\ninput: {command: ls}\nexpect:\n  fired: @\n  - old.sh @\n  @\n  - exit @",
    "say: hi\nexpect:\n  fired:\n  - |- @\n    old\n  model_sees: {contains: [nothing, @\n     more]}",
    "tool: Bash\ninput: &i% {command: ls}\nexpect:\n  input: *i% @",
    "calls: [tool: Glob, {tool: Bash, input: {command: ls}}] @",
    "calls:\n- tool: Bash\n  input: {command: ls}",
];

/// Pairs of steps, the second of which takes something from the first.
const SHARING: &[[&str; 2]] = &[
    ["&s% {tool: Bash, input: {command: ls}} @", "*s% @"],
    [
        "&s%\ntool: Bash @\ninput: {command: ls}\nexpect: {outcome: asked, by: rule}",
        "<<: *s%\ninput: {command: make} @",
    ],
    [
        "say: hi\nexpect: &e%\n  outcome: denied @\n  by: hook",
        "{tool: Bash, input: {command: ls}, expect: *e%}",
    ],
    [
        "tool: Bash\ninput: {command: ls}\nexpect: &e% {outcome: denied, by: hook}",
        "say: hi\nexpect: {<<: *e%, fired: []} @",
    ],
    [
        "say: hi\nexpect: {fired: &f% [&n% old]}",
        "say: *n%\nexpect: {fired: *f%}",
    ],
];

const HOOKS: [&str; 2] = ["exit 0", "exit 2"];

struct Writer {
    rng: Rng,
    text: String,
    numbers: usize,
    comments: usize,
}

impl Writer {
    fn put(&mut self, template: &str) {
        for character in template.chars() {
            match character {
                '@' => {
                    self.comments += 1;
                    self.text += &format!("# K{}.", self.comments);
                }
                '%' => self.text += &self.numbers.to_string(),
                other => self.text.push(other),
            }
        }
    }

    fn step(&mut self, step: &str, indent: &str) {
        let lines = step
            .replace('\n', &format!("\n{indent}  "))
            .replace(&format!("\n{indent}  \n"), "\n\n");
        self.put(&format!("{indent}- {}\n", lines.trim_end_matches(' ')));
    }

    fn steps(&mut self, indent: &str) {
        for _ in 0..self.rng.usize(1..4) {
            self.numbers += 1;
            if self.rng.usize(..4) == 0 {
                for step in SHARING[self.rng.usize(..SHARING.len())] {
                    self.step(step, indent);
                }
            } else {
                let step = STEPS[self.rng.usize(..STEPS.len())];
                self.step(step, indent);
            }
        }
    }

    fn case(&mut self, name: usize) {
        let hook = HOOKS[self.rng.usize(..2)];
        let keys = format!("name: case {name}\n  hook: {hook}\n");
        match self.rng.usize(..6) {
            0 if name > 0 => self.put(&format!("- <<: *first @\n  {keys}")),
            1 if name > 0 => self.put(&format!("- {keys}  steps: *steps @\n")),
            2 if name > 0 => self.put(&format!("- {keys}")),
            3 if name > 0 => self.put(&format!(
                "- {{name: case {name}, steps: [prompt: hi, say: bye]}}\n"
            )),
            _ => {
                let anchors = if name == 0 {
                    ["&first\n  ", " &steps"]
                } else {
                    ["", ""]
                };
                self.put(&format!("- {}{keys}  steps:{} @\n", anchors[0], anchors[1]));
                let indent = if self.rng.bool() { "  " } else { "    " };
                self.steps(indent);
            }
        }
    }

    fn file(&mut self) {
        self.text += ["", "---\n", "%YAML 1.2\n---\n"][self.rng.usize(..3)];
        self.put("@\nsteps:\n");
        self.steps("");
        self.put("cases:\n");
        for name in 0..4 {
            self.case(name);
        }
        self.text += ["", "...\n"][self.rng.usize(..2)];
        if self.rng.bool() {
            self.text = format!("\u{feff}{}", self.text.replace('\n', "\r\n"));
        }
    }
}

/// Bless itself refuses an edit after which the file loads as anything but the same steps.
#[test]
fn any_style_is_blessed_and_keeps_its_comments() {
    let dir = TestDir::new();
    let mut files = Vec::new();
    for seed in 0..60 {
        let mut writer = Writer {
            rng: Rng::with_seed(seed),
            text: String::new(),
            numbers: 0,
            comments: 0,
        };
        writer.file();
        let name = format!("{seed}.case.yaml");
        dir.write(&name, &writer.text);
        files.push((name, writer));
    }
    let blessing = dir.hookrig(&["run", "--bless"]);
    for (name, before) in &files {
        let after = dir.read(name);
        let both = format!("{}\n{}\n{after}", blessing.stderr, before.text);
        assert_ne!(after, before.text, "{both}");
        for comment in 1..=before.comments {
            assert_eq!(
                after.matches(&format!("# K{comment}.")).count(),
                1,
                "{both}"
            );
        }
        let is_windows = before.text.starts_with('\u{feff}');
        assert_eq!(after.starts_with('\u{feff}'), is_windows);
        assert_eq!(
            after.matches("\r\n").count() == after.matches('\n').count(),
            is_windows,
            "{both}"
        );
    }
    blessing.exits(0);
    let again = dir.hookrig(&["run", "--bless"]).exits(0).says("240 passed");
    assert!(!again.stdout.contains("blessed"), "{}", again.stdout);
}
