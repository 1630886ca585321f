//! Which deny and ask rules could match a call, found without trying each of them.
//!
//! A rule matches only calls that contain its literal text. So each rule is indexed by the piece of
//! that text which the fewest others have, and one search of a call finds its candidates.

use std::collections::{BTreeSet, HashMap, HashSet};

use aho_corasick::AhoCorasick;

use super::trial::Witness;
use crate::claude::permission::syntax;
use hookrig_core::settings::{Behavior, Rule};

/// How many rules are tried for one call. Real settings stay far below it.
const MAX_CANDIDATES: usize = 64;

/// An index of the permission rules by their literal text.
pub struct RuleIndex<'a> {
    texts: HashSet<(Behavior, &'a str)>,
    /// The deny and ask rules, without repeats.
    restrictions: Vec<&'a Rule>,
    pieces: Option<AhoCorasick>,
    /// For each piece, the positions in `restrictions` of the rules that it indexes.
    by_piece: Vec<Vec<usize>>,
}

impl<'a> RuleIndex<'a> {
    pub fn of(rules: &'a [Rule]) -> Self {
        let mut texts = HashSet::new();
        let mut restrictions = Vec::new();
        for rule in rules {
            let is_first = texts.insert((rule.behavior, rule.text.as_str()));
            if is_first && rule.behavior != Behavior::Allow && rule.component.is_none() {
                restrictions.push(rule);
            }
        }
        let by_piece = index_by_rarest_piece(&restrictions);
        Self {
            texts,
            restrictions,
            pieces: AhoCorasick::new(by_piece.keys()).ok(),
            by_piece: by_piece.into_values().collect(),
        }
    }

    pub fn has(&self, behavior: Behavior, text: &str) -> bool {
        self.texts.contains(&(behavior, text))
    }

    /// The rules stronger than `behavior` that could match the call, in the order of the settings.
    pub fn stronger(&self, behavior: Behavior, witness: &Witness) -> Vec<&'a Rule> {
        let text = format!("{}\n{}", witness.tool, witness.subject).to_lowercase();
        let found = self.pieces.iter();
        let found = found.flat_map(|pieces| pieces.find_overlapping_iter(&text));
        let pieces: BTreeSet<_> = found.map(|piece| piece.pattern().as_usize()).collect();
        let positions: BTreeSet<_> = pieces
            .into_iter()
            .flat_map(|piece| self.by_piece[piece].iter().take(MAX_CANDIDATES))
            .collect();
        let rules = positions.into_iter().map(|at| self.restrictions[*at]);
        rules.filter(|rule| rule.behavior > behavior).collect()
    }
}

fn index_by_rarest_piece(rules: &[&Rule]) -> HashMap<String, Vec<usize>> {
    let pieces_of_each: Vec<_> = rules.iter().map(|rule| pieces(rule)).collect();
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for piece in pieces_of_each.iter().flatten() {
        *counts.entry(piece).or_default() += 1;
    }
    let mut by_piece: HashMap<String, Vec<usize>> = HashMap::new();
    for (position, pieces) in pieces_of_each.iter().enumerate() {
        let rarest = pieces
            .iter()
            .min_by_key(|piece| (counts[piece.as_str()], std::cmp::Reverse(piece.len())));
        // A rule without literal text could match any call, and the text of every call has a line
        // break.
        let piece = rarest.cloned().unwrap_or_else(|| "\n".into());
        by_piece.entry(piece).or_default().push(position);
    }
    by_piece
}

/// The words that a call must contain for the rule to match it.
fn pieces(rule: &Rule) -> Vec<String> {
    let parsed = syntax::parse(&rule.text);
    let text = match &parsed.specifier {
        Some(specifier) => specifier.trim_start_matches("domain:"),
        None => parsed.tool,
    };
    // The letters of a class such as `[ab]` need not all be there.
    let before_a_class = text.split('[').next().unwrap_or_default();
    before_a_class
        .split(|c: char| !c.is_alphanumeric())
        .filter(|piece| !piece.is_empty())
        .map(str::to_lowercase)
        .collect()
}
