//! Bingo. The public part is the 90-ball game, also called tambola or housie: sheets of six tickets from seeds.

mod balls;
mod bill;
mod calls;
mod card;
mod cards_request;
mod deal;
mod deck;
mod draw;
mod event;
mod expenses;
mod figure;
mod forecast;
mod guests;
mod list;
mod money;
mod ninety;
mod pages;
mod prizes;
mod programme;
mod race;
mod repeat;
mod request;
mod sales;
mod section;
mod shape;
mod square;
mod standing;
mod terms;

pub(crate) use balls::Balls;
pub(crate) use bill::{Billing, DOT};
pub(crate) use calls::{CALLS, Calls, CallsForm, one_call, starts_with_a_column};
pub(crate) use card::{Card, CardSheet};
pub(crate) use cards_request::CardsRequest;
pub(crate) use deal::{DECK_SEED_LETTER, Deal, SEED_LETTER};
pub(crate) use deck::{
    Deck, DeckCounts, DeckHash, DeckItem, SAVED_WORDS, TYPED_WORDS, WORD_COLUMNS, WordList, as_called,
    read_words,
};
pub(crate) use draw::{CopiedSha, SealedDraw, Secret, Sha, mix_of};
pub(crate) use event::Event;
pub(crate) use expenses::{EXPENSES, Expenses, read_expenses};
pub(crate) use figure::figures;
pub(crate) use forecast::{Outlook, fixed_seed, games_for};
pub(crate) use guests::{
    GUESTS, Guest, HOLDERS, NamesByTicket, Seating, holders_csv, is_same_name, plain_name, read_guests,
    read_holders, seats,
};
pub(crate) use list::{ListedCards, ListedSheet};
pub(crate) use money::{Coins, OneCurrency, Sum, is_money, share_out, total_of};
pub use ninety::{Columns, Sheet, Ticket};
pub(crate) use pages::{
    AccountsPage, GameRecord, NightRecord, Pack, PrizeRecord, RecordRow, RecordTable, RoundRecord, design,
    fewer_on_a_page, game_name, is_wide, pieces, usual_per_page,
};
pub(crate) use prizes::{
    BUILT_IN_PRIZES, BuiltInSet, Diagram, Missing, Prize, PrizeSet, WrittenPrize, WrittenSet,
};
#[cfg(test)]
pub(crate) use programme::PlannedRound;
pub(crate) use programme::{EXAMPLE_PROGRAMME, Programme, Reward};
pub(crate) use race::{Award, Entrant, Race};
pub(crate) use request::{Amount, BingoName, BingoRequest};
pub(crate) use sales::{
    Additions, Catalogue, Goods, SALES, Sale, Sales, SerialRanges, SoldTickets, StockPart, Void, Whereabouts,
    read_cash, read_sales,
};
pub(crate) use section::BingoSection;
pub(crate) use shape::CardShape;
pub(crate) use square::{SquareDeal, Stock};
pub(crate) use standing::{Standing, Verdict};

pub(crate) use terms::{LeftOut, Terms};
