//! A line to PostgreSQL that a test can break.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::watch,
};
use url::Url;

#[derive(Clone, Copy, Default)]
pub enum Line {
    #[default]
    Up,
    /// Each request takes this much longer.
    Slow(Duration),
    /// Connections are closed, as by a server that stops.
    Cut,
    /// Connections stay open and never carry anything again, as when a machine vanishes.
    Silent,
    /// A connection is closed once the server has carried out a statement with this word.
    CutAfter(&'static str),
    /// A connection falls silent at a statement with this word.
    SilentAt(&'static str),
}

pub struct Relay {
    /// The database's address by way of the relay, always with a password.
    pub url: Url,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    line: watch::Sender<Line>,
    silenced: AtomicUsize,
}

impl Relay {
    pub async fn to(database: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut url = Url::parse(database).unwrap();
        let server = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        if url.password().is_none() {
            url.set_password(Some("unasked-for-password")).unwrap();
        }
        url.query_pairs_mut().append_pair("sslmode", "disable");
        let relay = Self { url, shared: Arc::default() };
        let shared = Arc::clone(&relay.shared);
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(carry(client, server.clone(), Arc::clone(&shared)));
            }
        });
        relay
    }

    pub fn set(&self, line: Line) {
        self.shared.line.send_replace(line);
    }

    /// How many connections have fallen silent.
    pub fn silenced(&self) -> usize {
        self.shared.silenced.load(Ordering::Relaxed)
    }
}

async fn carry(mut client: TcpStream, server: String, shared: Arc<Shared>) -> io::Result<()> {
    let mut server = TcpStream::connect(server).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let (mut line, mut request, mut reply) =
        (shared.line.subscribe(), Vec::with_capacity(8192), Vec::with_capacity(8192));
    loop {
        let state = *line.borrow_and_update();
        let says = |word: &str| request.windows(word.len()).any(|bytes| bytes == word.as_bytes());
        match state {
            Line::Cut => return Ok(()),
            Line::CutAfter(word) if says(word) => {
                server.write_all(&request).await?;
                return server.read_buf(&mut reply).await.map(drop);
            }
            Line::Slow(delay) if !request.is_empty() => tokio::time::sleep(delay).await,
            Line::Silent => break,
            Line::SilentAt(word) if says(word) => break,
            _ => {}
        }
        server.write_all(&request).await?;
        client.write_all(&reply).await?;
        request.clear();
        reply.clear();
        let is_open = tokio::select! {
            _ = line.changed() => true,
            read = client.read_buf(&mut request) => read? > 0,
            read = server.read_buf(&mut reply) => read? > 0,
        };
        if !is_open {
            return Ok(());
        }
    }
    shared.silenced.fetch_add(1, Ordering::Relaxed);
    std::future::pending().await
}
