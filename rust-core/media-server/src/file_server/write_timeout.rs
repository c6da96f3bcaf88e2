//! A connection whose peer has stopped reading.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::time::{Sleep, sleep};

use super::connections::Activity;

/// A stream whose write fails once it has made no progress for a while.
pub(super) struct WriteTimeout<S> {
    stream: S,
    limit: Duration,
    activity: Activity,
    waiting: Option<Pin<Box<Sleep>>>,
}

impl<S> WriteTimeout<S> {
    pub(super) fn new(stream: S, limit: Duration, activity: Activity) -> Self {
        Self {
            stream,
            limit,
            activity,
            waiting: None,
        }
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for WriteTimeout<S> {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.get_mut().stream).poll_read(context, buffer)
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for WriteTimeout<S> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let Self {
            stream,
            limit,
            activity,
            waiting,
        } = self.get_mut();
        let written = Pin::new(stream).poll_write(context, bytes);
        if written.is_ready() {
            activity.note_progress();
            *waiting = None;
            return written;
        }
        let waiting = waiting.get_or_insert_with(|| Box::pin(sleep(*limit)));
        waiting
            .as_mut()
            .poll(context)
            .map(|()| Err(io::ErrorKind::TimedOut.into()))
    }

    fn poll_flush(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.get_mut().stream).poll_flush(context)
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.get_mut().stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncWriteExt, duplex};

    use super::{Activity, Duration, WriteTimeout, io};

    #[tokio::test]
    async fn a_write_that_nobody_reads_fails() {
        let (ours, _theirs) = duplex(4);
        let mut stream = WriteTimeout::new(ours, Duration::from_millis(10), Activity::new());
        stream.write_all(b"fits").await.unwrap();
        assert_eq!(
            stream.write_all(b"more").await.unwrap_err().kind(),
            io::ErrorKind::TimedOut
        );
    }
}
