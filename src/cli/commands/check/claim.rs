//! Judges the tickets that a claim names.

use anyhow::Result;

use crate::cli::game::Round;
use crate::games::bingo::{Entrant, Missing, Prize, finishes};
use crate::seed::{Serial, TypedSerial};

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Wins,
    Late,
    Altered,
    Incomplete,
    Unsold,
    WrongGame,
    NotListed,
    OtherBatch,
}

impl Verdict {
    /// Whether this holds whatever the prize.
    pub fn is_about_the_ticket(self) -> bool {
        !matches!(self, Self::Wins | Self::Late | Self::Incomplete)
    }
}

pub struct Claim<'a> {
    /// What was claimed, as fully as it is known.
    pub name: String,
    /// One, or the six of a sheet. Never empty.
    pub tickets: Vec<Judged<'a>>,
}

pub struct Judged<'a> {
    pub name: String,
    /// As its seed gives it.
    pub entrant: Option<Entrant>,
    /// Why it can win nothing.
    pub bar: Option<(Verdict, String)>,
    pub standings: Vec<Standing<'a>>,
    /// Whether its numbers complete a prize, barred or not; or may, as its row was altered.
    may_be_meant: bool,
}

/// How one ticket stands with one prize.
pub struct Standing<'a> {
    pub prize: &'a Prize,
    pub verdict: Verdict,
    pub call: Option<u8>,
    /// Which of the calls that completed the pattern on some ticket this was, from 1.
    pub place: Option<usize>,
    pub missing: Missing,
    pub ties: Vec<TypedSerial>,
    /// With the call that each finished on.
    pub earlier: Vec<(TypedSerial, u8)>,
}

impl<'a> Claim<'a> {
    pub fn judge(typed: TypedSerial, game: &'a Round) -> Result<Self> {
        let entries = || game.lists.iter().flat_map(|list| list.list.entries());
        let damaged = game.lists.iter().flat_map(|list| &list.list.damaged).filter_map(|row| row.serial);
        let damaged = damaged.filter_map(|row| Some(Serial { batch: row.batch?, number: row.number }));
        let Some(sheet) = typed.resolve(entries().map(|entry| entry.serial).chain(damaged))? else {
            let is_foreign = typed.batch.filter(|&batch| entries().all(|entry| entry.serial.batch != batch));
            let bar = is_foreign
                .map(|batch| (Verdict::OtherBatch, format!("is of batch {batch}, which is not in the list")));
            return Ok(Self::barred(typed.to_string(), bar.unwrap_or_else(not_listed)));
        };
        let rows = entries().filter(|entry| entry.serial == sheet).flat_map(|entry| entry.rows());
        let listed: Vec<u8> = rows.filter_map(|(_, row)| row.ticket()).collect();
        let dealt: Vec<Entrant> =
            game.sheets.iter().filter(|item| item.serial == Some(sheet)).flat_map(Entrant::all_of).collect();

        let numbers = (1..=6).filter(|&number| typed.names_ticket(sheet, number));
        let mut tickets: Vec<Judged> = numbers
            .map(|number| {
                let entrant = dealt.get(usize::from(number) - 1).copied();
                let bar =
                    match (game.fault_in(sheet.ticket(number)), entrant.filter(|_| listed.contains(&number)))
                    {
                        (Some(fault), _) => {
                            Some((Verdict::Altered, format!("has been ALTERED in the list ({fault})")))
                        }
                        (None, None) => Some(not_listed()),
                        (None, Some(entrant)) => bar(&entrant, game),
                    };
                let completes = |entrant: Entrant| {
                    game.prizes
                        .prizes
                        .iter()
                        .any(|prize| prize.pattern().completed_on(&entrant.card, &game.calls).is_some())
                };
                let may_be_meant =
                    entrant.is_some_and(completes) || matches!(bar, Some((Verdict::Altered, _)));
                Judged {
                    name: sheet.ticket(number).to_string(),
                    entrant,
                    bar,
                    standings: Vec::new(),
                    may_be_meant,
                }
            })
            .collect();
        for prize in &game.prizes.prizes {
            add_standings(&mut tickets, prize, game);
        }
        Ok(Self { name: TypedSerial { ticket: typed.ticket, ..sheet.into() }.to_string(), tickets })
    }

