//! Discord's ways of saying no.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

pub type Checked<T = ()> = Result<T, Refusal>;

#[derive(Debug)]
pub enum Refusal {
    Unauthorized,
    DmsClosed,
    /// The bot went away in the middle of its request.
    Abandoned,
    UnknownRoute,
    UnknownChannel,
    UnknownMessage,
    UnknownUser,
    UnknownInteraction(&'static str),
    UnknownWebhook,
    ExpiredToken,
    AlreadyAcknowledged,
    WrongChannelType,
    EmptyMessage,
    TooLarge(&'static str),
    TooManyNewCommands,
    Invalid(String),
    /// Discord would accept this, but a test could not see its effect.
    NotModelled(&'static str),
}

impl Refusal {
    /// Whether the bot is at fault, rather than its operator, a user's settings or a kill.
    pub fn is_violation(&self) -> bool {
        !matches!(self, Self::Unauthorized | Self::DmsClosed | Self::Abandoned)
    }

    /// The HTTP status, Discord's error code and the message.
    pub fn parts(&self) -> (u16, u32, String) {
        match self {
            Self::Unauthorized => (401, 0, "401: Unauthorized".into()),
            Self::DmsClosed => (403, 50007, "Cannot send messages to this user".into()),
            Self::Abandoned => (400, 0, "400: Bad Request".into()),
            Self::UnknownRoute => (404, 0, "Unknown route".into()),
            Self::UnknownChannel => (404, 10003, "Unknown channel".into()),
            Self::UnknownMessage => (404, 10008, "Unknown message".into()),
            Self::UnknownUser => (404, 10013, "Unknown user".into()),
            Self::UnknownInteraction(why) => (404, 10062, format!("Unknown interaction: {why}")),
            Self::UnknownWebhook => (404, 10015, "Unknown webhook".into()),
            Self::ExpiredToken => (401, 50027, "Invalid webhook token: it has expired".into()),
            Self::AlreadyAcknowledged => (400, 40060, "Interaction already acknowledged".into()),
            Self::WrongChannelType => (400, 50024, "Not possible in this type of channel".into()),
            Self::EmptyMessage => (400, 50006, "Cannot send an empty message".into()),
            Self::TooLarge(what) => (413, 40005, format!("Too large: {what}")),
            Self::TooManyNewCommands => (400, 30034, "Too many commands created today".into()),
            Self::Invalid(why) => (400, 50035, format!("Invalid form body: {why}")),
            Self::NotModelled(what) => (501, 0, format!("The stand-in does not model {what}")),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code, message) = self.parts();
        let status = StatusCode::from_u16(status).expect("a valid status");
        (status, Json(json!({ "code": code, "message": message }))).into_response()
    }
}

/// Refuses the body, giving `rule` as the reason, unless the rule `holds`.
pub fn require(holds: bool, rule: impl ToString) -> Checked {
    if holds { Ok(()) } else { Err(Refusal::Invalid(rule.to_string())) }
}
