mod requests;
mod types;
