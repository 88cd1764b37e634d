package co.legajo.it.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Map;

/** A multipart/form-data body, with its parts in the order in which they are added. */
public final class Multipart {
  private static final String BOUNDARY = "3f9a61c07be24d58";
  public static final String TYPE = "multipart/form-data; boundary=" + BOUNDARY;

  private final ByteArrayOutputStream parts = new ByteArrayOutputStream();

  public Multipart data(Map<String, Object> fields) {
    return data(Client.JSON.valueToTree(fields).toString());
  }

  public Multipart data(String json) {
    return part("name=\"datos\"", json.getBytes(UTF_8));
  }

  public Multipart file(String name, byte[] bytes) {
    return part("name=\"archivo\"; filename=\"" + name + "\"", bytes);
  }

  /** With the parameters of its Content-Disposition. */
  public Multipart part(String parameters, byte[] bytes) {
    return raw("Content-Disposition: form-data; " + parameters, bytes);
  }

  public Multipart raw(String headers, byte[] bytes) {
    parts.writeBytes(("--" + BOUNDARY + "\r\n" + headers + "\r\n\r\n").getBytes(UTF_8));
    parts.writeBytes(bytes);
    parts.writeBytes("\r\n".getBytes(UTF_8));
    return this;
  }

  public byte[] bytes() {
    var whole = new ByteArrayOutputStream();
    whole.writeBytes(parts.toByteArray());
    whole.writeBytes(("--" + BOUNDARY + "--\r\n").getBytes(UTF_8));
    return whole.toByteArray();
  }
}
