//! Asking which units: how many, and how many of them are special.

use super::{Asked, Form};
use crate::games::rex::amounts::Units;
use crate::games::rex::refusal::Refusal;
use crate::games::rex::verb::field;

/// From `least` to `most` of the units in `stock`.
pub fn pick(
    form: &mut Form,
    stock: Units,
    least: u8,
    most: u8,
    otherwise: Refusal,
) -> Asked<Units> {
    let count = form.number(field::UNITS, least..=most.min(stock.total()), otherwise)?;
    let share = |of: u8| count.saturating_sub(stock.total() - of)..=count.min(of);
    let mechanized = form.number(field::MECHANIZED, share(stock.mechanized), Refusal::UnitMix)?;
    let facedown = match stock.facedown {
        0 => 0,
        some => form.number(field::FACEDOWN, share(some), Refusal::UnitMix)?,
    };
    Ok(Units { regular: count - mechanized - facedown, mechanized, facedown })
}
