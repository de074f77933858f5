//! The engine's warnings in the command line's terms.

use crate::english::{counted, joined, listed, quoted};
use crate::ops::Warning;

pub fn worded(warning: &Warning) -> String {
    match warning {
        Warning::PassedOver { why } => format!("passing over {why}"),
        Warning::NoneLeftFor { count, kinds } => {
            format!("a count of {count} leaves none for {}; raise it with -n", listed(kinds, "or"))
        }
        Warning::PrintedAgain { noun, record, serials } => format!(
            "this prints the same {noun}s again as {} did: {}. For new ones, use --continue without --start",
            record.display(),
            serials.describe()
        ),
        Warning::IssuedAsText { noun, notes, serials, next_start } => format!(
            "these are the same {noun}s as those of an earlier top-up that was written as text: {}, as {} notes. \
             If those were handed out, make this one again with --start {next_start}",
            serials.describe(),
            notes.display()
        ),
        Warning::NotNoted { why, next_start } => {
            format!(
                "this top-up could not be noted, so the next may repeat it; give that one --start {next_start} ({why})"
            )
        }
        Warning::SpoiltNotes { why } => {
            format!("the notes of earlier top-ups cannot be read, so those may be missed: {why}")
        }
        Warning::WordsLost { key, was } => {
            format!(
                "the template empties the {key}, which was {}; take that line out of it, or give --{key}",
                quoted(was)
            )
        }
        Warning::Unfinished { stem } => format!(
            "a run was stopped while it replaced the files named {}, so the PDF may not be of this list and record; \
             run that command again before you print",
            stem.display()
        ),
        Warning::Finished { stem } => {
            format!(
                "a run was stopped while it replaced the files named {}; the rest of its files are now in place",
                stem.display()
            )
        }
        Warning::PrizeSetReplaced { name, record } => {
            format!("this replaces the prize set '{name}' in {}; --prize-set chooses one", record.display())
        }
        Warning::Kept { path, kept_as } => {
            format!("the old {} is kept as {}", path.display(), kept_as.display())
        }
        Warning::Leftover { path, others: 0 } => format!("{} is left from an earlier run", path.display()),
        Warning::Leftover { path, others } => {
            format!("{} and {others} more are left from an earlier run", path.display())
        }
        Warning::SharedColour { games: [earlier, later], name } => format!(
            "games {earlier} and {later} are both {}. Call games by number, or name a colour for each, \
             as in --colours red,Mint=#9fc",
            quoted(name)
        ),
        Warning::ShortBook { sheets, size } => {
            format!("the last book has only {sheets} of its {size} sheets; --books N makes whole ones")
        }
        Warning::OtherAttachment { what } => {
            format!("this {what} is not the run's, so the pages will look different")
        }
        Warning::FirstFace { font, faces } => format!(
            "{} has several faces, and the first is used. --font-face chooses among {}",
            font.display(),
            listed(faces.iter().map(|face| quoted(face)), "and")
        ),
        Warning::NotArchival { picture } => format!(
            "{} is CMYK with no colour profile, so the PDF is a plain one and not PDF/A. It prints just as well; \
             for an archive, save the picture as RGB or with its profile",
            picture.display()
        ),
        Warning::Untranslated { file, keys } => {
            format!(
                "{} lacks {}, which will be in English: {}",
                file.display(),
                counted(keys.len(), "key"),
                some_of(keys)
            )
        }
        Warning::NotGuests { file, lines } => {
            format!("no ticket goes to these lines of {}: {}", file.display(), some_of(lines))
        }
        Warning::CountsNotUsed { file, columns } => format!(
            "each guest gets one ticket, as {} has no column called tickets; rename {} if it counts them",
            file.display(),
            listed(columns.iter().map(|column| quoted(column)), "or")
        ),
        Warning::RepeatedGuests { names } => {
            format!("these names stand more than once, and get tickets each time: {}", some_of(names))
        }
        Warning::NotInTheDeck { source, names } => {
            format!(
                "these lines of {} are taken for headings, and are on no card: {}",
                source.display(),
                some_of(names)
            )
        }
        Warning::ColumnsUnused { source, names } => format!(
 "passing over these columns of {}: {}. Clues go under the heading 'clue'", source.display(), some_of(names)),
 Warning::WordsUnparted { source, word } => format!(
 "each line of {} is taken for one word, such as {}. Give a word a line, or start with the headings word,clue", source.display(), quoted(word)),
 Warning::NotPictures { folder, names } => {
            format!("passing over what is not a PNG or JPEG file in {}: {}", folder.display(), some_of(names))
        }
        Warning::Duplicates { source, names } => {
            format!(
                "dropped {} from {}: {}",
                counted(names.len(), "duplicate"),
                source.display(),
                some_of(names)
            )
        }
        Warning::Lookalikes { names } => {
            format!("these differ from other words only in capitals, and both are kept: {}", some_of(names))
        }
        Warning::ShortDeck { noun, count, on_a_card, more } => format!(
            "the list is short: each card has {on_a_card} of the {}, so many players or all will finish a whole card together. \
             Add {more} or more, use a smaller --grid, or play only for lines",
            counted(count, noun)
        ),
        Warning::DeckUnproved { source } => {
            format!(
                "a seed does not tell whether {} is what its card was made with; add --list to prove it",
                source.display()
            )
        }
        Warning::LostPicture { why } => format!("{why}; a reprint needs it"),
        Warning::FewerOnAPage { cards } => format!(
            "a page has just {}, as no page mixes books or games; for more, use --sheet-size or --order game",
            counted(cards, "card")
        ),
        Warning::SplitIsUnbound => "files from --split have no covers, and are not imposed".into(),
        Warning::GuestsDiffer { table, record } => {
            format!(
                "{} names other guests than {}; the names here are the record's",
                table.display(),
                record.display()
            )
        }
        Warning::RoundAssumed { game, rounds } => {
            format!(
                "game {game} is played in rounds {}, and this is for round {game}; --round chooses one",
                listed(rounds, "and")
            )
        }
        Warning::RoundForGame { round, game } => {
            format!("no page says game {round}, so this is for round {round}, which is played on game {game}")
        }
        Warning::GamesNotBilled { games } => {
            format!(
                "the programme says nothing of game {}, which is printed and may be played for any prize",
                listed(games, "or")
            )
        }
        Warning::ProgrammeReplaced { record } => {
            format!(
                "this changes the programme in {}, which check and winners follow; --programme chooses one",
                record.display()
            )
        }
        Warning::SharedStubs => {
            "guests share books, and a book has one raffle stub; --tickets-each 6 gives each a book".into()
        }
        Warning::ListDoesNotVerify { list, problems, first } => format!(
            "{list} does not verify, so this result may be wrong; it has {}, starting with: {first}",
            counted(problems, "problem")
        ),
        Warning::ListsDisagree { sheet } => format!("the lists disagree about sheet {sheet}"),
        Warning::ForgottenTopUp { record, serials } => format!(
            "{} printed {} too; if any were sold, add their list with --list",
            record.display(),
            serials.describe()
        ),
        Warning::SpoiltRecord { why } => format!("the run record cannot be read, and proves nothing: {why}"),
        Warning::Unproved { list, run } => format!(
            "{list} holds run {run}, for which there is no run record, so whole sheets could have been replaced; \
             put the record beside it, or copy --fingerprint from a printed page"
        ),
        Warning::UnmatchedFingerprint { fingerprint } => {
            format!(
                "no run in the lists has the fingerprint {fingerprint}: check it against the page, and that no list is left out"
            )
        }
        Warning::SerialsUsedTwice { list, problem } => format!("{list} has {problem}"),
        Warning::PrizesAssumed { name } => {
            format!(
                "no run record names the prizes, so they are taken from the set '{name}'; --prize-set chooses one"
            )
        }
        Warning::PrizesChanged { name } => {
            format!(
                "the prize set is called '{name}' but differs from the built-in one; compare its rules with the signed pack"
            )
        }
        Warning::SpareTickets { tickets } => format!(
            "spare tickets are in play, which were printed only to fill a sheet; if they were not sold, add --void {}",
            joined(tickets, ",")
        ),
Warning::NotSales { file, lines } => format!("{}: no sale is taken from {}", file.display(), some_of(lines)),
Warning::SalesColumnsUnused { file, columns } => format!("{}: a row counts as sold whatever it has under {}, which is not read", file.display(), some_of(columns)),
Warning::SoldTwice { named, more: 0 } => named.join("; "),
Warning::SoldTwice { named, more } => format!("{}; and {more} more overlaps", named.join("; ")),
Warning::TornLine { log, line, kept_in } => {
    let fate = kept_in.as_ref().map_or("is passed over".into(), |file| format!("is set aside in {}", file.display()));
    format!("line {line}, the last of {}, is torn, as by a crash, and {fate}; a ball is shown only once its line is whole", log.display())
}
Warning::ClaimNotAwarded { claim } => format!("{claim}, and was not awarded it"),
Warning::PaidBefore { fates } => format!("before this round was abandoned, {}; that stays in the record, so `skip` what is not to be paid again", joined(fates, "; ")),
Warning::RoundAbandoned { round, reason } => format!("round {round} was ABANDONED: {reason}"),
        Warning::FirstSale => "until now every ticket counted as sold; from now on only those that are named do".into(),
Warning::TopUpUnsold { list } => format!("the tickets of {} are in play only once they are sold; name them with `sold`", list.display()),
Warning::SalesClosed => "a round is open, so the lists, sales and voids that the log lacks are not taken; give them again after it".into(),
Warning::SalesKept => "the night began with sales that are not among these, and they stand; `void` takes tickets out".into(),
        Warning::CallsMayBeCounted { as_table } => format!(
            "every number was taken for a call, but 1, 2 and so on may only count them, which would leave {as_table}; \
             --calls-as list or --calls-as table says which"
        ),
        Warning::CalledByNumber => {
            "the words or pictures are not known, so each call is taken for a number of the call list; --words or --pictures gives them".into()
        }
        Warning::SortedCalls => {
            "the calls look sorted, not in calling order; who finished first, and on which call, may be wrong"
                .into()
        }
    }
}

fn some_of(texts: &[String]) -> String {
    const NAMED: usize = 6;
    let more = if texts.len() > NAMED { ", ..." } else { "" };
    joined(texts.iter().take(NAMED).map(|text| quoted(text)), ", ") + more
}
