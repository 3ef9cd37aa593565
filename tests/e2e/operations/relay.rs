//! A line to PostgreSQL that a test can break.

use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
    sync::watch,
};
use url::Url;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Up,
    /// Connections are closed, as by a server that stops.
    Cut,
    /// Connections stay open and never carry anything again, as when a machine vanishes.
    Silent,
}

pub struct Relay {
    /// The database's address by way of the relay, always with a password.
    pub url: Url,
    line: watch::Sender<Line>,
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
        let (line, state) = watch::channel(Line::Up);
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(carry(client, server.clone(), state.clone()));
            }
        });
        Self { url, line }
    }

    pub fn set(&self, line: Line) {
        self.line.send_replace(line);
    }
}

async fn carry(mut client: TcpStream, server: String, mut state: watch::Receiver<Line>) {
    let copy = async {
        let mut server = TcpStream::connect(server).await?;
        client.set_nodelay(true)?;
        server.set_nodelay(true)?;
        copy_bidirectional(&mut client, &mut server).await
    };
    let falls_silent = tokio::select! {
        biased;
        line = state.wait_for(|&line| line != Line::Up) => line.is_ok_and(|line| *line == Line::Silent),
        _ = copy => false,
    };
    if falls_silent {
        std::future::pending::<()>().await;
    }
}
