//! What the host of a night can do about a refusal. One front has a command for it, and another a button.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    Start,
    ChooseGame,
    End,
    Draw,
    TypeTheBall,
    Check,
    Reopen,
    Award,
    NameTheUnit,
    Sell,
    /// There is no night yet.
    SayWhatIsPlayed,
    /// A night that is only called has no tickets.
    StartWithLists,
    LeaveTheRules,
    FindTheList,
    WholeLog,
    FreeTheDisk,
}

impl Remedy {
    pub fn hint(self) -> &'static str {
        match self {
            Self::Start => "start a round first",
            Self::ChooseGame => "choose the game to start",
            Self::End => "end the round first",
            Self::Draw => "draw the next ball, or check a claim",
            Self::TypeTheBall => "enter the ball that came out of the cage",
            Self::Check => "check a claim first",
            Self::Reopen => "reopen the prize first",
            Self::Award => "award it, or draw again to go on without",
            Self::NameTheUnit => "say whether they are books or sheets",
            Self::Sell => "add the sales, or start another game",
            Self::SayWhatIsPlayed => {
                "check the log's name; for a new night give the seed lists, or the balls or words"
            }
            Self::StartWithLists => "to judge claims, begin a new log with the seed lists",
            Self::LeaveTheRules => "go on without it, or begin a new log",
            Self::FindTheList => "put the list and its run record back as they were, or beside the log",
            Self::WholeLog => "use a copy that has not been changed, or keep this one and begin a new log",
            Self::FreeTheDisk => {
                "that step was not taken; free some space or put the disk back, and try again"
            }
        }
    }
}
