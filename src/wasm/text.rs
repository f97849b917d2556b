//! Messages and errors cross as data, and JavaScript has the words.

use super::to_js;
use crate::Error;
use crate::text::{Arg, Language, Message};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Message, Wording } from "../core/text.js";"#;

#[wasm_bindgen(raw_module = "../core/text.js")]
extern "C" {
    /// A language and a numbering, as plain data.
    #[wasm_bindgen(typescript_type = "Wording")]
    pub type Wording;

    #[wasm_bindgen(js_name = inWords)]
    fn in_words(message: JsValue, wording: &Wording) -> String;
    fn refusal(message: JsValue, option: Option<&str>) -> JsValue;
}

impl Language for Wording {
    fn say(&self, message: &Message) -> String {
        in_words(to_js(message), self)
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let refusal = refusal(to_js(error.message()), error.option());
        #[cfg(not(feature = "queens-only"))]
        let refusal = super::script::with_cause(&error, refusal);
        refusal
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut message = serializer.serialize_struct("Message", 2)?;
        message.serialize_field("id", self.id)?;
        message.serialize_field("args", &ByName(&self.args))?;
        message.end()
    }
}

/// Arguments as an object. As a map, they would become a `Map`.
struct ByName<'a>(&'a [(&'static str, Arg)]);

impl Serialize for ByName<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Args", self.0.len())?;
        self.0.iter().try_for_each(|(name, arg)| object.serialize_field(name, arg))?;
        object.end()
    }
}
