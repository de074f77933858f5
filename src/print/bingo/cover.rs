//! What a bingo cover says.

use super::deal_of;
use super::legend::legend;
use super::rounds::schedule;
use crate::bingo::Deal;
use crate::english::joined;
use crate::language::Language;
use crate::paper::layout::{CoverText, Look, Numbering, Token};
use crate::print::Outline;

pub fn text(outline: &Outline, look: &Look) -> CoverText {
    let (words, event, price) = (&*look.language, &outline.event, look.template.price.trim());
    let priced = if outline.books.size().is_some() { &words.price_of_book } else { &words.price_of_sheet };
    let (games, deal) = (1..=outline.books.games(), deal_of(outline));
    let usual_prizes =
        event.prizes.as_ref().filter(|_| !games.clone().all(|game| event.awards_every_round(game)));
    let rules = match (deal, deal.balls()) {
        (Deal::Ninety(_), _) => &words.bingo_rules,
        (Deal::Square(_), Some(_)) => &words.card_rules,
        (Deal::Square(_), None) => &words.word_rules,
    };
    // A diagram has its prize's name.
    let usual_prizes = usual_prizes.filter(|set| set.prizes.iter().any(|prize| prize.diagram().is_none()));
    let prizes = usual_prizes.map(|set| joined(set.prizes.iter().map(|prize| prize.title_in(words)), ", "));
    CoverText {
        title: outline.title(look),
        token: if deal.balls().is_some() { Token::Ball } else { Token::Star },
        price: if price.is_empty() { String::new() } else { priced.with(&[("price", &price)]) },
        numbering: outline.groups[0].span.map(|span| Numbering { span, books: outline.books }),
        schedule: schedule(outline, look),
        contents: Vec::from_iter(prizes.map(|prizes| words.pair(&words.prizes, prizes))),
        rules: Look::rules(&look.template.bingo_rules, &Language::english().bingo_rules, rules),
        legend: legend(event.prizes_in(games), words),
        has_fingerprint: outline.shows_fingerprint(look),
    }
}
