//! The body of a REST request, whether it came as JSON or as a multipart form.

use std::collections::BTreeMap;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::header::CONTENT_TYPE;
use serde_json::Value;

use super::refusal::{Checked, Refusal, require};

const MIB: usize = 1 << 20;
const MAX_REQUEST_SIZE: usize = 25 * MIB;
pub const MAX_FILE_SIZE: usize = 10 * MIB;

#[derive(Default)]
pub struct Payload {
    pub json: Value,
    /// By the `n` of `files[n]`, which an entry of `attachments` gives as its id.
    pub uploads: BTreeMap<String, Upload>,
}

pub struct Upload {
    pub file_name: String,
    pub bytes: Bytes,
}

impl Payload {
    pub async fn read(request: Request) -> Checked<Self> {
        let (head, body) = request.into_parts();
        // Read to the end even when too large, or the bot would see a broken pipe, not the refusal.
        let bytes = to_bytes(body, usize::MAX).await.map_err(|_| Refusal::Abandoned)?;
        if bytes.len() > MAX_REQUEST_SIZE {
            return Err(Refusal::TooLarge("a request over 25 MiB"));
        }
        if bytes.is_empty() {
            return Ok(Self::default());
        }
        let kind = head.headers.get(CONTENT_TYPE).and_then(|it| it.to_str().ok()).unwrap_or("");
        if kind.starts_with("multipart/form-data") {
            return Self::read_form(Request::from_parts(head, Body::from(bytes))).await;
        }
        require(kind.starts_with("application/json"), "the body is neither JSON nor a form")?;
        Ok(Self { json: serde_json::from_slice(&bytes).map_err(malformed)?, ..Self::default() })
    }

    async fn read_form(request: Request) -> Checked<Self> {
        let mut form = Multipart::from_request(request, &()).await.map_err(malformed)?;
        let mut payload = Self::default();
        while let Some(field) = form.next_field().await.map_err(malformed)? {
            let name = field.name().unwrap_or_default().to_owned();
            let file_name = field.file_name().map(str::to_owned);
            let bytes = field.bytes().await.map_err(malformed)?;
            if name == "payload_json" {
                payload.json = serde_json::from_slice(&bytes).map_err(malformed)?;
                continue;
            }
            let index = name.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']'));
            let (Some(index), Some(file_name)) = (index, file_name) else {
                return Err(malformed(format!("the form field {name:?} is not a file")));
            };
            if bytes.len() > MAX_FILE_SIZE {
                return Err(Refusal::TooLarge("a file over 10 MiB"));
            }
            let upload = Upload { file_name, bytes };
            let is_new = payload.uploads.insert(index.to_owned(), upload).is_none();
            require(is_new, format!("{name} is sent twice"))?;
        }
        Ok(payload)
    }
}

fn malformed(error: impl ToString) -> Refusal {
    Refusal::Invalid(error.to_string())
}

/// The items of an array. An absent one is empty.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string. An absent one is empty.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn optional_text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

/// A value that may be a string or a number, as ids, nonces and choices may, without quotes.
pub fn unquoted(value: &Value) -> String {
    optional_text(value).unwrap_or_else(|| value.to_string())
}
