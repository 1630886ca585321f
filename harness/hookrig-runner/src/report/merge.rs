//! Splitting a suite into shards, and joining saved results.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::{bail, ensure};

use super::{CaseResult, Report, Shard, TestSubject, clauses, saved};
use crate::case::Case;

/// Keeps every `count`th case. Cases come in the order of their files, so every job agrees.
pub fn split(cases: &mut Vec<Case>, index: usize, count: usize) -> Shard {
    let suite = digest(cases);
    let mut turns = (1..=count).cycle();
    cases.retain(|_| turns.next() == Some(index));
    Shard {
        index,
        count,
        suite,
    }
}

/// Of the names of the files and cases.
fn digest(cases: &[Case]) -> String {
    let names = cases.iter().flat_map(|case| {
        let file = case.file.file_name().unwrap_or_default();
        file.as_encoded_bytes().iter().chain(case.name.as_bytes())
    });
    hookrig_core::text::digest(names.copied())
}

/// Joins results, each given with the file that it was read from.
pub fn merge(mut parts: Vec<(PathBuf, Report)>) -> anyhow::Result<Report> {
    for (path, part) in &mut parts {
        saved::check_format(part.schema, path)?;
        saved::fill_in(part);
    }
    check_shards(&parts)?;
    parts.sort_by_key(|(_, part)| part.shard.as_ref().map(|shard| shard.index));
    let directory = join_directories(&mut parts);
    tell_agents_apart(&mut parts);
    check_repeats(&parts)?;

    let mut parts: Vec<_> = parts.into_iter().map(|(_, part)| part).collect();
    let mut merged = Report::new(joined_title(&parts));
    merged.directory = directory;
    // They tell of the runs, and not of this joining.
    merged.subject = common_subject(&parts);
    merged.created = parts.iter().filter_map(|part| part.created.clone()).max();
    merged.tool_version = parts.iter().find_map(|part| part.tool_version.clone());
    let is_alone = parts.len() == 1;
    for case in take_cases(&mut parts) {
        merged.push(case);
    }
    for part in parts {
        add_all_but_cases(&mut merged, part);
    }
    clauses::judge(&mut merged.clauses, &merged.cases);
    if merged.verdict.is_some() && !is_alone {
        merged.give_verdict();
    }
    Ok(merged)
}

/// Gives results that were made in different directories the same one, and returns it.
fn join_directories(parts: &mut [(PathBuf, Report)]) -> Option<String> {
    let first = parts.first()?.1.directory.clone();
    if parts.iter().all(|(_, part)| part.directory == first) {
        return first;
    }
    // The built-in cases lie in no directory of the user's.
    for (_, part) in parts.iter_mut().filter(|(_, part)| part.clauses.is_empty()) {
        part.move_to_top();
    }
    Some(".".into())
}

/// Has each case name its agent, if the results are those of more than one back end.
fn tell_agents_apart(parts: &mut [(PathBuf, Report)]) {
    let agent = |part: &Report| match &part.agents[..] {
        [only] => Some(only.title()),
        // Release 0.1.0 named a real CLI only in the title.
        [] if part.follows.is_empty() => {
            part.title.split_once(" on ").map(|(_, cli)| cli.to_owned())
        }
        _ => None,
    };
    let first_case = |part: &Report| {
        part.cases
            .first()
            .map(|case| (case.file.clone(), case.name.clone()))
    };
    let mut labels = Vec::new();
    for (path, part) in &*parts {
        // Two builds of an agent can have one version. The names of their files then tell them apart.
        let has_a_twin = parts.iter().any(|(other_path, other)| {
            other_path != path
                && agent(other) == agent(part)
                && other.created != part.created
                && first_case(other) == first_case(part)
        });
        labels.push(
            agent(part).map(|title| match has_a_twin && part.shard.is_none() {
                true => format!("{title} ({})", path.display()),
                false => title,
            }),
        );
    }
    let with_cases = parts
        .iter()
        .zip(&labels)
        .filter(|((_, part), _)| !part.cases.is_empty());
    if HashSet::<_>::from_iter(with_cases.map(|(_, label)| label)).len() < 2 {
        return;
    }
    for ((_, part), label) in parts.iter_mut().zip(labels) {
        // The mock's cases of a list of runtimes have their columns already.
        for case in part
            .cases
            .iter_mut()
            .filter(|case| label.is_some() || !case.in_matrix)
        {
            let simulated = || format!("{} (simulated)", case.runtime);
            case.agent = case
                .agent
                .take()
                .or_else(|| Some(label.clone().unwrap_or_else(simulated)));
        }
    }
}

fn common_subject(parts: &[Report]) -> Option<TestSubject> {
    let first = parts.first()?.subject.clone();
    first.filter(|first| {
        parts
            .iter()
            .all(|part| part.subject.as_ref() == Some(first))
    })
}

/// Titles that differ only in their back ends become one.
fn joined_title(parts: &[Report]) -> String {
    let mut titles = Vec::new();
    for part in parts {
        if !titles.contains(&part.title.as_str()) {
            titles.push(&part.title);
        }
    }
    let halves: Option<Vec<_>> = titles
        .iter()
        .map(|title| title.split_once(" on "))
        .collect();
    match halves.as_deref() {
        Some(halves @ [(what, _), _, ..]) if halves.iter().all(|(other, _)| other == what) => {
            let back_ends = Vec::from_iter(halves.iter().map(|(_, back_end)| *back_end));
            match back_ends.len() {
                2 => format!("{what} on {}", back_ends.join(" and ")),
                many => format!("{what} on {many} agents"),
            }
        }
        _ => titles.join("; "),
    }
}

