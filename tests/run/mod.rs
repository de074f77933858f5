//! Making a run, keeping it and proving it.

mod evidence;
mod files;
mod forgery;
mod job;
mod reprint;
mod seeds;
mod stored;
mod terms;
mod top_ups;
mod torn;
mod verify;
