//! What a page says of how to play.

use crate::games::sudoku::{GridKind, Variant, symbol};
use crate::language::Language;
use crate::layout::Look;
use crate::template::Symbols;

/// The template's rules, and then those that these `kinds` add.
pub fn rules(look: &Look, kinds: &[GridKind]) -> String {
    let common = Look::rules(
        &look.template.sudoku_rules,
        &Language::english().sudoku_rules,
        &look.language.sudoku_rules,
    );
    Vec::from_iter([common, special_rules(look, kinds)].into_iter().filter(|text| !text.is_empty()))
        .join("\n")
}

/// Empty for a classic sudoku of up to 9x9. Where variants are mixed, each rule says which it is for.
pub fn special_rules(look: &Look, kinds: &[GridKind]) -> String {
    let (words, mut lines) = (&look.language, Vec::new());
    let is_mixed = kinds.iter().any(|kind| kind.variant != kinds[0].variant);
    for (variant, rule) in [
        (Variant::X, &words.x_rules),
        (Variant::Jigsaw, &words.jigsaw_rules),
        (Variant::Killer, &words.killer_rules),
    ] {
        if kinds.iter().any(|kind| kind.variant == variant) {
            lines.push(if is_mixed {
                words.pair(words.titles.translate(variant.title()), rule)
            } else {
                rule.clone()
            });
        }
    }
    let largest =
        kinds.last().filter(|kind| kind.size.has_letters() && look.template.symbols == Symbols::Digits);
    lines.extend(largest.map(|kind| words.letter_rules.of(symbol(kind.size.side()))));
    lines.join("\n")
}
