//! Discord's ways of saying no.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

pub type Checked<T = ()> = Result<T, Refusal>;

#[derive(Clone, Debug)]
pub enum Refusal {
    Unauthorized,
    DmsClosed,
    NoServerInCommon,
    MissingAccess,
    MissingPermissions,
    UnknownServer,
    DeletedChannel,
    DeletedMessage,
    ThreadArchived,
    ThreadLocked,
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
    /// Whether the bot is at fault, rather than its operator, a user, a server's staff or a kill.
    pub fn is_violation(&self) -> bool {
        !matches!(
            self,
            Self::Unauthorized
                | Self::DmsClosed
                | Self::NoServerInCommon
                | Self::MissingAccess
                | Self::MissingPermissions
                | Self::UnknownServer
                | Self::DeletedChannel
                | Self::DeletedMessage
                | Self::ThreadArchived
                | Self::ThreadLocked
                | Self::Abandoned
        )
    }

    /// Whether a correct bot can earn this by not knowing what became of an interaction.
    pub fn is_out_of_step(&self) -> bool {
        matches!(
            self,
            Self::AlreadyAcknowledged | Self::UnknownInteraction(_) | Self::UnknownWebhook
        )
    }

    /// The HTTP status, Discord's error code and the message.
    pub fn parts(&self) -> (u16, u32, String) {
        match self {
            Self::Unauthorized => (401, 0, "401: Unauthorized".into()),
            Self::DmsClosed => (403, 50007, "Cannot send messages to this user".into()),
            Self::NoServerInCommon => (403, 50278, "No mutual guilds with this user".into()),
            Self::MissingAccess => (403, 50001, "Missing access".into()),
            Self::MissingPermissions => (403, 50013, "Missing permissions".into()),
            Self::UnknownServer => (404, 10004, "Unknown guild".into()),
            Self::ThreadArchived => (400, 50083, "Thread is archived".into()),
            Self::ThreadLocked => (403, 160_005, "Thread is locked".into()),
            Self::Abandoned => (400, 0, "400: Bad Request".into()),
            Self::UnknownRoute => (404, 0, "Unknown route".into()),
            Self::UnknownChannel | Self::DeletedChannel => (404, 10003, "Unknown channel".into()),
            Self::UnknownMessage | Self::DeletedMessage => (404, 10008, "Unknown message".into()),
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
        error(status, code, &message)
    }
}

pub fn error(status: u16, code: u32, message: &str) -> Response {
    let status = StatusCode::from_u16(status).expect("a valid status");
    (status, Json(json!({ "code": code, "message": message }))).into_response()
}

/// Refuses the body, giving `rule` as the reason, unless the rule `holds`.
pub fn require(holds: bool, rule: impl ToString) -> Checked {
    if holds { Ok(()) } else { Err(Refusal::Invalid(rule.to_string())) }
}
