//! Drawing: a canvas, fonts, PNG and GIF. It knows no game.

pub mod animation;
mod canvas;
mod colour;
mod font;
mod geometry;
mod palette;
mod shape;
mod text;

pub use canvas::Canvas;
pub use colour::Colour;
pub use geometry::{Area, Point, Polygon, point};
pub use shape::Shape;
pub use text::{Align, Style};

#[derive(Debug, thiserror::Error)]
#[error("the picture could not be drawn: {0}")]
pub struct DrawError(pub String);

impl DrawError {
    pub fn because(cause: impl ToString) -> DrawError {
        DrawError(cause.to_string())
    }
}
