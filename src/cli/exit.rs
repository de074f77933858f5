//! The exit codes.

/// How a command that ran to its end came out. Failures are exit code 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Done, or yes.
    Yes = 0,
    /// A clean no: the claim fails, the list was altered, a puzzle has no single solution.
    No = 1,
    /// Bad usage, bad input, or an I/O failure.
    Failed = 2,
}

impl Exit {
    pub fn of(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}
