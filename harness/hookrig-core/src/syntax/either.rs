//! A value that a file may write in a short form or a long one.

use std::fmt;
use std::marker::PhantomData;

use schemars::JsonSchema;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer, StrDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// A value with a short form and a long one. Unlike an untagged enum, it reports the error of the form that was meant.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
pub enum Either<S, L> {
    Short(S),
    Long(L),
}

impl Either<String, Vec<String>> {
    pub fn into_list(self) -> Vec<String> {
        match self {
            Self::Short(one) => vec![one],
            Self::Long(several) => several,
        }
    }
}

/// The short form is text, unless it is a list.
pub trait Short {
    const IS_LIST: bool = false;
}
impl Short for String {}

impl Short for Vec<String> {
    const IS_LIST: bool = true;
}

impl<'de, S: Short + Deserialize<'de>, L: Deserialize<'de>> Deserialize<'de> for Either<S, L> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Forms(PhantomData))
    }
}

struct Forms<S, L>(PhantomData<(S, L)>);

impl<'de, S: Short + Deserialize<'de>, L: Deserialize<'de>> Visitor<'de> for Forms<S, L> {
    type Value = Either<S, L>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text in quotes, a list or a mapping")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        S::deserialize(StrDeserializer::new(text)).map(Either::Short)
    }

    fn visit_bool<E: de::Error>(self, word: bool) -> Result<Self::Value, E> {
        self.visit_str(&word.to_string())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        let list = SeqAccessDeserializer::new(list);
        if S::IS_LIST {
            S::deserialize(list).map(Either::Short)
        } else {
            L::deserialize(list).map(Either::Long)
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mapping: A) -> Result<Self::Value, A::Error> {
        L::deserialize(MapAccessDeserializer::new(mapping)).map(Either::Long)
    }
}
