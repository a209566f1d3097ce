use reqwest::Method;
use serde_json::json;

use crate::harness::Site;

#[tokio::test]
async fn an_invite_previews_well_and_names_stay_text() {
    let site = Site::with(|config| config.public_url = "https://four.example/".parse().ok()).await;
    let host = site.guest().await;
    host.send(Method::PATCH, "/api/me", json!({"name": "\"><script>x</script>"})).await.ok();
    let id = host.create(json!({"opponent": "friend", "move_seconds": 120})).await;

    let page = site.stranger().get(&format!("/game/{id}")).await;
    assert!(!page.text.contains("<script>x"));
    assert!(page.text.contains("/script&#62;\u{2069} invites you to play Four in a Row\">"));
    assert!(page.text.contains("7 × 6 · 2 min a move"));
    assert!(page.text.contains(&format!("value=\"https://four.example/game/{id}\"")));
    assert!(page.header("content-security-policy").starts_with("default-src 'none'"));
    assert_eq!(page.header("set-cookie"), "");
    assert!(host.get(&format!("/game/{id}/qr.svg")).await.text.contains("<svg"));
    assert!(site.stranger().post("/api/guests", "").await.header("set-cookie").contains("Secure"));

    let picture = page.text.split("og:image\" content=\"https://four.example").nth(1).unwrap();
    let picture = host.get(picture.split('"').next().unwrap()).await;
    assert_eq!((picture.status, picture.header("content-type")), (200, "image/png"));
}

#[tokio::test]
async fn the_home_page_lists_only_your_own_unfinished_games() {
    let site = Site::start().await;
    let (red, yellow, running) = site.friends(60).await;
    let ended = red.create(json!({"opponent": "local"})).await;
    red.play(&ended, 1, 0).await.ok();
    red.act(&ended, "resign").await.ok();
    for (client, is_listed) in [(red, true), (yellow, true), (site.guest().await, false)] {
        let home = client.get("/").await.text;
        assert_eq!((home.contains(&running), home.contains(&ended)), (is_listed, false));
    }
}

#[tokio::test]
async fn unknown_addresses_get_a_page() {
    let site = Site::start().await;
    for path in ["/nothing", "/game/nothing"] {
        let page = site.stranger().get(path).await;
        assert!(page.status == 404 && page.text.contains("<h1>Nothing here"), "{path}");
    }
}

#[tokio::test]
async fn people_never_get_text_that_is_meant_for_programs() {
    let site = Site::start().await;
    let visitor = site.stranger();
    for (reply, words) in [
        (visitor.get("/leaderboard?page=x").await, "could not read that"),
        (visitor.get("/analysis?moves=4&moves=5").await, "could not read that"),
        (visitor.get("/analysis?moves=1111111").await, "Move 7 is in a column that is full."),
        (visitor.get("/game/%ff").await, "There is no such page."),
        (visitor.get("/settings/export").await, "You have been signed out"),
        (visitor.post("/settings", "name=x").await, "had not finished loading"),
    ] {
        assert!(reply.text.contains("<h1>") && reply.text.contains(words), "{}", reply.text);
    }

    let for_program = visitor.get("/api/me").await.text;
    assert!(for_program.contains("POST /api/guests") && !for_program.contains("\"text\""));
    let for_page = visitor.with("fourline-language", "en").get("/api/me").await;
    assert_eq!(for_page.refusal(), "401 unauthorized");
    assert!(for_page.text.contains("\"text\":\"You have been signed out"));
}

#[tokio::test]
async fn a_pages_policy_names_the_sites_sockets_for_old_safari() {
    let site = Site::start().await;
    let browser = site.stranger().with("accept", "text/html");
    let sockets = format!("connect-src 'self' {}", browser.url.replace("http", "ws"));
    assert!(browser.get("/").await.header("content-security-policy").ends_with(&sockets));
    let odd = browser.with("host", "x; script-src *").get("/").await;
    assert!(odd.header("content-security-policy").ends_with("connect-src 'self'"));
}

#[tokio::test]
async fn the_openapi_document_is_complete() {
    let site = Site::start().await;
    let reply = site.stranger().get("/api/openapi.json").await;
    let document = reply.ok();
    for path in ["/healthz", "/api/guests", "/api/games/{id}/actions", "/api/games/{id}/socket"] {
        assert!(document["paths"][path].is_object(), "{path}");
    }
    for reference in reply.text.split("\"$ref\":\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer}");
    }
}

#[tokio::test]
async fn the_home_page_links_to_a_privacy_page_that_the_operator_can_replace() {
    let site = Site::start().await;
    assert!(site.stranger().get("/").await.text.contains("href=\"/privacy\""));
    assert!(site.stranger().get("/privacy").await.text.contains("What is stored"));

    let own = "https://school.example/privacy";
    let site = Site::with(|config| config.privacy_url = own.parse().ok()).await;
    assert!(site.stranger().get("/").await.text.contains(&format!("href=\"{own}\"")));
    assert_eq!(site.stranger().get("/privacy").await.header("location"), own);
}
