//! Trading a code at the provider's token endpoint.

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use url::form_urlencoded;

use super::{
    discovery::Metadata,
    provider_http::{Answer, Http},
    provider_settings::OpenId,
};

/// The client's secret goes in a header, or else in the form. A provider may list both ways and yet
/// hold each client to one, so the form is also tried when the header is refused.
pub async fn send(
    http: &Http,
    metadata: &Metadata,
    client: &OpenId,
    mut form: Vec<(&'static str, String)>,
) -> Result<Answer, String> {
    let takes_form = metadata.may_take("client_secret_post");
    if !takes_form || metadata.may_take("client_secret_basic") {
        let answer = http.post_form(&metadata.token_endpoint, Some(basic(client)), form.clone());
        let answer = answer.await?;
        let is_client_refused = answer.status == 401
            || answer.refusal().is_some_and(|(code, _)| code == "invalid_client");
        if !(is_client_refused && takes_form) {
            return Ok(answer);
        }
    }
    form.push(("client_id", client.client_id.clone()));
    form.push(("client_secret", client.client_secret.clone()));
    http.post_form(&metadata.token_endpoint, None, form).await
}

/// OAuth has both parts form-encoded before they are joined.
fn basic(client: &OpenId) -> String {
    let parts = [&client.client_id, &client.client_secret]
        .map(|part| form_urlencoded::byte_serialize(part.as_bytes()).collect::<String>());
    format!("Basic {}", BASE64.encode(parts.join(":")))
}
