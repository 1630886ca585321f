//! From the table of keys to `Key`, `Expect`, and the work that is done for each key in turn.

/// A row gives a key's variant of `Key`, its field of `Expect` with the type, and its `KeyDefinition`.
macro_rules! keys {
    ($($(#[$doc:meta])* $variant:ident, $field:ident: $written:ty, $definition:ty;)*) => {
        /// The keys of `expect`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum Key {
            $($variant,)*
        }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }

        /// What a step is expected to show.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct Expect {
            $(
                $(#[$doc])*
                #[serde(default, skip_serializing_if = "Option::is_none")]
                #[serde(deserialize_with = "crate::syntax::blank::refuse_optional")]
                #[schemars(required)]
                pub $field: Option<$written>,
            )*
        }

        impl Expect {
            pub fn compare(&self, seen: &Observed, suite: Suite) -> Checked {
                let mut checked = Checked::default();
                $(if let Some(expected) = &self.$field {
                    if self.misses_a_skip(seen) && <$definition>::is_negative(expected) {
                        checked.add_unreached(Key::$variant, json!(expected));
                    } else {
                        checked.add::<$definition>(Key::$variant, expected, seen, suite);
                    }
                })*
                checked
            }

            /// The keys that it has.
            pub fn keys(&self) -> Vec<Key> {
                let mut keys = Vec::new();
                $(if self.$field.is_some() {
                    keys.push(Key::$variant);
                })*
                keys
            }

            /// The keys whose values differ between the two.
            pub fn differences(&self, other: &Self) -> Vec<Key> {
                let mut keys = Vec::new();
                $(if self.$field != other.$field {
                    keys.push(Key::$variant);
                })*
                keys
            }

            /// Gives one key the value that it has in another expectation.
            pub fn copy_key(&mut self, key: Key, from: &Self) {
                match key {
                    $(Key::$variant => self.$field.clone_from(&from.$field),)*
                }
            }

            /// Why one of its values makes no sense.
            pub fn why_invalid(&self) -> Option<String> {
                $(if let Some(cause) = self.$field.as_ref().and_then(<$definition>::why_invalid) {
                    return Some(cause);
                })*
                None
            }

            /// With each key that fails brought up to date, and no key added.
            pub fn updated(&self, seen: &Observed, suite: Suite) -> Self {
                let mut updated = self.clone();
                $(if let Some(expected) = &self.$field
                    && !seen.unobservable.contains(&Key::$variant)
                    && !<$definition>::passes(expected, seen, suite)
                {
                    let blessed = <$definition>::blessed(expected, seen, suite);
                    // A value that would be refused on loading is not written, so the old one goes on failing.
                    if blessed.as_ref().and_then(<$definition>::why_invalid).is_none() {
                        updated.$field = blessed;
                    }
                })*
                updated
            }

            fn filled(seen: &Observed, suite: Suite) -> Self {
                let mut filled = Self::default();
                $(if !seen.unobservable.contains(&Key::$variant) {
                    filled.$field = <$definition>::filled(seen, suite);
                })*
                filled
            }
        }
    };
}

pub(super) use keys;
