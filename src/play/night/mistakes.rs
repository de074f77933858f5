//! Instructions that the rules allow, but that a person in a noisy hall has probably given by mistake.

use super::{Instruction, Night};
use crate::english::{listed, quoted};
use crate::input::table::plain_words;
use crate::play::log::{Payee, Payout};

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
            Instruction::Award { named, prize, names } => {
                self.risk_in(&self.payout(named, prize.as_deref(), names).ok()?, !named.is_empty())
            }
            _ => None,
        }
    }

    fn risk_in(&self, payout: &Payout, is_to_those_named: bool) -> Option<String> {
        let (referee, round) = (self.evening.referee().ok()?, self.history().open_round().ok()?);
        let own = &round.prizes[round.find(&payout.prize).ok()?];
        let is_kept = |payee: &Payee| own.payees().contains(payee) || own.standing_claims().contains(payee);
        let new =
            Vec::from_iter(payout.winners.iter().filter(|payee| !is_kept(payee)).map(|payee| payee.serial));

        let lost =
            own.standing_claims().iter().find(|old| is_to_those_named && !payout.winners.contains(old));
        let lost =
            lost.map(|old| format!("{} was given {}, and would lose it", old.serial, own.prize.title()));
        let unseen = Vec::from_iter(new.iter().filter(|&&serial| !referee.has_checked(serial)));
        let unseen = (!unseen.is_empty()).then(|| {
            format!("{} would be paid without having been checked on this ball", listed(unseen, "and"))
        });
        let misnamed = new.iter().find_map(|serial| {
            let (holder, name) = referee.holders.name_on(*serial).zip(payout.names.get(serial))?;
            let is_in = |part: &str, whole: &str| {
                plain_words(part).iter().all(|word| plain_words(whole).contains(word))
            };
            (!is_in(name, holder) && !is_in(holder, name))
                .then(|| format!("{serial} is in the name of {}, not {}", quoted(holder), quoted(name)))
        });
        lost.or(unseen).or(misnamed)
    }
}
