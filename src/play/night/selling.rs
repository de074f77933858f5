//! Between rounds: further lists, sales, returns and voids.

use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::{Answer, Evening, History, Night, NightRequest, PlayedRound, hints};
use crate::diagnostic::Diagnostic;
use crate::english::{joined, quoted};
use crate::language::Language;
use crate::play::log::Step;
use crate::play::round::ListedTickets;
use crate::play::sales::{Additions, BAD_VOID, Goods, Sale, Sales};
use crate::run::archive::Items;
use crate::run::evidence::{Evidence, Source};
use crate::run::files::{is_a_record, is_same_file};
use crate::run::task::Task;
use crate::run::{EvidenceRequest, Printings};
use crate::seed::{RunLabel, TypedSerial};
use crate::{Error, Result};

impl Night {
    pub fn describe_sales(&self) -> Option<String> {
        let tickets = self.evening.lists.latest()?;
        Some(tickets.holders(self.history().sales_now()).ok()?.describe_sales(Language::english()))
    }

    /// "KTRW-0001 to KTRW-0100" for each run.
    pub fn runs(&self) -> Vec<String> {
        self.printings().iter().map(RunLabel::describe).collect()
    }

    /// How many tickets are in play, in all games together.
    fn tickets_in_play(&self) -> Result<usize> {
        let tickets = self.tickets_on_sale()?;
        let holders = tickets.holders(self.history().sales_now())?;
        Ok((1..=self.history().games()).map(|game| tickets.entrants(game, &holders).len()).sum())
    }

    fn tickets_on_sale(&self) -> Result<Rc<ListedTickets>> {
        self.history().takes_sales()?;
        self.evening.tickets().cloned()
    }

    /// A sale, or a return.
    pub(super) fn sell(&mut self, task: &mut Task, mut sale: Sale, may_be_books: bool) -> Result<Answer> {
        if may_be_books {
            sale.goods = self.sheets_or_books(sale.goods)?;
        }
        let (tickets, history) = (self.tickets_on_sale()?, self.history());
        let catalogue = tickets.catalogue();
        let row =
            Sale { goods: catalogue.pinned(&sale.goods)?, is_assumed: false, is_typed: true, ..sale.clone() };
        let goods = history.in_brief(Sales { sold: vec![row.clone()], void: Vec::new() }).sold[0]
            .describe(Language::english());
        if row.is_return && !tickets.holders(history.sales_now())?.sold.has_any(&row, &catalogue)? {
            return Err(Error::input(format!("{goods} cannot be returned, as none of that is sold"))
                .with_hint("check the numbers"));
        }
        self.add_to_the_ledger(task, vec![row])?;
        let tickets = self.tickets_in_play()?;
        Ok(match sale.is_return {
            true => Answer::Return { returned: goods, tickets },
            false => Answer::Sold { sold: goods, name: sale.name, seller: sale.seller, tickets },
        })
    }

    /// Where there are books, bare numbers count what the night has been sold by. If that does not tell, they are refused.
    fn sheets_or_books(&self, goods: Goods) -> Result<Goods> {
        let catalogue = self.tickets_on_sale()?.catalogue();
        let Goods::Sheets(ranges) = &goods else { return Ok(goods) };
        let (books, earlier) = (
            Goods::Books(ranges.clone()),
            Vec::from_iter(self.history().sales.sold.iter().filter(|row| !row.is_assumed)),
        );
        let is_sold_by = |kind: &Goods| {
            !earlier.is_empty() && earlier.iter().all(|sale| discriminant(&sale.goods) == discriminant(kind))
        };
        if is_sold_by(&books) {
            Ok(books)
        } else if !catalogue.has_books() || is_sold_by(&goods) || catalogue.pinned(&books).is_err() {
            Ok(goods)
        } else {
            Err(Error::input(format!("{} could be books or sheets", quoted(&ranges.to_string())))
                .advising("<put `books` or `sheets` before the ranges|say whether they are books or sheets>"))
        }
    }

