//! Finds where the mock and a real CLI disagree.
pub async fn search(
    _: std::sync::Arc<crate::suite::Backend>,
    _: usize,
    _: u64,
    _: Option<usize>,
    _: &std::path::Path,
    _: &mut crate::report::Report,
) -> anyhow::Result<()> {
    todo!()
}
