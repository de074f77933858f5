//! The settings that an error can point at.

/// A part of a request: a flag on the command line, or a field on a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Calls,
    CallsForm,
    SoldSheets,
    SoldBooks,
    SoldTickets,
    Void,
    Serials,
    Pages,
    Printings,
    PrizeSet,
    Books,
    Programme,
    Logo,
    Font,
    Columns,
    Balls,
    SheetSize,
    Grid,
    FreeCell,
    Deck,
    Pictures,
    Captions,
    BookSize,
    Games,
    Size,
    Variant,
    Symmetry,
    SeparateSolutions,
    OrganiserPack,
}

impl Setting {
    /// What it is called where no front has a name for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Calls => "the calls",
            Self::CallsForm => "the way to read the calls",
            Self::SoldSheets => "the sheets sold",
            Self::SoldBooks => "the books sold",
            Self::SoldTickets => "the tickets sold",
            Self::Void => "the void tickets",
            Self::Serials => "the serials",
            Self::Pages => "the pages",
            Self::PrizeSet => "the prize set",
            Self::Printings => "the printings",
            Self::Books => "the books",
            Self::Programme => "the programme",
            Self::Logo => "the logo",
            Self::Font => "the font",
            Self::Columns => "the column convention",
            Self::Balls => "the number of balls",
            Self::SheetSize => "the size of a sheet",
            Self::Grid => "the grid",
            Self::FreeCell => "the free cell",
            Self::Deck => "the list of words or pictures",
            Self::Pictures => "the pictures",
            Self::Captions => "captions",
            Self::BookSize => "the size of a book",
            Self::Games => "the number of games",
            Self::Size => "the size",
            Self::Variant => "the variant",
            Self::Symmetry => "the symmetry",
            Self::SeparateSolutions => "putting solutions apart",
            Self::OrganiserPack => "the organiser's pack",
        }
    }
}
