//! The parse against what the shell does, and against input made to break it.

use rstest::rstest;

use super::*;

/// Commands apart by `; `, words by `,`, then redirects.
fn outline(source: &str) -> String {
    let line = |command: &Command| {
        let redirects = command
            .redirects
            .iter()
            .map(|to| format!("{}{}", to.operator, to.target.text()));
        command
            .words
            .iter()
            .map(Word::text)
            .chain(redirects)
            .collect::<Vec<_>>()
            .join(",")
    };
    parse(source)
        .unwrap()
        .commands()
        .into_iter()
        .map(line)
        .collect::<Vec<_>>()
        .join("; ")
}

#[rstest]
#[case::list("a 1 && b || c; d | e & f", "a,1; b; c; d; e; f")]
#[case::quotes(r#"\rm 'a b' "c\"d"e\ f """#, "rm,a b,c\"de f,")]
#[case::continuation("a b\\\nc \\\n d", "a,bc,d")]
#[case::words_after_a_redirect("a >out b 2>&1 c", "a,b,c,>out,>&1")]
#[case::redirect_ends_a_list("a && b > out", "a; b,>out")]
#[case::lone_redirect("a; > out", "a; >out")]
#[case::substitutions("a $(b `c`) <(d)", "a,$(b `c`),<(d); b,`c`; c; d")]
#[case::blanks_in_quotes("a \" $(b) $c\"", "a, $(b) $c; b")]
#[case::control_flow("if a; then b; else c; fi; for x in $(d); do e; done", "a; b; c; d; e")]
#[case::case_and_function("case x in y|z) a;; esac; f() { b; }", "a; b")]
#[case::test_and_export("[ -f a ] && export B=\"c d\"", "[,-f,a,]; export,B=c d")]
#[case::heredoc_in_a_pipeline("a <<'E' | b\n$(c)\nE", "a,<<$(c)\n; b")]
#[case::line_that_starts_like_the_delimiter("a <<'JS'\nJSON\n JS\nJS\nb", "a,<<JSON\n JS\n; b")]
#[case::lone_dollar("a \"b $ c\"", "a,b $ c")]
#[case::backticks_in_a_heredoc("a <<E\nx `b`\nE", "a,<<x `b`\n; b")]
#[case::backticks_in_a_default("a ${x:-`b`}", "a,${x:-`b`}; b")]
#[case::comment("a # b", "a")]
#[case::beyond_ascii("echo {\u{10ffff} é", "echo,{\u{10ffff},é")]
fn commands_are_found(#[case] source: &str, #[case] expected: &str) {
    assert_eq!(outline(source), expected);
}

#[rstest]
#[case::open_quote("echo 'a".into(), Unparsed::Syntax)]
#[case::dangling_operator("a &&".into(), Unparsed::Syntax)]
#[case::deep(format!("{}a{}", "$(".repeat(5000), ")".repeat(5000)), Unparsed::Limit)]
#[case::huge("a".repeat(crate::limits::COMMAND_BYTES + 1), Unparsed::Limit)]
fn what_has_no_parse_says_why(#[case] source: String, #[case] why: Unparsed) {
    assert_eq!(parse(&source), Err(why));
}

#[test]
fn a_long_chain_is_not_deep() {
    assert_eq!(
        parse(&["a"; 5000].join(" && ")).unwrap().commands().len(),
        5000
    );
}

#[test]
fn no_command_comes_from_nowhere() {
    let tokens: Vec<&str> =
        "a|x=| | |\n|;|&&|&|'|\"|`|\\|$|$(|${|$((|(|)|{|}|[[|]]|<|>|<<E|\nE\n|#|if |then |fi|for |do |done|é|\u{10ffff}|\0"
            .split('|')
            .chain(["|"])
            .collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let source: String = (0..rng.usize(..12))
            .filter_map(|_| rng.choice(&tokens).copied())
            .collect();
        let found = parse(&source).map_or(0, |script| script.commands().len());
        assert!(found <= source.len(), "{source:?}");
    }
}
