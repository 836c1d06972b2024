//! The census and the search for cycles.
