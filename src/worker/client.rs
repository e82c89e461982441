use futures::lock::Mutex;
use js_sys::Date;
use serde::de::DeserializeOwned;

use super::{
    Request, Task,
    connection::{Connection, Failure},
};
use crate::rules::{Game, Ruleset};

/// The page's handle on the engine of one ruleset. It starts a worker when one is first needed.
pub struct Computer {
    script: String,
    ruleset: Ruleset,
    /// Empty while a request has the worker, so dropping that request ends the worker with it.
    idle: Mutex<Option<Connection>>,
}

impl Computer {
    pub fn new(assets: &str, ruleset: Ruleset) -> Self {
        Self { script: format!("{assets}computer.js"), ruleset, idle: Mutex::new(None) }
    }

    /// Starts loading the worker, so that the first answer is not late.
    pub fn warm_up(&self) {
        if let Some(mut idle) = self.idle.try_lock()
            && idle.is_none()
        {
            *idle = Connection::open(&self.script, self.ruleset).ok();
        }
    }

    /// Waits its turn for the worker, and tries a new one if that fails. Drop it to cancel.
    pub async fn ask<Answer: DeserializeOwned>(
        &self,
        task: Task,
        game: &Game,
    ) -> Result<Answer, Failure> {
        let answer = match self.attempt(task, game).await {
            Err(_) => self.attempt(task, game).await?,
            Ok(answer) => answer,
        };
        postcard::from_bytes(&answer).map_err(|_| Failure::Crashed)
    }

    async fn attempt(&self, task: Task, game: &Game) -> Result<Vec<u8>, Failure> {
        let mut idle = self.idle.lock().await;
        let request = postcard::to_allocvec(&Request::new(task, game, Date::now()))
            .map_err(|_| Failure::Crashed)?;
        let mut connection =
            idle.take().map_or_else(|| Connection::open(&self.script, self.ruleset), Ok)?;
        let answer = connection.exchange(&request).await?;
        *idle = Some(connection);
        Ok(answer)
    }
}
