//! Three rules written in JavaScript.

use crate::Error;
use crate::problems::{MAX_CHOICES, Script, Value};
use crate::text::{message, shortened};
use js_sys::{Array, Function, JSON, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

const MAX_JSON: usize = 500;
const MAX_NESTING: u32 = 8;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = String)]
    fn to_text(value: &JsValue) -> Result<String, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object, js_name = values)]
    fn values_of(value: &JsValue) -> Result<Array, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object, js_name = getPrototypeOf)]
    fn prototype_of(value: &JsValue) -> Result<JsValue, JsValue>;
}

pub struct Rules {
    owner: Object,
    choices: Function,
    fail: Function,
    success: Function,
}

impl Rules {
    pub fn of(owner: Object) -> Result<Self, Error> {
        let rule = |name: &str| {
            Reflect::get(&owner, &name.into())
                .ok()
                .and_then(|rule| rule.dyn_into().ok())
                .ok_or_else(|| Error::new(message!("rules.missing", rule = name)))
        };
        Ok(Self {
            choices: rule("choices")?,
            fail: rule("fail")?,
            success: rule("success")?,
            owner,
        })
    }

    fn ask(&self, rule: &Function, path: &str) -> Result<JsValue, String> {
        let answer = JSON::parse(path).and_then(|path| rule.call1(&self.owner, &path));
        match answer {
            Err(thrown) => Err(format!("threw \"{}\"", quoted(&thrown))),
            Ok(answer) if answer.is_instance_of::<Promise>() => {
                Err("returned a promise, but a rule must answer at once".into())
            }
            Ok(answer) => Ok(answer),
        }
    }
}

impl Script for Rules {
    fn choices(&self, path: &str) -> Result<Vec<Value>, String> {
        let answer = self.ask(&self.choices, path)?;
        let Some(list) = answer.dyn_ref::<Array>() else {
            return Err(format!("returned {}, which is not a list", quoted(&answer)));
        };
        if list.length() as usize > MAX_CHOICES {
            return Err(format!("returned {} choices, but the limit is 1,000", list.length()));
        }
        let mut values = Vec::new();
        for choice in list.iter() {
            values.push(value(&choice).ok_or_else(|| {
                format!(
                    "returned the choice {}, but a choice must be plain data of up to {MAX_JSON} bytes as JSON",
                    quoted(&choice)
                )
            })?);
        }
        Ok(values)
    }

    fn fail(&self, path: &str) -> Result<Option<String>, String> {
        let answer = self.ask(&self.fail, path)?;
        Ok(answer.is_truthy().then(|| answer.as_string().unwrap_or_default()))
    }

    fn success(&self, path: &str) -> Result<bool, String> {
        Ok(self.ask(&self.success, path)?.is_truthy())
    }
}

fn value(choice: &JsValue) -> Option<Value> {
    let json = JsValue::from(JSON::stringify(choice).ok()?).as_string()?;
    (json.len() <= MAX_JSON && is_plain(choice, 0)).then(|| {
        let unquoted = || json.chars().filter(|character| *character != '"').collect();
        Value { label: choice.as_string().unwrap_or_else(unquoted), json: json.clone() }
    })
}

/// Whether the value comes back from JSON as it went in.
fn is_plain(value: &JsValue, nesting: u32) -> bool {
    if !value.is_object() {
        let is_finite = value.as_f64().is_some_and(f64::is_finite);
        return is_finite || value.is_string() || value.is_null() || value.as_bool().is_some();
    }
    // A class instance has at least two prototypes.
    let is_bare = |prototype: JsValue| {
        prototype.is_null() || prototype_of(&prototype).is_ok_and(|it| it.is_null())
    };
    nesting < MAX_NESTING
        && (Array::is_array(value) || prototype_of(value).is_ok_and(is_bare))
        && values_of(value).is_ok_and(|parts| parts.iter().all(|part| is_plain(&part, nesting + 1)))
}

fn quoted(value: &JsValue) -> String {
    shortened(&to_text(value).unwrap_or_else(|_| "an object".into()), 200)
}