/// The cases of whole runs, and then those of the shards in their suite's order.
fn take_cases(parts: &mut [Report]) -> Vec<CaseResult> {
    let mut cases = Vec::new();
    let mut dealt = Vec::new();
    for part in parts {
        if part.shard.is_some() {
            dealt.extend(part.cases.drain(..).enumerate());
        } else {
            cases.append(&mut part.cases);
        }
    }
    // The sort is stable, so this takes the first case of each shard, then the second of each.
    dealt.sort_by_key(|(position, _)| *position);
    cases.extend(dealt.into_iter().map(|(_, case)| case));
    cases
}

fn add_all_but_cases(merged: &mut Report, part: Report) {
    merged.findings.extend(part.findings);
    merged.blessed.extend(part.blessed);
    merged.errors.extend(part.errors);
    merged.follows.extend(part.follows);
    merged.profile_cases = merged.profile_cases.max(part.profile_cases);
    add_new(&mut merged.agents, part.agents);
    add_new(&mut merged.background, part.background);
    if let Some(changes) = part.changes {
        merged.changes.get_or_insert_default().extend(changes);
    }
    for comparison in part.comparisons {
        merged.add_comparison(comparison);
    }
    merged.mutants.extend(part.mutants);
    merged.known.extend(part.known);
    merged.verdict = merged.verdict.take().or(part.verdict);
    merged.inventory.extend(part.inventory);
    merged.ships.extend(part.ships);
    merged.left_out.extend(part.left_out);
    merged.call_costs.extend(part.call_costs);
    merged.packs.extend(part.packs);
    merged.timings.extend(part.timings);
    merged.bypasses.extend(part.bypasses);
    for script in part.scripts {
        merged.add_script(script);
    }
    for note in part.notes {
        merged.note(note);
    }
    // A result keeps the clauses that it was made under, which may not be this build's.
    for clause in part.clauses {
        if !merged.clauses.iter().any(|known| known.id == clause.id) {
            merged.clauses.push(clause);
        }
    }
    if let Some(coverage) = part.coverage {
        let all = merged.coverage.get_or_insert_default();
        for item in Vec::from(coverage) {
            all.add(item);
        }
    }
}

fn add_new<T: PartialEq>(all: &mut Vec<T>, more: Vec<T>) {
    for item in more {
        if !all.contains(&item) {
            all.push(item);
        }
    }
}

/// The same case may come from two back ends, which the titles tell apart, but not twice from one.
fn check_repeats(parts: &[(PathBuf, Report)]) -> anyhow::Result<()> {
    let mut sources = HashMap::new();
    for (path, part) in parts {
        for case in &part.cases {
            let identity = (&part.title, &case.file, case.title());
            if let Some(other) = sources.insert(identity, path) {
                bail!(
                    "the case `{}` is repeated, in {} and {}",
                    case.name,
                    other.display(),
                    path.display()
                );
            }
        }
    }
    Ok(())
}

/// If there are shards, they must be those of one run, each once.
fn check_shards(parts: &[(PathBuf, Report)]) -> anyhow::Result<()> {
    let shards: Vec<_> = parts
        .iter()
        .filter_map(|(path, part)| Some((path.display(), part.shard.as_ref()?)))
        .collect();
    let Some((first_path, first)) = shards.first() else {
        return Ok(());
    };
    for (path, shard) in &shards {
        ensure!(
            shard.count == first.count && shard.suite == first.suite,
            "{first_path} and {path} are shards of different runs"
        );
    }
    let count = first.count;
    for index in 1..=count {
        let mut copies = shards.iter().filter(|(_, shard)| shard.index == index);
        let Some((one, _)) = copies.next() else {
            bail!("shard {index}/{count} is missing");
        };
        if let Some((other, _)) = copies.next() {
            bail!("shard {index}/{count} is repeated, in {one} and {other}");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn shard(index: usize, suite: &str) -> (PathBuf, Report) {
        let mut report = Report::new("Cases");
        report.shard = Some(Shard {
            index,
            count: 2,
            suite: suite.into(),
        });
        (format!("{index}.json").into(), report)
    }

    #[rstest]
    #[case::missing(vec![shard(1, "a")], "shard 2/2 is missing")]
    #[case::repeated(vec![shard(1, "a"), shard(1, "a")], "shard 1/2 is repeated")]
    #[case::another_suite(vec![shard(1, "a"), shard(2, "b")], "shards of different runs")]
    fn shards_have_to_make_one_run(#[case] parts: Vec<(PathBuf, Report)>, #[case] error: &str) {
        assert!(merge(parts).unwrap_err().to_string().contains(error));
    }

    #[test]
    fn a_lone_audit_keeps_its_verdict() {
        let mut report = Report::new("Audit");
        report.verdict = Some("As it was.".into());
        let merged = merge(vec![("a.json".into(), report)]).unwrap();
        assert_eq!(merged.verdict.as_deref(), Some("As it was."));
    }
}
