//! An earlier position as its differences from the latest, which spares repeating the components.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// By JSON pointer into the latest position, the value that stood there.
#[derive(Default, Serialize, Deserialize)]
pub struct Changes(BTreeMap<String, Value>);

impl Changes {
    pub fn between(latest: &Value, earlier: &Value) -> Changes {
        let mut changes = Changes::default();
        changes.note("", latest, earlier);
        changes
    }

    fn note(&mut self, pointer: &str, latest: &Value, earlier: &Value) {
        match (latest, earlier) {
            _ if latest == earlier => {}
            (Value::Object(latest), Value::Object(earlier)) if latest.keys().eq(earlier.keys()) => {
                for ((key, latest), earlier) in latest.iter().zip(earlier.values()) {
                    let key = key.replace('~', "~0").replace('/', "~1");
                    self.note(&format!("{pointer}/{key}"), latest, earlier);
                }
            }
            (Value::Array(latest), Value::Array(earlier))
                if latest.len() == earlier.len() && latest.iter().any(Value::is_object) =>
            {
                for (place, (latest, earlier)) in latest.iter().zip(earlier).enumerate() {
                    self.note(&format!("{pointer}/{place}"), latest, earlier);
                }
            }
            _ => {
                self.0.insert(pointer.into(), earlier.clone());
            }
        }
    }

    /// `None` if a pointer leads nowhere in `latest`. So changes can't pile up on each other.
    pub fn applied_to(&self, latest: &Value) -> Option<Value> {
        let mut earlier = latest.clone();
        for (pointer, value) in &self.0 {
            latest.pointer(pointer)?;
            *earlier.pointer_mut(pointer)? = value.clone();
        }
        Some(earlier)
    }
}
