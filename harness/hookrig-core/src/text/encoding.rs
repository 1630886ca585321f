//! The encodings that a byte order mark announces.

pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// A Unicode encoding of a text file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    /// What Windows PowerShell writes.
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xff, 0xfe, ..] => Self::Utf16LittleEndian,
            [0xfe, 0xff, ..] => Self::Utf16BigEndian,
            _ => Self::Utf8,
        }
    }

    /// The text, with its mark if it has one. What cannot be decoded is replaced.
    pub fn decode(self, bytes: &[u8]) -> String {
        let unit = match self {
            Self::Utf8 => return String::from_utf8_lossy(bytes).into_owned(),
            Self::Utf16LittleEndian => u16::from_le_bytes,
            Self::Utf16BigEndian => u16::from_be_bytes,
        };
        let (pairs, _) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16LittleEndian => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16BigEndian => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case(Encoding::Utf8)]
    #[case(Encoding::Utf16LittleEndian)]
    #[case(Encoding::Utf16BigEndian)]
    fn marked_text_is_recognised_and_comes_back(#[case] encoding: Encoding) {
        let text = "\u{feff}{\"é\": \"\u{1f600}\"}\r\n";
        let bytes = encoding.encode(text);
        assert_eq!(Encoding::of(&bytes), encoding);
        assert_eq!(encoding.decode(&bytes), text);
    }
}
