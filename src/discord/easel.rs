//! The threads that draw boards. There are few, which bounds the memory that pictures take, and a
//! picture that somebody is looking at never waits for one that nobody is.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use crate::moderator::{Board, Drawn, Fault, step_back};

pub enum Commission {
    Reply,
    Post,
    /// The earlier snapshots, and then the board.
    Animation(Vec<String>),
}

pub struct Easel {
    replies: ThreadPool,
    posts: ThreadPool,
    animations: ThreadPool,
}

impl Easel {
    pub fn new() -> Result<Easel, ThreadPoolBuildError> {
        let pool = |threads, niceness| {
            let builder = ThreadPoolBuilder::new().thread_name(|_| "easel".into());
            builder.num_threads(threads).start_handler(move |_| step_back(niceness)).build()
        };
        Ok(Easel { replies: pool(2, 0)?, posts: pool(1, 3)?, animations: pool(1, 10)? })
    }

    /// `None`, and a line in the log, if it can't be drawn: the words must still get through.
    pub async fn draw(&self, board: Board, commission: Commission) -> Option<Drawn> {
        let pool = match commission {
            Commission::Reply => &self.replies,
            Commission::Post => &self.posts,
            Commission::Animation(_) => &self.animations,
        };
        let draw = AssertUnwindSafe(move || match commission {
            Commission::Animation(earlier) => board.animate(earlier),
            _ => board.draw(),
        });
        let (done, drawn) = tokio::sync::oneshot::channel();
        pool.spawn_fifo(move || {
            drop(done.send(catch_unwind(draw).unwrap_or(Err(Fault::Panicked))))
        });
        let drawn = drawn.await.unwrap_or(Err(Fault::Panicked));
        drawn.inspect_err(|fault| tracing::error!(%fault, "a board was not drawn")).ok()
    }
}
