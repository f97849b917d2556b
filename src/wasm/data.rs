//! Reads plain JavaScript data, property by property. serde could do it, but its error messages
//! would add 15 KB of float printing to the download.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Any value. One that is missing reads as 0, false or empty.
    pub type Data;
    #[wasm_bindgen(method, indexing_getter)]
    pub fn property(this: &Data, name: &str) -> Data;
    #[wasm_bindgen(method, indexing_getter)]
    pub fn item(this: &Data, index: u32) -> Data;
}

impl Data {
    pub fn get(&self, name: &str) -> Option<Data> {
        Some(self.property(name)).filter(|value| !value.is_null_or_undefined())
    }

    pub fn flag(&self, name: &str) -> bool {
        self.property(name).is_truthy()
    }

    pub fn whole(&self, name: &str) -> usize {
        self.property(name).number() as usize
    }

    pub fn text(&self) -> String {
        self.as_string().unwrap_or_default()
    }

    pub fn number(&self) -> f64 {
        self.as_f64().unwrap_or(0.0)
    }

    pub fn list<T>(&self, read: fn(&Data) -> T) -> Vec<T> {
        let length = if self.is_object() { self.property("length").number() as u32 } else { 0 };
        (0..length).map(|index| read(&self.item(index))).collect()
    }
}
