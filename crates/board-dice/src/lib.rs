//! A board game in which players collect money with four dice.
