//! Breaks a word that is too wide for its box.

use hypher::Lang;
use unicode_script::{Script, UnicodeScript};

/// `text` with a hyphen and a space in each word, wherever it must break so that each part `fits`.
pub fn hyphenated(text: &str, language: &str, fits: impl Fn(&str) -> bool) -> String {
    let language =
        language.as_bytes().first_chunk().and_then(|&code| Lang::from_iso(code)).unwrap_or(Lang::English);
    let mut parts = Vec::new();
    for mut word in text.split(' ') {
        while !fits(word)
            && let Some(at) = last_break(word, language, &fits)
        {
            parts.push(format!("{}-", &word[..at]));
            word = &word[at..];
        }
        parts.push(word.into());
    }
    parts.join(" ")
}

fn last_break(word: &str, language: Lang, fits: impl Fn(&str) -> bool) -> Option<usize> {
    let last = |starts: Vec<usize>| starts.into_iter().rfind(|&at| fits(&format!("{}-", &word[..at])));
    last(syllable_starts(word, language)).or_else(|| last(letter_starts(word)))
}

/// Those that are three letters or more from either end.
fn syllable_starts(word: &str, language: Lang) -> Vec<usize> {
    let ends = hypher::hyphenate_bounded(word, language, 3, 3).scan(0, |end, syllable| {
        *end += syllable.len();
        Some(*end)
    });
    ends.filter(|&end| end < word.len()).collect()
}

/// The same for a name or a foreign word, which has no syllable that fits.
fn letter_starts(word: &str) -> Vec<usize> {
    let letters = Vec::from_iter(word.char_indices());
    let are_latin = |around: &&[(usize, char)]| around.iter().all(|&(_, own)| own.script() == Script::Latin);
    letters.windows(6).filter(are_latin).map(|around| around[3].0).collect()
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
            ("Bournemouth", "Bournemo- uth"),
            ("Oxbow lake", "Oxbow lake"),
            ("12345678901234", "12345678901234"),
            ("अन्तर्राष्ट्रीय", "अन्तर्राष्ट्रीय"),
        ] {
            assert_eq!(hyphenated(text, "en", |part| part.chars().count() <= 9), expected);
        }
        assert_eq!(hyphenated("Weihnachtsbaum", "de-CH", |part| part.len() <= 11), "Weihnachts- baum");
    }
}
