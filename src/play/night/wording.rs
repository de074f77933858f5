//! What the host of a night is told.

use crate::bingo::{DOT, Sha};
use crate::english::{counted, joined, listed, quoted};
use crate::language::Language;
use crate::play::check::describe_rivals;
use crate::play::{
    Answer, Awarded, BoardPrize, CalledBall, ClosedRound, HallBoard, Night, RaffleDraw, Ruling,
};
use crate::run::facts::{Fact, fact_of};

impl Night {
    pub fn facts(&self) -> Vec<Fact> {
        let drawn = if self.is_manual() { "from a cage" } else { "drawn by gridpress" };
        let mut facts = vec![fact_of("Game", format!("{}, {drawn}", self.deal().describe()))];
        if let Some(sales) = self.describe_sales() {
            facts.extend([
                fact_of("Serials", self.runs().join(", ")),
                fact_of("Sales", sales),
                fact_of("Late claims", if self.is_strict() { "refused" } else { "allowed" }),
            ]);
        }
        facts
    }

    /// Its latest `answer` in one line.
    pub fn describe(&self, answer: &Answer) -> String {
        let in_play = |tickets: &usize| {
            format!("{} in play, in all games", counted(tickets, self.deal().shape().noun()))
        };
        match answer {
            Answer::Start(board) | Answer::Board { board: Some(board), .. } => board.heading(),
            Answer::Board { board: None, .. } => "No round has been played yet".into(),
            Answer::Mix { words, .. } => format!("Mixed with {}", quoted(words)),
            Answer::Call(ball) => format!("Call {}: {}", ball.call, ball.said()),
            Answer::Undo(ball) => {
                let again = if self.is_manual() { "" } else { ", and comes out again next" };
                format!("Call {}, {}, is taken back{again}", ball.call, ball.said())
            }
            Answer::Check(ruling) => ruling.checked.headline(&ruling.decisive_claim()).to_string(),
            Answer::Tick { serial, is_ticked } => {
                format!("{serial} is {}to be paid", if *is_ticked { "" } else { "not " })
            }
            Answer::Out { serials } => {
                format!("Put out for the rest of the round: {}", listed(serials, "and"))
            }
            Answer::In { serials } => format!("Back in play: {}", listed(serials, "and")),
            Answer::Award(awarded) => awarded.headline(),
            Answer::Skip { prize } => format!("{} is skipped", self.title_of(prize)),
            Answer::Reopen { prize } => format!("{} is open again", self.title_of(prize)),
            Answer::End(closed) => format!("Round {} is over", closed.round),
            Answer::Abandon(closed) => format!("Round {} is ABANDONED", closed.round),
            Answer::Sold { sold, name, seller, tickets } => {
                let people = [("by", seller), ("for", name)]
                    .into_iter()
                    .filter_map(|(word, who)| Some(format!(" {word} {}", who.as_ref()?)));
                format!("Sold {sold}{}: {}", String::from_iter(people), in_play(tickets))
            }
            Answer::Return { returned, tickets } => format!("Took back {returned}: {}", in_play(tickets)),
            Answer::Void { serials, tickets } => {
                format!("Made {} void: {}", listed(serials, "and"), in_play(tickets))
            }
            Answer::Unvoid { serials, tickets } => {
                format!("Took back the void of {}: {}", listed(serials, "and"), in_play(tickets))
            }
            Answer::Seal { entries, is_of_books, .. } => {
                format!(
                    "The raffle is sealed, among {}",
                    counted(entries, if *is_of_books { "book" } else { "sheet" })
                )
            }
            Answer::Raffle(draw) => {
                let prize = draw.prize.as_ref().map(|prize| format!(" for {prize}")).unwrap_or_default();
                format!("THE RAFFLE{prize} goes to {}", draw.with_holder())
            }
            Answer::Unclaimed(draw) => {
                format!("{} gets no prize, and stays out of the raffle", draw.with_holder())
            }
            Answer::List { runs, tickets } => format!("Added {}: {}", listed(runs, "and"), in_play(tickets)),
            Answer::Note { .. } => "Noted".into(),
        }
    }

    /// For the round that has just been `closed`.
    pub fn not_given(&self, closed: &ClosedRound) -> Option<Fact> {
        let titles = closed.not_given.iter().map(|name| self.title_of(name));
        (!closed.not_given.is_empty()).then(|| fact_of("Not given", joined(titles, ", ")))
    }

    fn title_of(&self, name: &str) -> String {
        let prize = self.board().and_then(|board| board.prizes.into_iter().find(|own| own.prize == name));
        prize.map_or(name.into(), |own| own.title)
    }
}

