//! The winners as a table, or as a record to sign.

use std::io::Write;

use serde::Serialize;

use super::Winners;
use crate::Result;
use crate::bingo::DOT;
use crate::english::{harmless, joined};
use crate::input::table::guarded;
use crate::language::Language;
use crate::paper::export::text::JsonArray;
use crate::play::report::GameRecord;
use crate::play::report::sources::write_pages;
use crate::play::round::ProgrammeKeys;
use crate::run::evidence::describe_proofs;
use crate::run::task::Task;
use crate::run::{LookRequest, OutputRequest, Target, Warned, World, WrittenFile};
use crate::seed::TypedSerial;

#[derive(Serialize)]
struct Win<'a> {
    prize: &'a str,
    serial: TypedSerial,
    call: u8,
    number: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<&'a str>,
    rule: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seller: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    award: Option<String>,
}

/// An array has no place for what holds for all of it, so each win repeats that.
#[derive(Serialize)]
struct JsonWin<'a> {
    #[serde(flatten)]
    win: Win<'a>,
    #[serde(flatten)]
    scheduled: Option<ProgrammeKeys<'a>>,
    prize_set: &'a str,
    proved: bool,
    proof: &'a [String],
    warnings: &'a [String],
}

impl Winners {
    pub fn target(&self, world: &dyn World, output: &OutputRequest, look: &LookRequest) -> Result<Target> {
        let stem = match &self.round.stakes.scheduled {
            Some(scheduled) if scheduled.is_numbered => format!("winners-round-{}", scheduled.round),
            _ => format!("winners-game-{}", self.round.game),
        };
        self.sources.target(world, output, look, stem)
    }

    /// As JSON if that is the target's format, and else as CSV. `doubts` are the round's, in the front's words.
    pub fn write_table(&self, world: &dyn World, target: &Target, doubts: &[String]) -> Warned<()> {
        target.write_table(world, |out| self.write_json(doubts, out), |out| self.write_csv(out))
    }

    /// Of `request`, the title, paper, language and font apply.
    pub fn write_record(
        &self,
        world: &dyn World,
        target: &Target,
        request: &LookRequest,
        doubts: &[String],
    ) -> Warned<Option<WrittenFile>> {
        Task::run(world, |task| {
            let look = self.sources.look(task, request)?;
            let (words, round) = (&look.language, &self.round);
            let mut facts = self.facts(words);
            facts.extend(doubts.iter().map(|doubt| (words.warning.clone(), doubt.clone())));
            let numbered = round.stakes.scheduled.as_ref().filter(|scheduled| scheduled.is_numbered);
            let heading = joined(
                [words.record.of(round.game)]
                    .into_iter()
                    .chain(numbered.map(|own| words.round.of(own.round))),
                DOT,
            );
            let names = round.holders.names_of(self.awards.iter().flat_map(|award| &award.winners));
            let pages = GameRecord {
                heading: heading.clone(),
                facts,
                deal: round.deal,
                calls: &round.calls,
                awards: &self.awards,
                scheduled: round.stakes.scheduled.as_ref(),
                names: &names,
            }
            .lay_out(&look)?;
            write_pages(task, target, &look, &heading, pages)
        })
    }

    fn wins(&self) -> Vec<Win<'_>> {
        let mut wins = Vec::new();
        for award in &self.awards {
            let Some(call) = award.call else { continue };
            let (prize, number) = (&award.prize, self.round.calls.number_on(call));
            let serials = award.winners.iter().map(|winner| winner.serial());
            wins.extend(serials.map(|serial| Win {
                prize: prize.name(),
                serial,
                call,
                number,
                item: self.round.calls.item(number),
                rule: prize.rule(),
                name: self.round.holders.name_on(serial),
                seller: self.round.holders.sold.seller_of(serial),
                award: self.round.stakes.award(prize, award.winners.len()),
            }));
        }
        wins
    }

    fn write_json(&self, warnings: &[String], mut out: &mut dyn Write) -> Result<()> {
        let (round, mut array) = (&self.round, JsonArray::default());
        let (proved, proof) = (round.is_proved(), &describe_proofs(&round.proofs, Language::english()));
        let (prize_set, scheduled) = (&round.stakes.set.label(Language::english()), round.stakes.scheduled());
        for win in self.wins() {
            array.push_with_users_text(
                &mut out,
                &JsonWin { win, scheduled, prize_set, proved, proof, warnings },
            )?;
        }
        array.finish(out)
    }

    fn write_csv(&self, out: &mut dyn Write) -> Result<()> {
        let (has_names, has_sellers) =
            (self.round.holders.has_names(), self.round.holders.sold.sales.has_sellers());
        let people = |name: Option<&str>, seller: Option<&str>| {
            let cells =
                [(has_names, name), (has_sellers, seller)].into_iter().filter(|&(is_wanted, _)| is_wanted);
            String::from_iter(
                cells.map(|(_, who)| format!(",{}", guarded(&harmless(who.unwrap_or_default())))),
            )
        };
        writeln!(out, "prize,serial,call,number{}", people(Some("name"), Some("seller")))?;
        for Win { prize, serial, call, number, name, seller, .. } in self.wins() {
            // A prize's name has been checked, and needs no quoting.
            writeln!(out, "{},{serial},{call},{number}{}", harmless(prize), people(name, seller))?;
        }
        Ok(())
    }
}
