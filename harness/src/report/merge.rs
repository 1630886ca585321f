//! Splitting a suite into shards, and joining saved results.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{bail, ensure};

use super::{Report, SCHEMA, Shard, clauses};
use crate::case::Case;

/// Keeps every `count`th case. Cases come in the order of their files, so every job agrees.
pub fn split(cases: &mut Vec<Case>, index: usize, count: usize) -> Shard {
    let names = cases.iter().flat_map(|case| {
        case.file
            .file_name()
            .unwrap_or_default()
            .as_encoded_bytes()
            .iter()
            .chain(case.name.as_bytes())
    });
    // FNV-1a, which unlike the standard hasher is the same in every build.
    let digest = names.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3)
    });
    let mut turns = (1..=count).cycle();
    cases.retain(|_| turns.next() == Some(index));
    Shard {
        index,
        count,
        suite: format!("{digest:016x}"),
    }
}

pub fn merge(mut parts: Vec<(PathBuf, Report)>) -> anyhow::Result<Report> {
    check_shards(&parts)?;
    parts.sort_by_key(|(_, part)| part.shard.as_ref().map(|shard| shard.index));
    let (mut merged, mut titles, mut cases) = (Report::new(""), Vec::new(), Vec::new());
    let by_clause = parts.iter().any(|(_, part)| !part.clauses.is_empty());
    let mut sources = HashMap::new();
    for (path, part) in parts {
        ensure!(
            part.schema <= SCHEMA,
            "{} has format {}, which needs a newer hookrig",
            path.display(),
            part.schema
        );
        for (position, case) in part.cases.into_iter().enumerate() {
            if let Some(other) = sources.insert(
                (part.title.clone(), case.file.clone(), case.name.clone()),
                path.clone(),
            ) {
                bail!(
                    "the case `{}` is repeated, in {} and {}",
                    case.name,
                    other.display(),
                    path.display()
                );
            }
            cases.push((part.shard.as_ref().map(|_| position), case));
        }
        titles.extend(Some(part.title).filter(|title| !titles.contains(title)));
        merged.findings.extend(part.findings);
        merged.packs.extend(part.packs);
        merged.timings.extend(part.timings);
        part.notes.into_iter().for_each(|note| merged.note(note));
        if let Some(coverage) = part.coverage {
            let all = merged.coverage.get_or_insert_default();
            Vec::from(coverage)
                .into_iter()
                .for_each(|item| all.add(item));
        }
    }
    // Dealing the shards back in turn restores the suite's order.
    cases.sort_by_key(|(position, _)| *position);
    cases.into_iter().for_each(|(_, case)| merged.push(case));
    merged.title = titles.join("; ");
    if by_clause {
        merged.clauses = clauses::of(&merged.cases);
    }
    Ok(merged)
}

fn check_shards(parts: &[(PathBuf, Report)]) -> anyhow::Result<()> {
    let shards: Vec<_> = parts
        .iter()
        .filter_map(|(path, part)| Some((path.display(), part.shard.as_ref()?)))
        .collect();
    let Some((first, Shard { count, suite, .. })) = shards.first() else {
        return Ok(());
    };
    for (path, shard) in &shards {
        ensure!(
            (count, suite) == (&shard.count, &shard.suite),
            "{first} and {path} are shards of different runs"
        );
    }
    for index in 1..=*count {
        match shards
            .iter()
            .filter(|(_, shard)| shard.index == index)
            .collect::<Vec<_>>()[..]
        {
            [] => bail!("shard {index}/{count} is missing"),
            [_] => {}
            [(one, _), (other, _), ..] => {
                bail!("shard {index}/{count} is repeated, in {one} and {other}")
            }
        }
    }
    Ok(())
}
