//! Validates request bodies against Discord's OpenAPI spec, if `DISCORD_OPENAPI` names its file.

use std::collections::HashMap;
use std::io::Write;
use std::sync::LazyLock;
use std::{env, fs, io};

use jsonschema::{ValidationError, Validator};
use serde_json::{Value, json};
use strum::{EnumIter, IntoEnumIterator};

use super::payload::unquoted;
use super::refusal::{Checked, Refusal};
use super::world::World;

/// Compiled all at once, for the bot's first body, so that no interaction has to wait for it.
static VALIDATORS: LazyLock<Option<HashMap<Schema, Validator>>> = LazyLock::new(compile);

#[derive(Clone, Copy, PartialEq, Eq, Hash, EnumIter)]
pub enum Schema {
    Commands,
    Reply,
    Update,
    Suggest,
    EditReply,
    FollowUp,
    OpenDm,
    Post,
    EditPost,
    CreateThread,
    EditThread,
}

impl Schema {
    /// Where the spec has it. Where a route takes one of several bodies, this is the one meant,
    /// so that a faulty body cannot pass as another.
    fn pointer(self) -> String {
        let name = match self {
            Self::Commands => "ApplicationCommandUpdateRequest",
            Self::Reply => "CreateMessageInteractionCallbackRequest",
            Self::Update => "UpdateMessageInteractionCallbackRequest",
            Self::Suggest => "ApplicationCommandAutocompleteCallbackRequest",
            Self::EditReply => "IncomingWebhookUpdateRequestPartial",
            Self::FollowUp => "IncomingWebhookRequestPartial",
            Self::OpenDm => "CreatePrivateChannelRequest",
            Self::Post => "MessageCreateRequest",
            Self::EditPost => "MessageEditRequestPartial",
            Self::CreateThread => "CreateTextThreadWithoutMessageRequest",
            Self::EditThread => "UpdateThreadRequestPartial",
        };
        format!("#/components/schemas/{name}")
    }
}

pub fn validates_against_spec() -> bool {
    VALIDATORS.is_some()
}

impl World {
    pub fn validate(&self, schema: Schema, body: &Value) -> Checked {
        if self.is_lean {
            return Ok(());
        }
        let Some(validators) = &*VALIDATORS else { return Ok(()) };
        let mut body = body.clone();
        respell(&mut body);
        validators[&schema].validate(&body).map_err(|error| Refusal::Invalid(describe(&error)))
    }
}

fn describe(error: &ValidationError) -> String {
    format!(
        "against the OpenAPI spec, at {:?}: {:.600}",
        error.instance_path().to_string(),
        error.to_string()
    )
}

fn compile() -> Option<HashMap<Schema, Validator>> {
    let Some(path) = env::var_os("DISCORD_OPENAPI").filter(|path| !path.is_empty()) else {
        // The test harness would swallow `eprintln!`.
        let note = "note: DISCORD_OPENAPI is not set, so validation against the spec is skipped";
        drop(writeln!(io::stderr(), "{note}"));
        return None;
    };
    let spec = fs::read(&path).unwrap_or_else(|error| panic!("DISCORD_OPENAPI={path:?}: {error}"));
    let spec: Value = serde_json::from_slice(&spec).expect("DISCORD_OPENAPI names a JSON file");
    let validators = Schema::iter().map(|schema| {
        let mut root = json!({ "$ref": schema.pointer() });
        if schema == Schema::Commands {
            root = json!({ "type": "array", "items": root });
        }
        root["components"] = spec["components"].clone();
        (schema, jsonschema::draft202012::new(&root).expect("a schema that compiles"))
    });
    Some(validators.collect())
}

/// Rewrites the two fields whose documented type, which serenity sends, is not the spec's.
fn respell(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(respell),
        Value::Object(fields) => {
            let attachments = fields.get_mut("attachments").and_then(Value::as_array_mut);
            for id in attachments.into_iter().flatten().filter_map(|entry| entry.get_mut("id")) {
                *id = unquoted(id).into();
            }
            if let Some(permissions) = fields.get_mut("default_member_permissions")
                && let Ok(bits) = unquoted(permissions).parse::<u64>()
            {
                *permissions = bits.into();
            }
            fields.get_mut("data").into_iter().for_each(respell);
        }
        _ => {}
    }
}
