package co.legajo.kernel;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;

/**
 * A working copy that is unlinked before its first byte is written, so that nothing of it is left
 * once it is closed or the process dies.
 */
public final class NamelessFile implements AutoCloseable {
  private static final int BUFFER = 64 * 1024;

  private static final int STEP = 256 * 1024;

  private final Runnable requireRoom;
  private final String formerName;
  private final FileChannel channel;

  public NamelessFile() throws IOException {
    this(() -> {});
  }

  /** {@code requireRoom} may refuse each further step of growth, by throwing. */
  NamelessFile(Runnable requireRoom) throws IOException {
    this.requireRoom = requireRoom;
    Path file = Files.createTempFile("legajo-", "").toRealPath();
    try {
      channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE);
    } finally {
      Files.delete(file);
    }
    formerName = file.toString();
  }

  /** Replaces what it holds with up to {@code limit} bytes, and gives their number. */
  public long fill(InputStream bytes, long limit) throws IOException {
    return IOUtils.copyLarge(bytes, write(), 0, limit, new byte[BUFFER]);
  }

  /** Replaces what it holds. Closing the stream leaves the file open. */
  public OutputStream write() throws IOException {
    OutputStream out = Channels.newOutputStream(channel.truncate(0));
    return new OutputStream() {
      private long unchecked;

      @Override
      public void write(int one) throws IOException {
        write(new byte[] {(byte) one}, 0, 1);
      }

      // In parts, since each thread keeps a native buffer as large as its largest write.
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        unchecked += length;
        if (unchecked > STEP) {
          requireRoom.run();
          unchecked = 0;
        }
        for (int done = 0; done < length; done += BUFFER) {
          out.write(bytes, offset + done, Math.min(BUFFER, length - done));
        }
      }
    };
  }

  /** From the start. Closing the stream leaves the file open. */
  public InputStream read() {
    return new InputStream() {
      private long position;

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }

      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = channel.read(ByteBuffer.wrap(buffer, offset, length), position);
        position += Math.max(read, 0);
        return read;
      }
    };
  }

  /** From the start. Closing the stream closes the file. */
  public InputStream readOnce() {
    return new FilterInputStream(read()) {
      @Override
      public void close() throws IOException {
        channel.close();
      }
    };
  }

  public long size() throws IOException {
    return channel.size();
  }

  /** The path by which Linux lets this process open it again, until it is closed. */
  public Path path() throws IOException {
    for (Path descriptor : DurableFiles.list(Path.of("/proc/self/fd"))) {
      if (isThisFile(descriptor)) {
        return descriptor;
      }
    }
    throw new NoSuchFileException(formerName, null, "not among the descriptors in /proc/self/fd");
  }

  private boolean isThisFile(Path descriptor) throws IOException {
    try {
      return Files.readSymbolicLink(descriptor).toString().equals(formerName + " (deleted)");
    } catch (NoSuchFileException closedMeanwhile) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
