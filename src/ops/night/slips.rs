//! Instructions that the rules allow, but that a person in a noisy hall has probably given by mistake.

use super::{Instruction, Night};
use crate::english::listed;

impl Night {
    /// What would be lost by `instruction`, if a front should ask before it is obeyed.
    pub fn risk_of(&self, instruction: &Instruction) -> Option<String> {
        let Ok(round) = self.history().open_round() else {
            let is_unproved = matches!(
                (instruction, self.raffle_state()),
                (Instruction::Raffle { .. }, Some((false, false)))
            );
            return is_unproved
                .then(|| "the room has given no words, so the raffle would be UNPROVED".into());
        };
        match instruction {
            Instruction::Draw if !round.is_manual && round.words.is_none() && !round.is_unproved() => {
                Some("the room has given no words, so the round would be UNPROVED".into())
            }
            Instruction::Draw if !round.is_manual => self.waiting_claim(None),
            Instruction::Call(_) if round.is_manual => self.waiting_claim(None),
            Instruction::Abandon { .. } => self.waiting_claim(None),
            Instruction::Skip { prize } if round.find_open(prize).is_ok() => self.waiting_claim(Some(prize)),
            &Instruction::Out(serial) => {
                let (tickets, strict) = (self.tickets_named(serial, false).ok()?, self.is_strict());
                let (_, last) = round
                    .claims()
                    .filter(|(_, note)| tickets.iter().any(|&own| note.names(own)))
                    .last()
                    .unzip();
                last.is_none_or(|note| note.verdict.is_upheld(strict))
                    .then(|| format!("{serial} has made no false claim"))
            }
            Instruction::End => self.waiting_claim(None).or_else(|| {
                let open = Vec::from_iter(
                    round.open_prizes().into_iter().map(|place| round.prizes[place].prize.title()),
                );
                let is_last_settled = round.prizes.last().is_some_and(|last| last.fate.is_some());
                (!open.is_empty() && !is_last_settled)
                    .then(|| format!("the round would end for good without {}", listed(open, "and")))
            }),
            Instruction::Award { named, prize, .. } if !named.is_empty() => {
                let referee = self.evening.referee().ok()?;
                let payout = referee.award_to(self.history(), named, prize.as_deref()).ok()?;
                let own = &round.prizes[round.find(&payout.prize).ok()?];
                if let Some(old) = own.standing_claims().iter().find(|old| !payout.winners.contains(old)) {
                    return Some(format!(
                        "{} was given {}, and would lose it",
                        old.serial,
                        own.prize.title()
                    ));
                }
                let new = payout
                    .winners
                    .iter()
                    .filter(|payee| !own.payees().contains(payee) && !own.standing_claims().contains(payee));
                let unseen = Vec::from_iter(
                    new.map(|payee| payee.serial).filter(|&serial| !referee.has_checked(serial)),
                );
                (!unseen.is_empty()).then(|| {
                    format!(
                        "{} would be paid without having been checked on this ball",
                        listed(unseen, "and")
                    )
                })
            }
            _ => None,
        }
    }
}
