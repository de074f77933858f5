//! How many cards a page holds.

use super::deal_of;
use crate::bingo::Deal;
use crate::paper::layout::Look;
use crate::paper::template::{Order, TicketsPerPage};
use crate::print::Outline;
use crate::{Error, Result};

/// For cards of this `deal`, in a template that has so many 90-ball `tickets` on a page.
pub fn usual_per_page(deal: Deal, tickets: TicketsPerPage) -> TicketsPerPage {
    let shape = deal.shape();
    let cards = match (tickets.get(), deal.balls(), shape.cards_a_sheet) {
        _ if !shape.is_square() => return tickets,
        (..=5, ..) => 1,
        (12.., Some(_), _) => 12,
        // A sheet of several cards is what a player buys, and so is a page.
        (_, _, 5..) => 6,
        (..=11, _, on_a_sheet @ 2..) => on_a_sheet,
        (12.., None, _) => 4,
        (_, None, _) => 2,
        (_, Some(_), _) if shape.rows == 3 => 6,
        (_, Some(_), _) => 4,
    };
    cards.try_into().unwrap_or(tickets)
}

pub fn check(deal: Deal, look: &Look) -> Result<()> {
    if !deal.shape().is_square() && look.template.tickets_per_page.get() == 9 {
        return Err(Error::input("a page holds 1, 2, 3, 4, 6 or 12 tickets, not 9")
            .with_hint("only square cards go 9 to a page"));
    }
    Ok(())
}

/// A sheet that fits on a page is never parted.
fn in_whole_sheets(deal: Deal, look: &Look) -> usize {
    let (wanted, on_a_sheet) =
        (look.template.tickets_per_page.get(), usize::from(deal.shape().cards_a_sheet));
    if wanted < on_a_sheet { wanted } else { wanted / on_a_sheet * on_a_sheet }
}

/// No page mixes books or games, so where a book has few cards of each they are made larger.
pub fn square_cards(outline: &Outline, look: &Look) -> usize {
    let (deal, books) = (deal_of(outline), outline.books);
    let sheets_together = match books.size().filter(|_| look.options.order == Order::Book) {
        None => usize::MAX,
        Some(_) if books.games() > 1 => 1,
        Some(size) => size as usize,
    };
    in_whole_sheets(deal, look).min(sheets_together.saturating_mul(deal.shape().cards_a_sheet.into()))
}

/// How many cards a page has, if its books allow fewer than the template does.
pub fn fewer_on_a_page(outline: &Outline, look: &Look) -> Option<usize> {
    let deal = outline.edition().deal().filter(|deal| deal.shape().is_square())?;
    Some(square_cards(outline, look)).filter(|&cards| cards < in_whole_sheets(deal, look))
}

/// The most on a page of a guest's own file.
pub fn in_a_file(deal: Deal, look: &Look) -> usize {
    let most = match (deal, deal.balls()) {
        (Deal::Ninety(_), _) => deal.shape().cards_a_sheet.into(),
        (Deal::Square(_), Some(_)) => 4,
        (Deal::Square(_), None) => 2,
    };
    look.template.tickets_per_page.get().min(most)
}
