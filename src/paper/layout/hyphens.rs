//! Breaks a word that is too wide for its box.

use unicode_normalization::UnicodeNormalization;

/// `text` with a hyphen and a space in each word of Latin letters, wherever it must break so that each part `fits`.
pub fn hyphenated(text: &str, fits: impl Fn(&str) -> bool) -> String {
    let mut parts = Vec::new();
    for mut word in text.split(' ') {
        while !fits(word)
            && let Some(at) =
                syllable_starts(word).into_iter().rfind(|&at| fits(&format!("{}-", &word[..at])))
        {
            parts.push(format!("{}-", &word[..at]));
            word = &word[at..];
        }
        parts.push(word.into());
    }
    parts.join(" ")
}

/// A guess that needs no dictionary: before the consonant that leads to a vowel, and three letters from either end.
fn syllable_starts(word: &str) -> Vec<usize> {
    let plain = |c: char| c.nfd().next().unwrap_or(c).to_ascii_lowercase();
    let letters = Vec::from_iter(word.char_indices().map(|(at, c)| (at, plain(c))));
    let is_vowel = |c: char| "aeiouy".contains(c);
    let start = |around: &[(usize, char)]| {
        let [.., (early, before), (at, first), (_, second), _] = around[..] else { return None };
        let is_one_sound =
            first == 'h' && "cpst".contains(before) || first == 'r' && "bcdfgpt".contains(before);
        (around.iter().all(|(_, c)| c.is_ascii_lowercase()) && !is_vowel(first) && is_vowel(second))
            .then_some(if is_one_sound { early } else { at })
    };
    letters.windows(6).filter_map(start).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_word_that_is_too_wide_breaks_and_where_a_reader_expects() {
        for (text, expected) in [
            ("Washington, D.C.", "Washing- ton, D.C."),
            ("Precipitation", "Precipi- tation"),
            ("Photographer", "Photogra- pher"),
            ("Anticipations of rain", "Anticipa- tions of rain"),
            ("Oxbow lake", "Oxbow lake"),
            ("12345678901234", "12345678901234"),
            ("अन्तर्राष्ट्रीय", "अन्तर्राष्ट्रीय"),
        ] {
            assert_eq!(hyphenated(text, |part| part.chars().count() <= 9), expected);
        }
    }
}