    pub fn unlisted(name: String) -> Self {
        Self::barred(name, not_listed())
    }

    fn barred(name: String, bar: (Verdict, String)) -> Self {
        Self {
            tickets: vec![Judged {
                name: name.clone(),
                entrant: None,
                bar: Some(bar),
                standings: Vec::new(),
                may_be_meant: true,
            }],
            name,
        }
    }

    /// The ticket that decides the claim: of those that the player may mean, the best, and then
    /// the first or nearest to finish.
    pub fn best(&self) -> &Judged<'a> {
        let rank = |ticket: &&Judged| {
            let standing = ticket.standings.first();
            (
                !ticket.may_be_meant,
                ticket.verdict(),
                standing.map(|standing| {
                    (standing.call.filter(|_| standing.is_complete()), standing.missing.count)
                }),
            )
        };
        self.tickets.iter().min_by_key(rank).unwrap_or(&self.tickets[0])
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.best().verdict()
    }
}

impl Standing<'_> {
    pub fn is_complete(&self) -> bool {
        self.verdict != Verdict::Incomplete
    }
}

impl Judged<'_> {
    fn verdict(&self) -> Option<Verdict> {
        self.bar.as_ref().map(|(verdict, _)| *verdict).or(self
            .standings
            .iter()
            .map(|standing| standing.verdict)
            .min())
    }
}

fn not_listed() -> (Verdict, String) {
    (Verdict::NotListed, "is NOT IN THE LIST".into())
}

fn bar(entrant: &Entrant, game: &Round) -> Option<(Verdict, String)> {
    if entrant.placing.game != game.number {
        return Some((
            Verdict::WrongGame,
            format!("is for GAME {}, not game {}", entrant.placing.game, game.number),
        ));
    }
    let is_sold = game.sales.is_sold(entrant.sheet, entrant.placing, entrant.number);
    (!is_sold).then(|| (Verdict::Unsold, "was NOT SOLD, or is void".into()))
}

fn add_standings<'a>(tickets: &mut [Judged<'a>], prize: &'a Prize, game: &Round) {
    let finishes = finishes(prize, &game.entrants, &game.calls);
    // Those who finished before this call took the earlier places, and are no rivals for this one.
    let due = finishes.get(prize.place() - 1).map(|finish| finish.call);
    for judged in tickets.iter_mut().filter(|judged| judged.bar.is_none()) {
        let Some(entrant) = judged.entrant else { continue };
        let call = prize.pattern().completed_on(&entrant.card, &game.calls);
        let others = finishes
            .iter()
            .flat_map(|finish| finish.entrants.iter().map(|other| (other.serial(), finish.call)));
        let others = others.filter(|&(other, _)| other != entrant.serial());
        let place = finishes.iter().position(|finish| Some(finish.call) == call).map(|index| index + 1);
        judged.standings.push(Standing {
            place,
            prize,
            call,
            verdict: match call {
                None => Verdict::Incomplete,
                // The ticket that came first has not won second place.
                Some(_) if place < Some(prize.place()) => Verdict::Incomplete,
                Some(call) if call == game.calls.count() => Verdict::Wins,
                Some(_) => Verdict::Late,
            },
            missing: prize.pattern().missing(&entrant.card, &game.calls),
            ties: others.clone().filter(|&(_, own)| Some(own) == call).map(|(other, _)| other).collect(),
            earlier: others
                .skip_while(|&(_, own)| due.is_none_or(|due| own < due))
                .take_while(|&(_, own)| call.is_none_or(|call| own < call))
                .collect(),
        });
    }
}
