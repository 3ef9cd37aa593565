use serde::{Serialize, de::DeserializeOwned};

/// What a feature's buttons and menus do. A `custom_id` is the prefix and the value's JSON, at most
/// 100 characters in all, so controls outlive restarts.
///
/// Posted controls stay in channels for years: add variants, but never change one.
pub trait Control: Serialize + DeserializeOwned {
    /// Such as `puzzle:`.
    const PREFIX: &'static str;

    fn read(id: &str) -> Option<Self> {
        serde_json::from_str(id.strip_prefix(Self::PREFIX)?).ok()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ControlId(String);

impl ControlId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<C: Control> From<C> for ControlId {
    fn from(control: C) -> Self {
        Self(format!("{}{}", C::PREFIX, serde_json::json!(control)))
    }
}
