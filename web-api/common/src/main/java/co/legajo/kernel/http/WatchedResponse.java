package co.legajo.kernel.http;

import co.legajo.kernel.load.ClientWaits;
import co.legajo.kernel.store.Problem;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import org.apache.commons.io.function.IORunnable;

/**
 * An answer that is written no faster than its client reads it, under the time limits of {@link
 * ClientWaits}.
 */
final class WatchedResponse extends HttpServletResponseWrapper {
  private final ClientWaits.Client client;
  private final ClientConnection connection;
  private boolean gone;

  WatchedResponse(
      HttpServletResponse response, ClientWaits.Client client, ClientConnection connection) {
    super(response);
    this.client = client;
    this.connection = connection;
  }

  /**
   * Answers here, because the server's error page runs after the filters and would log a client
   * that has gone.
   */
  @Override
  public void sendError(int status) {
    resetBuffer();
    ErrorPage.send(ProblemMapper.ofStatus(status), this);
  }

  @Override
  public void sendError(int status, String message) {
    sendError(status);
  }

  @Override
  public void flushBuffer() {
    send(super::flushBuffer, 0);
  }

  @Override
  public ServletOutputStream getOutputStream() throws IOException {
    ServletOutputStream body = super.getOutputStream();
    return new ServletOutputStream() {
      @Override
      public void write(byte[] bytes, int offset, int length) throws ClientGone {
        for (int sent = 0; sent < length; sent += ClientConnection.QUEUED_BYTES) {
          // The write that loses the client does not throw; the next one does. Jersey writes a
          // small answer only as it closes the stream, and would log a failure there.
          if (gone) {
            throw new ClientGone();
          }
          int from = offset + sent;
          int size = Math.min(length - sent, ClientConnection.QUEUED_BYTES);
          send(() -> body.write(bytes, from, size), size);
        }
      }

      @Override
      public void write(int one) throws ClientGone {
        write(new byte[] {(byte) one}, 0, 1);
      }

      @Override
      public void flush() {
        send(body::flush, 0);
      }

      @Override
      public void close() {
        send(body::close, 0);
      }

      @Override
      public boolean isReady() {
        return body.isReady();
      }

      @Override
      public void setWriteListener(WriteListener listener) {
        body.setWriteListener(listener);
      }
    };
  }

  private void send(IORunnable output, int size) {
    try {
      if (!gone) {
        client.await(
            () -> {
              output.run();
              return size;
            });
      }
    } catch (IOException | Problem leftOrDropped) {
      gone = true;
      connection.close();
    }
  }
}
