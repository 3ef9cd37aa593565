//! The page's files, which are built into the binary, and the headers that every answer carries.

use axum::{
    extract::Path,
    http::{HeaderName, HeaderValue, StatusCode, header},
    response::{Html, IntoResponse, Response},
};

macro_rules! files {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../web/", $name)))),*] };
}

const FILES: &[(&str, &str)] = files![
    "board.css",
    "board.js",
    "clocks.js",
    "connection.js",
    "dom.js",
    "game.js",
    "graph.js",
    "home.js",
    "icon.svg",
    "invitation.js",
    "main.js",
    "moving.js",
    "page.css",
    "panel.css",
    "panel.js",
    "prose.js",
    "shell.js",
    "sound.js",
    "touch.js",
    "turns.js",
    "typing.js"
];

const HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (header::REFERRER_POLICY, "same-origin"),
    // The page is small, and must match the server that it talks to.
    (header::CACHE_CONTROL, "no-store"),
];

pub async fn page() -> Html<&'static str> {
    Html(include_str!("../../web/index.html"))
}

pub async fn file(Path(name): Path<String>) -> Result<impl IntoResponse, StatusCode> {
    let &(name, text) = FILES.iter().find(|file| file.0 == name).ok_or(StatusCode::NOT_FOUND)?;
    Ok((
        [(header::CONTENT_TYPE, format!("{}; charset=utf-8", mime_guess::from_path(name).first_or_text_plain()))],
        text,
    ))
}

pub async fn secure(mut response: Response) -> Response {
    response.headers_mut().extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
