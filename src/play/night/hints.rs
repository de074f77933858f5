//! The hints that several refusals of a night share.

pub const CHECK: &str = "judge a claim first<, as in `check 17-3`|>";
pub const DRAW: &str = "<type `draw` for the next ball; a claim is like `17-3` or `check 17`|draw the next ball, or check a claim>";
pub const END: &str = "<type `end` or `abandon REASON`|end the round> first";
pub const FIND_THE_LIST: &str = "<put the run record and its lists back as they were, or beside the log, or name the record too|add the night's seed lists and run records, as they were made>";
pub const LEAVE_THE_RULES: &str = "<give --log alone to go on, or name|go on without it, or begin> a new log";
pub const REOPEN: &str =
    "<`reopen PRIZE NOTE` takes that back, and the record shows it|reopen the prize first>";
pub const SAY_WHAT_IS_PLAYED: &str = "check the log's name; a new night needs <`gridpress call` with --run FILE, --balls N or --words FILE|the run, or the balls or words>";
pub const START_WITH_LISTS: &str = "to judge claims, begin a new log with <--run FILE|the run>";
pub const TYPE_THE_BALL: &str = "type the ball from the cage<, such as `47`, or `call WORD`|>";
