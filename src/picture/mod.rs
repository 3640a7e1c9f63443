//! Drawing: a canvas, fonts and PNG.

#[derive(Debug, thiserror::Error)]
#[error("the picture could not be drawn: {0}")]
pub struct DrawError(pub String);
