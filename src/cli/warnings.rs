//! The engine's warnings in the command line's terms.

use crate::english::{joined, listed, quoted};
use crate::ops::Warning;

pub fn worded(warning: &Warning) -> String {
    let way_out = match warning {
        Warning::SplitIsUnbound => return "files from --split have no covers, and are not imposed".into(),
        Warning::NoneLeftFor { .. } => "; raise it with -n".into(),
        Warning::WordsLost { key, .. } => format!("; take that line out of it, or give --{key}"),
        Warning::PrizesAssumed { .. } => "; --prize-set chooses one".into(),
        Warning::SharedColour { .. } => ", as in --colours red,Mint=#9fc".into(),
        Warning::ShortBook { .. } => "; --books N makes whole ones".into(),
        Warning::FirstFace { faces, .. } => {
            format!(". --font-face chooses among {}", listed(faces.iter().map(|face| quoted(face)), "and"))
        }
        Warning::ShortDeck { more, .. } => {
            format!(". Add {more} or more, use a smaller --grid, or play only for lines")
        }
        Warning::DeckUnproved { .. } => "; add --run to prove it".into(),
        Warning::FewerOnAPage { .. } => "; for more, use --sheet-size or --order game".into(),
        Warning::SharedStubs => "; --tickets-each 6 gives each a book".into(),
        Warning::Unproved { .. } => {
            "; put the record beside it, or copy --fingerprint from a printed page".into()
        }
        Warning::SpareTickets { tickets } => {
            format!("; if they were not sold, add --void {}", joined(tickets, ","))
        }
        Warning::PaidBefore { .. } => ", so `skip` what is not to be paid again".into(),
        Warning::TopUpUnsold { .. } => "; name them with `sold`".into(),
        Warning::SalesKept => "; `void` takes tickets out".into(),
        _ => String::new(),
    };
    warning.describe() + &way_out
}