    /// The `rows` are pinned already.
    fn add_to_the_ledger(&mut self, task: &mut Task, rows: Vec<Sale>) -> Result<()> {
        let assumed = self.evening.assumed_sale(&rows);
        let is_narrowed = assumed.is_none() && self.history().sales.sold.is_empty();
        let rows = Vec::from_iter(assumed.into_iter().chain(rows));
        self.tickets_on_sale()?.holders(self.history().in_brief(self.history().sales_with(rows.clone())))?;
        self.take(task.world, Step::Ledger { rows })?;
        if is_narrowed {
            task.note("until now every ticket counted as sold; from now on only those that are named do");
        }
        Ok(())
    }

    pub(super) fn void(&mut self, task: &mut Task, void: Vec<TypedSerial>) -> Result<Answer> {
        let serials = self.whole_serials(void)?;
        self.take(task.world, Step::Void { serials: serials.clone() })?;
        Ok(Answer::Void { serials, tickets: self.tickets_in_play()? })
    }

    pub(super) fn unvoid(&mut self, task: &mut Task, void: Vec<TypedSerial>) -> Result<Answer> {
        let serials = self.whole_serials(void)?;
        self.take(task.world, Step::Unvoid { serials: serials.clone() })?;
        Ok(Answer::Unvoid { serials, tickets: self.tickets_in_play()? })
    }

    fn whole_serials(&self, void: Vec<TypedSerial>) -> Result<Vec<TypedSerial>> {
        if void.is_empty() {
            return Err(Error::input("that names nothing").advising(BAD_VOID).about("void"));
        }
        Ok(self.tickets_on_sale()?.catalogue().pin(&Sales { sold: Vec::new(), void })?.void)
    }

    /// The way out is to go on without them.
    fn in_an_open_round(&self, error: Error) -> Error {
        if self.history().open_round().is_ok() { error.advising(hints::LEAVE_THE_RULES) } else { error }
    }

    /// A record stands for all of its printings that are not in play yet.
    pub(super) fn add_list(&mut self, task: &mut Task, path: &Path) -> Result<Answer> {
        let request = match is_a_record(task.world, path) {
            true => EvidenceRequest {
                runs: vec![path.into()],
                printings: Some(Printings::All),
                ..EvidenceRequest::default()
            },
            false => EvidenceRequest { lists: vec![path.into()], ..EvidenceRequest::default() },
        };
        self.history().takes_sales()?;
        let sources = self.new_in(task, &request)?;
        if sources.is_empty() {
            return Err(Error::input(format!("{} is in play already", path.display()))
                .with_hint("make the top-up first"));
        }
        self.add_sources(task, &sources)
    }

    fn add_sources(&mut self, task: &mut Task, sources: &[Source]) -> Result<Answer> {
        self.history().takes_sales()?;
        let (earlier, lists) = (self.runs().len(), self.evening.lists.with(task, sources, self.history())?);
        for list in lists.logged(task.world, self.history().lists.len())? {
            self.take(task.world, Step::List(list))?;
        }
        lists.warn_of_doubts(task);
        self.evening.lists = lists;
        if !self.history().sales.sold.is_empty() {
            let message =
                format!("the tickets of {} are in play only once they are sold", sources[0].path.display());
            task.warn(Diagnostic::new(message, "<name them with `sold`|add their sales>"));
        }
        Ok(Answer::List { runs: self.runs().split_off(earlier), tickets: self.tickets_in_play()? })
    }

    /// The lists and the printings that `request` names and the log lacks. A record alone only says where the run is now.
    fn new_in(&self, task: &mut Task, request: &EvidenceRequest) -> Result<Vec<Source>> {
        let (world, known) = (task.world, &self.evening.lists.sources);
        let is_new = |path: &&PathBuf| !known.iter().any(|own| is_same_file(world, &own.path, path));
        let mut sources = Vec::from_iter(request.lists.iter().filter(is_new).map(|path| Source::list(path)));
        if request.printings.is_some() {
            let mut request = EvidenceRequest { fingerprints: Vec::new(), ..request.clone() };
            if request.is_empty() {
                request.runs.extend(known.first().map(|own| own.path.clone()));
            }
            let logged = self.printings();
            let chosen =
                Evidence::gather(task, &request, Items::Discard)?.lists.into_iter().map(|list| list.source);
            sources
                .extend(chosen.filter(|source| source.printings.iter().any(|label| !logged.contains(label))));
        }
        Ok(sources)
    }

