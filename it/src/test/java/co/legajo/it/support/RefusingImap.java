package co.legajo.it.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import co.legajo.kernel.Ports;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands before {@link Mailbox}'s server, and refuses every block of a message but the first. */
public final class RefusingImap implements AutoCloseable {
  public static final int PORT = Ports.reserve();
  private static final Pattern LATER_BLOCK = Pattern.compile("(\\S+) FETCH .*\\]<[1-9].*");

  private final ServerSocket listener = new ServerSocket(PORT, 0, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile boolean refusing = true;

  public RefusingImap() throws IOException {
    var unused = threads.submit(this::serve);
  }

  public void relent() {
    refusing = false;
  }

  private Void serve() throws IOException {
    while (!listener.isClosed()) {
      try (Socket client = listener.accept();
          Socket server = new Socket(InetAddress.getLoopbackAddress(), Mailbox.PORT)) {
        relay(client, server);
      }
    }
    return null;
  }

  private void relay(Socket client, Socket server) throws IOException {
    var unused = threads.submit(() -> server.getInputStream().transferTo(client.getOutputStream()));
    var commands = new BufferedReader(new InputStreamReader(client.getInputStream(), ISO_8859_1));
    for (String line = commands.readLine(); line != null; line = commands.readLine()) {
      Matcher later = LATER_BLOCK.matcher(line);
      if (refusing && later.matches()) {
        client.getOutputStream().write((later.group(1) + " NO Refused\r\n").getBytes(ISO_8859_1));
      } else {
        server.getOutputStream().write((line + "\r\n").getBytes(ISO_8859_1));
      }
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    threads.shutdownNow();
  }
}
