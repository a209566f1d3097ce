use crate::harness::{Client, Reply, Site};

const TAGS: [&str; 8] = ["en", "de", "es", "fr", "ja", "ko", "pt", "zh"];

/// The text between each `before` and the next quote.
fn values<'a>(text: &'a str, before: &str) -> Vec<&'a str> {
    text.split(before).skip(1).map(|rest| rest.split(['"', '<']).next().unwrap()).collect()
}

fn language_of(page: &Reply) -> &str {
    let tag = values(&page.text, "<html lang=\"")[0];
    assert_eq!(page.header("content-language"), tag);
    tag
}

fn cookie_of(reply: &Reply) -> &str {
    reply.header("set-cookie").split(';').next().unwrap()
}

fn browser(site: &Site, languages: &str) -> Client {
    site.stranger().with("accept", "text/html").with("accept-language", languages)
}

#[tokio::test]
async fn an_address_outranks_a_pick_which_outranks_an_earlier_address_and_the_browser() {
    let site = Site::start().await;
    let french = browser(&site, "fr-CA,en;q=0.5");
    assert_eq!(language_of(&french.get("/rules").await), "fr");
    assert_eq!(language_of(&browser(&site, "tlh").get("/rules").await), "en");

    let visit = french.get("/de/rules").await;
    assert_eq!(language_of(&visit), "de");
    assert!(
        visit.text.contains("href=\"/de/strategy\"")
            && !visit.header("set-cookie").contains("Max-Age")
    );
    assert_eq!(language_of(&french.with("cookie", cookie_of(&visit)).get("/settings").await), "de");

    let pick = french.post("/language/ja", "").await;
    let both = french.with("cookie", &format!("{}; {}", cookie_of(&visit), cookie_of(&pick)));
    assert_eq!(language_of(&both.get("/nothing").await), "ja");
    assert_eq!(language_of(&both.get("/es/rules").await), "es");

    let unknown = french.with("cookie", "fourline_language=tlh");
    assert_eq!(language_of(&unknown.get("/").await), "fr");
}

#[tokio::test]
async fn only_this_site_can_pick_a_language() {
    let site = Site::start().await;
    let from_elsewhere = site.stranger().with("sec-fetch-site", "cross-site");
    for (reply, status) in [
        (site.stranger().post("/language/tlh", "").await, 404),
        (site.stranger().get("/language/ko").await, 405),
        (from_elsewhere.post("/language/ko", "").await, 403),
    ] {
        assert_eq!((reply.status, reply.header("set-cookie")), (status, ""));
    }
}

#[tokio::test]
async fn each_address_in_the_sitemap_has_its_language_its_alternates_and_a_description_of_its_own()
{
    let site = Site::start().await;
    let visitor = browser(&site, "en");
    let robots = visitor.get("/robots.txt").await.text;
    assert!(robots.contains(&format!("Sitemap: {}/sitemap.xml", visitor.url)));
    let sitemap = visitor.get("/sitemap.xml").await.text;
    let listed = values(&sitemap, &format!("<loc>{}", visitor.url));
    // The workshop's page would fetch its packages, so the browser tests open that.
    let pages = listed.iter().filter_map(|path| path.strip_prefix("/en/"));
    let mut descriptions = std::collections::BTreeSet::new();
    for page in pages.filter(|page| *page != "workshop") {
        for tag in TAGS {
            let path = format!("/{tag}/{page}");
            let reply = visitor.get(&path).await;
            assert_eq!((reply.status, language_of(&reply)), (200, tag), "{path}");
            assert!(listed.contains(&&*path));
            for (other, prefix) in [(tag, format!("/{tag}")), ("x-default", String::new())] {
                let link = format!("hreflang=\"{other}\" href=\"{}{prefix}/{page}\"", visitor.url);
                assert!(reply.text.contains(&link) && sitemap.contains(&link), "{link}");
            }
            assert!(TAGS.iter().all(|tag| values(&reply.text, "hreflang=\"").contains(tag)));
            let description = values(&reply.text, "og:description\" content=\"")[0];
            assert!(descriptions.insert(description.to_owned()), "{path}");
        }
    }
    assert_eq!(descriptions.len(), 12 * TAGS.len());
    for path in ["/settings", "/de/analysis?moves=44"] {
        assert!(!visitor.get(path).await.text.contains("hreflang"), "{path}");
    }
}

#[tokio::test]
async fn any_other_address_under_a_language_leads_to_its_page_in_that_language() {
    let site = Site::start().await;
    let visitor = browser(&site, "en");
    for (from, to) in [
        ("/de", "/de/"),
        ("/de?x=1", "/de/?x=1"),
        ("/de/game/abc", "/game/abc"),
        ("/de/settings", "/settings"),
        ("/de///other.example", "/other.example"),
    ] {
        let reply = visitor.get(from).await;
        assert_eq!(reply.header("location"), to);
        assert_eq!(language_of(&visitor.with("cookie", cookie_of(&reply)).get(to).await), "de");
    }
    assert_eq!(language_of(&visitor.post("/de/rules", "").await), "de");
}

#[tokio::test]
async fn a_page_loads_only_its_own_words_and_no_cache_can_mix_languages() {
    let site = Site::start().await;
    for (tag, own, other) in [("de", "Spalte", "Column"), ("en", "Column", "Spalte")] {
        let page = browser(&site, tag).get("/").await;
        assert_eq!(page.header("cache-control"), "no-store");
        assert!(page.header("vary").starts_with("accept-language, cookie"));
        // What a cache may keep is the same for everyone.
        let [script] = values(&page.text, "<script defer src=\"")[..] else {
            panic!("{}", page.text)
        };
        let words = browser(&site, "ja").get(script).await;
        assert!(words.header("cache-control").contains("immutable"));
        assert!(words.text.contains(own) && !words.text.contains(other));
    }
}

#[tokio::test]
async fn guests_and_refusals_are_in_the_pages_language() {
    let site = Site::start().await;
    let name_for = async |client: Client| {
        crate::harness::text(&client.post("/api/guests", "{}").await.ok()["player"]["name"])
    };
    let is_korean = |text: &str| text.chars().any(|c| ('가'..='힣').contains(&c));
    let korean_page = browser(&site, "en").with("fourline-language", "ko");
    assert!(is_korean(&name_for(korean_page.clone()).await));
    assert!(is_korean(&name_for(browser(&site, "ko-KR")).await));
    assert!(name_for(site.stranger()).await.is_ascii());

    assert!(is_korean(&korean_page.get("/api/me").await.text));
    assert!(browser(&site, "ko").get("/api/me").await.text.is_ascii(), "the API stays in English");
}

#[tokio::test]
async fn the_manifest_is_in_the_pages_language_and_its_icons_have_their_sizes() {
    let site = Site::start().await;
    let page = browser(&site, "es").get("/").await;
    let manifest =
        site.stranger().get(values(&page.text, "rel=\"manifest\" href=\"")[0]).await.ok();
    assert_eq!((&manifest["lang"], &manifest["start_url"]), (&"es".into(), &"/".into()));
    let icons = manifest["icons"].as_array().unwrap();
    assert!(icons.iter().any(|icon| icon["sizes"] == "512x512"));
    for icon in icons {
        let png = site.stranger().get(icon["src"].as_str().unwrap()).await.bytes;
        let [width, height] =
            [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()));
        assert_eq!(icon["sizes"], format!("{width}x{height}"));
    }
}
