//! Sales, claims, the night and the accounts.

mod accounts;
mod claims;
mod disputes;
mod forecast;
pub mod night;
pub mod night_awards;
mod night_crashes;
pub mod night_proof;
mod night_record;
mod raffle;
mod sales;
