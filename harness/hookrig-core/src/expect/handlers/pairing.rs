//! Pairing the entries of `fired` with the handlers that started: bipartite matching, by augmenting paths.

/// Whether each part can have a label of its own that contains it, with none left over.
pub fn pair_off(parts: &[String], labels: &[String]) -> bool {
    if parts.len() != labels.len() {
        return false;
    }
    let mut matching = Matching {
        parts,
        labels,
        owners: vec![None; labels.len()],
    };
    (0..parts.len()).all(|part| matching.augment(part, &mut vec![false; labels.len()]))
}

struct Matching<'a> {
    parts: &'a [String],
    labels: &'a [String],
    /// For each label, the part that has it.
    owners: Vec<Option<usize>>,
}

impl Matching<'_> {
    /// Gives the part a label that is free, or whose owner can move to another.
    fn augment(&mut self, part: usize, visited: &mut [bool]) -> bool {
        for label in 0..self.labels.len() {
            if visited[label] || !self.labels[label].contains(&self.parts[part]) {
                continue;
            }
            visited[label] = true;
            if self.owners[label].is_none_or(|owner| self.augment(owner, visited)) {
                self.owners[label] = Some(part);
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::any_order(&["b", "a"], &["a.sh", "b.sh"], true)]
    #[case::a_greedy_choice_is_undone(&["sh", "a.sh"], &["a.sh", "b.sh"], true)]
    #[case::one_label_serves_once(&["a", "a"], &["a.py", "b.py"], false)]
    #[case::a_label_left_over(&["a"], &["a.sh", "a.sh"], false)]
    fn fired_pairs_off(#[case] parts: &[&str], #[case] labels: &[&str], #[case] pairs: bool) {
        let owned = |texts: &[&str]| Vec::from_iter(texts.iter().map(ToString::to_string));
        assert_eq!(pair_off(&owned(parts), &owned(labels)), pairs);
    }
}
