//! A request that names its player with `as` is refused for anyone else.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Site, credentials};

#[tokio::test]
async fn a_guests_page_cannot_act_for_the_account_that_they_made() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let account = site.client(&guest.post("/api/accounts", credentials("Alice")).await.ok());
    assert_eq!(account.id, guest.id);

    for drawn_for in [format!("guest.{}", guest.id), "account.other".into(), "nobody".into()] {
        let path = format!("/api/me?as={drawn_for}");
        assert_eq!(account.delete(&path).await.refusal(), "409 player_changed");
        let renamed = account.send(Method::PATCH, &path, json!({"name": "Eve"})).await;
        assert_eq!(renamed.refusal(), "409 player_changed");
        assert_eq!(account.get(&format!("/settings/export?as={drawn_for}")).await.status, 409);
    }
    assert_eq!(account.post("/api/guests?as=nobody", "{}").await.refusal(), "409 player_changed");
    assert_eq!(
        account.get(&format!("/api/me?as=account.{}", guest.id)).await.ok()["name"],
        "Alice"
    );
}

#[tokio::test]
async fn one_players_page_cannot_act_in_the_opponents_seat() {
    let site = Site::start().await;
    let (red, yellow, id) = site.friends(60).await;
    let path = format!("/api/games/{id}/actions?as=guest.{}", red.id);
    let resign = json!({"type": "resign"});
    assert_eq!(yellow.post(&path, &resign).await.refusal(), "409 player_changed");
    assert_eq!(site.stranger().post(&path, &resign).await.refusal(), "401 unauthorized");
    assert_eq!(red.post(&path, &resign).await.ok()["result"]["winner"], "yellow");
}
