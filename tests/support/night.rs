//! Plays a night through a pipe.

use serde_json::Value;

use super::{Ran, Sandbox, ticket};

/// One for each command of a script.
pub fn answers(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

impl Sandbox {
    /// `script` has `|` between its commands. The log is `n.log`.
    #[track_caller]
    pub fn call(&self, flags: &str, script: &str) -> Vec<Value> {
        let answers = answers(
            &self
                .pipe(&format!("call --log n.log --format json {flags}"), script.replace('|', "\n"))
                .exits(0),
        );
        assert_eq!(answers.len(), script.split('|').filter(|line| !line.is_empty()).count());
        answers
    }

    /// The same, where no command is refused. Returns the last answer.
    #[track_caller]
    pub fn play(&self, flags: &str, script: &str) -> Value {
        let mut answers = self.call(flags, script);
        assert_eq!(answers.iter().find(|answer| answer["event"] == "error"), None);
        answers.pop().unwrap_or_default()
    }

    /// Expects one `command` to be refused for `cause`, and to leave the log as it was.
    #[track_caller]
    pub fn refuses_command(&self, command: &str, cause: &str) {
        let (before, answer) = (self.bytes("n.log"), self.call("", command).remove(0));
        assert!(
            answer["event"] == "error" && answer["message"].as_str().unwrap().contains(cause),
            "{command}: {answer}"
        );
        assert!(self.bytes("n.log") == before && !answer["hint"].as_str().unwrap().is_empty());
    }

    /// The rows of a ticket of `a.seeds.csv`.
    pub fn numbers(&self, serial: &str) -> [[u8; 5]; 3] {
        ticket(&self.row("a.seeds.csv", &format!("0{serial}")))
    }
}

/// A script that calls each of `numbers` once.
pub fn calling(numbers: impl IntoIterator<Item = u8>) -> String {
    let mut seen = std::collections::BTreeSet::new();
    Vec::from_iter(numbers.into_iter().filter(|&number| seen.insert(number)).map(|number| number.to_string()))
        .join("|")
}
