//! Finds mistakes in settings without running anything.
pub struct Rule;
impl Rule {
    pub fn all() -> impl Iterator<Item = (String, String)> {
        std::iter::empty()
    }
}
