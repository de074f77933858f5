//! Columns of yes and no, of ticks or of a status, which say whether a row counts.

use super::{Row, Table, has_word, is_harmless, place_in, plain_heading, plain_words};
use crate::Result;
use crate::input::{figure, is_dash};

/// Wherever one of these stands, even in a note or a name, its row may be out.
const OUT: &str = "return returns returned refund refunded void voided cancel cancelled canceled unsold spoilt spoiled withdrawn \
    declined regrets unable miscall invendu annule rembourse rendu invenduto annullato rimborsato devuelto anulado cancelado storniert zuruck";
const IN: &str = "sold paid issue issued attending accepted confirmed coming going vendu paye venduto pagato vendido pagado verkauft bezahlt";
/// Under a heading with one of these, the cells may be any words for in and out.
const STATUS: &str = "status statut stato estado state action rsvp attend attending attendance coming";

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Empty,
    Yes,
    No,
    In,
    Out,
    Undecided,
    Other,
}

fn mark_of(cell: &str) -> Mark {
    let words = plain_words(cell);
    let starts = |list: &str| words.first().is_some_and(|first| place_in(list, first).is_some());
    let is = |list: &str| words.len() == 1 && starts(list);
    let says_out = words.iter().any(|word| place_in(OUT, word).is_some())
        || words.len() > 1 && words[words.len() - 1] == "back";
    match () {
        () if cell.chars().all(is_dash) => Mark::Empty,
        () if starts("not") && says_out => Mark::In,
        () if is("unpaid")
            || starts("maybe pending reserved waitlist tentative")
            || words.concat().starts_with("notpaid") =>
        {
            Mark::Undecided
        }
        () if says_out
            || starts("sorry lost available")
            || starts("not") && has_word(cell, IN)
            || cell.starts_with(is_dash) && cell.contains(char::is_numeric) =>
        {
            Mark::Out
        }
        () if starts("yes oui")
            || is("y x true si ja vrai wahr हाँ हां")
            || cell.starts_with(['✓', '✔', '☑', '✅']) =>
        {
            Mark::Yes
        }
        () if starts("no")
            || is("n 0 false non nein faux falsch नहीं")
            || cell.starts_with(['✗', '✘', '☐', '❌']) =>
        {
            Mark::No
        }
        () if is(IN) => Mark::In,
        () => Mark::Other,
    }
}

/// Whether `text` speaks of returns, as a title or a heading may.
pub fn is_of_returns(text: &str) -> bool {
    has_word(text, OUT) || has_word(text, "back left")
}

pub fn is_a_tick(cell: &str) -> bool {
    matches!(mark_of(cell), Mark::Yes | Mark::No)
}

impl Table {
    /// Refuses an unknown column that may say which `rows` count, and so could have one of these `roles`; or a name that says so.
    pub fn refuse_marks(&self, rows: &[&Row], roles: &[&'static str]) -> Result<()> {
        for (at, column) in self.columns.iter().enumerate().filter(|(_, column)| !column.is_given) {
            let (heading, cells) = (&column.heading, || rows.iter().map(|row| row.cell(at)));
            let found = match column.role {
                Some("name" | "seller") => {
                    cells().position(|cell| has_word(cell, OUT) || has_word(cell, "not"))
                }
                Some("cash") => cells().position(|cell| has_word(cell, OUT)),
                Some(_) => None,
                None if cells().all(str::is_empty) => None,
                None => {
                    let marks = Vec::from_iter(cells().map(mark_of));
                    let (is_of_sales, is_of_returns) =
                        (has_word(heading, "sold paid"), is_of_returns(heading));
                    let is_ticks =
                        cells().zip(&marks).all(|(cell, &mark)| mark != Mark::Other || cell == "1");
                    let may_say = is_of_sales || !is_harmless(heading);
                    let has_a_yes =
                        (is_ticks || is_of_sales) && marks.iter().any(|&mark| mark != Mark::Empty);
                    let is_a_status =
                        has_word(heading, STATUS) || cells().any(|cell| cell.eq_ignore_ascii_case("out"));
                    let counts_sales = has_word(heading, "sold");
                    cells().zip(&marks).position(|(cell, mark)| match mark {
                        Mark::Out => true,
                        Mark::Empty if may_say && has_a_yes => true,
                        Mark::No | Mark::Undecided if may_say && (cell != "0" || has_a_yes) => true,
                        // A count of those sold does not say which.
                        Mark::Other if counts_sales && figure(cell).is_some() => true,
                        _ => is_of_returns && *mark != Mark::Empty || is_a_status && cell != rows[0].cell(at),
                    })
                }
            };
            if let Some(place) = found {
                let roles = if column.role.is_some() { column.role.as_slice() } else { roles };
                return Err(self.doubt(rows[place], at, "may mean that the row does not count", roles));
            }
        }
        Ok(())
    }

    /// For each of the `rows`, whether it is out: by a no under the first of these `roles`, or a yes under the second.
    /// 1 is a yes only in a row that `is_of_one`, since elsewhere it may be a count.
    pub fn are_out(
        &self,
        rows: &[&Row],
        roles: [&'static str; 2],
        is_of_one: impl Fn(&Row) -> bool,
    ) -> Result<Vec<bool>> {
        let mut are_out = vec![false; rows.len()];
        for at in roles.iter().flat_map(|role| self.columns_for(role)) {
            let (column, marks) =
                (&self.columns[at], Vec::from_iter(rows.iter().map(|row| mark_of(row.cell(at)))));
            let (counts_in, has) =
                (column.role == Some(roles[0]), |some: [Mark; 2]| marks.iter().any(|own| some.contains(own)));
            let [has_yeses, has_noes, has_outs] =
                [[Mark::Yes, Mark::In], [Mark::No, Mark::Out], [Mark::Out; 2]].map(has);
            let is_a_status = plain_heading(&column.heading) == "status";
            // Beside ticks, an x may be a cross.
            let has_ticks = rows.iter().any(|row| row.cell(at).starts_with(['✓', '✔', '✅']));
            for ((row, &mark), is_out) in rows.iter().zip(&marks).zip(&mut are_out) {
                let cell = row.cell(at);
                // A phrase may say both, as "sold, no refund" does.
                let words = plain_words(cell);
                if !column.is_given && words.len() > 1 + usize::from(words.starts_with(&["not".into()])) {
                    return Err(self.doubt(row, at, "is more than a yes or a no", column.role.as_slice()));
                }
                *is_out |= match mark {
                    Mark::Empty if !counts_in || column.is_given => counts_in,
                    Mark::Empty if is_a_status && !has_yeses => false,
                    Mark::Empty if !is_a_status && !has_noes => true,
                    Mark::Empty => {
                        return Err(self.doubt(
                            row,
                            at,
                            "could mean either: under 'sold' it is out, and under 'returned' in play",
                            &roles,
                        ));
                    }
                    Mark::In | Mark::Out => mark == Mark::Out,
                    Mark::No => counts_in,
                    Mark::Yes if !(has_ticks && cell.eq_ignore_ascii_case("x")) => !counts_in,
                    Mark::Other if cell == "1" && is_of_one(row) => !counts_in,
                    // A date, a sum of money or a note: among notes, only those that say so are out.
                    Mark::Other
                        if column.is_given
                            && !cell.chars().all(|c| c.is_numeric() || " ,".contains(c) || is_dash(c)) =>
                    {
                        !counts_in && !has_outs
                    }
                    _ => return Err(self.doubt(row, at, "is neither yes nor no", &[])),
                };
            }
        }
        Ok(are_out)
    }
}
