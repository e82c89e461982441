//! Fetching a ruleset's problems.

use std::rc::Rc;

use yew::prelude::*;

use super::trainer::TrainerView;
use crate::{
    learn::ProblemSet,
    rules::Ruleset,
    text::{
        self, attributes,
        problems::{author, labels},
    },
    ui::{
        Host,
        hooks::{Task, fetch, use_task},
        host::use_host,
        widgets::button,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ruleset: Ruleset,
    pub number: Option<u32>,
}

/// The trainer once its problems have come, and until then why not.
#[component]
pub fn Collection(&Props { ruleset, number }: &Props) -> Html {
    let (host, fixed) = (use_host(), use_state(|| number));
    let task = use_task(Some(()), async move {
        let set = ProblemSet::read(ruleset, &file(&host, &format!("{}.txt", ruleset.id())).await?);
        set.ok().filter(|set| set.iter().next().is_some()).map(Rc::new).ok_or(())
    });
    let Some(Ok(set)) = task.result.clone() else {
        return html! { <p class="card" role="status">{trouble(&task).unwrap_or(labels::LOADING.into())}</p> };
    };
    let (message, remedy) = match *fixed {
        Some(number) if set.has_dropped(number) => {
            let another = Callback::from(move |()| fixed.set(None));
            (labels::dropped(number), button(labels::ANOTHER, another).link().html())
        }
        Some(number) if set.get(number).is_none() => {
            (attributes::bad_value("number", &number.to_string(), author::NO_SUCH_NUMBER), html! {})
        }
        fixed => return html! { <TrainerView {ruleset} {set} {fixed} /> },
    };
    html! { <p class="card error" role="status">{message}{" "}{remedy}</p> }
}

/// A file in the folder of the problems.
pub async fn file(host: &Host, path: &str) -> Result<String, ()> {
    let bytes = fetch(format!("{}problems/{path}", host.assets())).await.map_err(drop)?;
    String::from_utf8(bytes).map_err(drop)
}

/// A message and a retry, if a file has failed or is slow to come.
pub fn trouble<T>(task: &Task<T, ()>) -> Option<Html> {
    let retry = button(text::board::RETRY, task.retry.clone()).link().html();
    (task.is_slow || matches!(task.result, Some(Err(()))))
        .then(|| html! { <><span class="error">{labels::NOT_LOADED}</span>{" "}{retry}</> })
}
