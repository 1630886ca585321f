//! Searching a handler's source for payload fields that the runtime does not send.

/// Whether the source uses the field as a key: after a dot or in quotes, and not as a module.
pub fn reads(source: &str, field: &str) -> bool {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    source.match_indices(field).any(|(start, _)| {
        let before = &source[..start];
        let after = &source[start + field.len()..];
        let is_module = [
            "os.",
            "sys.",
            "from '",
            "from \"",
            "require('",
            "require(\"",
        ]
        .iter()
        .any(|lead| before.ends_with(lead));
        before.ends_with(['.', '"', '\'']) && !after.starts_with(is_word) && !is_module
    })
}