impl HallBoard {
    /// Before the first ball of a round that is started again: the prizes that stay settled.
    pub fn given_earlier(&self) -> Vec<Fact> {
        let given = self.prizes.iter().filter(|own| self.numbers.is_empty() && !own.winners.is_empty());
        let told = |own: &BoardPrize| {
            format!("{} stays with {}, unless it is reopened", own.title, joined(&own.winners, ", "))
        };
        given.map(|own| fact_of("Settled", told(own))).collect()
    }
    /// "Round 2 · Game 2 · Jackpot · 600 tickets".
    pub fn heading(&self) -> String {
        let again = if self.attempt > 1 { format!(", start {}", self.attempt) } else { String::new() };
        let game = self.tickets.map(|_| format!("Game {}", self.game));
        let tickets = self.tickets.map(|tickets| counted(tickets, self.deal.shape().noun()));
        let parts = [Some(format!("Round {}{again}", self.round)), game, self.game_name.clone(), tickets];
        joined(parts.into_iter().flatten(), DOT)
    }
}

impl CalledBall {
    /// "47", "N 33" or "Volcano".
    pub fn said(&self) -> String {
        match (&self.item, self.column) {
            (Some(item), _) => item.clone(),
            (None, Some(column)) => format!("{column} {}", self.number),
            (None, None) => self.number.to_string(),
        }
    }
}

impl ClosedRound {
    pub fn hashes(&self) -> [Fact; 4] {
        hashes([self.seal, self.secret, self.stakes, self.head])
    }
}

impl Awarded {
    /// What the host must know besides, before any money changes hands.
    pub fn cautions(&self) -> Vec<Fact> {
        let paid = self.overtaken(Language::english()).into_iter().map(|(old, had)| {
            let had = if had.is_empty() { self.title.clone() } else { had };
            let now = match (self.has(old.serial), self.winners.len()) {
                (false, _) => "has no share",
                (true, 1) => "has all of it",
                (true, _) => "shares it",
            };
            fact_of("Already paid", format!("{} had {had}, and now {now}", old.serial))
        });
        paid.chain((!self.not_paid.is_empty()).then(|| fact_of("Not paid", joined(&self.not_paid, ", "))))
            .collect()
    }

    fn headline(&self) -> String {
        let winners = self.winners.iter().map(|winner| match &winner.name {
            Some(name) => format!("{} ({name})", winner.serial),
            None => winner.serial.to_string(),
        });
        format!("{} goes to {}", self.title.to_uppercase(), listed(winners, "and"))
    }
}

impl RaffleDraw {
    fn with_holder(&self) -> String {
        self.name.as_ref().map_or(self.label.clone(), |name| format!("{} ({name})", self.label))
    }

    pub fn facts(&self) -> Vec<Fact> {
        let unproved = self.words.is_none().then(|| fact_of("Draw", &Language::english().draw_unproved));
        self.seller.as_ref().map(|seller| fact_of("Sold by", seller)).into_iter().chain(unproved).collect()
    }

    pub fn hashes(&self) -> [Fact; 4] {
        hashes([self.seal, self.secret, self.stakes, self.head])
    }
}

fn hashes([seal, secret, stakes, head]: [Sha; 4]) -> [Fact; 4] {
    [("Seal", seal), ("Secret", secret), ("Stakes", stakes), ("Head", head)]
        .map(|(name, hash)| fact_of(name, hash.grouped()))
}

impl Ruling {
    /// Some are for the host alone.
    pub fn facts(&self) -> Vec<Fact> {
        let (checked, decisive) = (&self.checked, self.decisive_claim());
        let (best, mut facts) = (decisive.best(), Vec::new());
        facts.extend(best.entrant.map(|entrant| fact_of("Seed", entrant.seed)));
        facts.extend(best.seller.as_ref().map(|seller| fact_of("Sold by", seller)));
        for ticket in &checked.claim.tickets {
            let is_news = |index: usize| index != self.decisive || ticket.name != best.name;
            let others = ticket.standings.iter().enumerate().filter(|&(index, _)| is_news(index));
            let others = Vec::from_iter(others.filter_map(|(_, own)| {
                Some(format!("{} (call {})", own.prize.title(), own.winning_call()?))
            }));
            if !others.is_empty() {
                facts.push(fact_of("Complete too", format!("{}: {}", ticket.name, listed(others, "and"))));
            }
        }
        facts.extend(self.gone.iter().filter(|_| !checked.is_upheld).map(|fate| fact_of("Gone", fate)));
        let standing = best.standings.first().filter(|_| checked.is_upheld);
        facts.extend(
            standing.into_iter().flat_map(describe_rivals).map(|rivals| fact_of("For the host", rivals)),
        );
        facts
    }
}