    /// The lists, sales and voids of a `request` that the log lacks. They are refused while a round is open.
    pub(super) fn add_what_is_new(&mut self, task: &mut Task, request: &NightRequest) -> Result<()> {
        let sources = self.new_in(task, &request.files.evidence)?;
        if !sources.is_empty() || !request.sales.is_empty() {
            self.history().needs_tickets()?;
        }
        if !sources.is_empty() {
            self.add_sources(task, &sources).map_err(|error| self.in_an_open_round(error))?;
        }
        self.history().confirm(&request.files.evidence.fingerprints)?;
        let Some(tickets) = self.evening.lists.latest().filter(|_| !request.sales.is_empty()) else {
            return Ok(());
        };
        let (history, given) =
            (self.history(), request.sales.ledger(&request.sales.open(task.world)?, tickets)?);
        let (Additions { rows, changes_play, .. }, void) = history.new_sales(task, given, tickets)?;
        // 1.0.0 logged no row that said unsold, and one that changes nothing must not hold a round up.
        let sold = if changes_play || history.open_round().is_err() { rows } else { Vec::new() };
        // The same command may be given again after a crash, so a void that the night began with says nothing new.
        let (taken_back, void): (Vec<_>, Vec<_>) =
            void.into_iter().partition(|serial| history.opening.sales.void.contains(serial));
        if !taken_back.is_empty() {
            task.note(format!(
                "the void of {} was taken back on the night, and that stands",
                joined(taken_back, ", ")
            ));
        }
        if !(sold.is_empty() && void.is_empty()) {
            self.history().takes_sales().map_err(|error| self.in_an_open_round(error))?;
        }
        // Voids go first, so that a crash between the two can only leave fewer tickets in play.
        if !void.is_empty() {
            self.void(task, void)?;
        }
        if sold.is_empty() {
            return Ok(());
        }
        self.add_to_the_ledger(task, sold)
    }
}

impl History {
    /// What the `given` sales add to the log, and those of their voids that it lacks.
    pub fn new_sales(
        &self,
        task: &mut Task,
        given: Sales,
        tickets: &ListedTickets,
    ) -> Result<(Additions, Vec<TypedSerial>)> {
        let catalogue = tickets.catalogue();
        let additions = Additions::new(&self.sales.sold, &given.sold, &catalogue)?;
        if let Some(tickets) = &additions.unmentioned {
            let message =
                format!("the log has sales or buyers that are not among these, and they stand: {tickets}");
            task.warn(Diagnostic::new(message, "a row that says returned takes them back"));
        }
        let mut void = catalogue.pin(&Sales { sold: Vec::new(), ..given })?.void;
        void.retain(|serial| !self.sales.void.contains(serial));
        Ok((additions, void))
    }

    /// Its sales and then these `rows`. An error can tell the two apart.
    pub fn sales_with(&self, rows: impl IntoIterator<Item = Sale>) -> Sales {
        let cited = |row: &Sale| Sale { origin: Some("the log".into()), ..row.clone() };
        Sales { sold: self.sales.sold.iter().map(cited).chain(rows).collect(), void: self.sales.void.clone() }
    }
}

impl Evening {
    /// While a night has no sales, every ticket is in play. Its first `rows` must not take out those that have played,
    /// and mere returns take out only what they name.
    pub fn assumed_sale(&self, rows: &[Sale]) -> Option<Sale> {
        let was_played = |round: &&PlayedRound| round.abandoned().is_none() || !round.calls.is_empty();
        let tickets = match self.history.rounds.iter().rfind(was_played) {
            _ if !self.history.sales.sold.is_empty() => None,
            _ if rows.iter().all(|row| row.is_return) => self.lists.latest(),
            last => self.lists.stage(last?.lists),
        };
        let catalogue = tickets?.catalogue();
        let everything = catalogue.goods_of(catalogue.units().into_iter().map(|(unit, _)| unit));
        Some(Sale { is_assumed: true, ..everything.into() })
    }
}
