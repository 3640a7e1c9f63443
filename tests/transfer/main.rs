//! Export, import, verify and forget, with games that the moderator has really played.

mod club;
mod fixtures;
mod forgetting;
mod fuzzing;
mod moving;
mod refusals;
mod verifying;
