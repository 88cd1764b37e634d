package co.legajo.it.tenant.matrix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Multipart;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Tenant;
import co.legajo.it.postal.Carrier;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line of tenant-matrix.txt. A part that it leaves out is empty. */
record Line(Kind kind, String verb, String target, String body, String outcome) {
  private static final Pattern SYNTAX =
      Pattern.compile("(\\w+) +(\\w+) +(\\S+) *(.*?)(?: *=> (\\d+ \\w+))?");
  private static final Pattern ID = Pattern.compile("\\{(\\w+)}");
  private static final Pattern VALUE = Pattern.compile("\\$(\\w+)");
  private static final String FORM = "datos=";

  static List<Line> readAll() throws IOException {
    try (InputStream file = Line.class.getResourceAsStream("/tenant-matrix.txt")) {
      return new String(file.readAllBytes(), UTF_8)
          .lines()
          .filter(text -> !text.isBlank() && !text.startsWith("#"))
          .map(Line::parse)
          .toList();
    }
  }

  private static Line parse(String text) {
    Matcher parts = SYNTAX.matcher(text);
    assertThat(parts.matches()).as("the syntax of %s", text).isTrue();
    return new Line(
        Kind.valueOf(parts.group(1)),
        parts.group(2),
        parts.group(3),
        parts.group(4).replace("\\n", "\n"),
        Objects.toString(parts.group(5), ""));
  }

  boolean isJob() {
    return verb.equals("JOB");
  }

  String path() {
    return target.split("\\?", 2)[0];
  }

  /** The deployed route that serves this line, or else the line's own verb and path. */
  String routeAmong(Collection<String> routes) {
    String call = verb + " " + path();
    return routes.stream()
        .filter(route -> call.matches(ID.matcher(route).replaceAll("[^/]+")))
        .min(Comparator.comparingLong(route -> ID.matcher(route).results().count()))
        .orElse(call);
  }

  List<String> ids() {
    return ID.matcher(target + body).results().map(id -> id.group(1)).distinct().toList();
  }

  /** The same call with what cannot be read, and with what is read but is not valid. */
  List<Line> spoilt() {
    return Stream.of(
            new Line(kind, verb, ID.matcher(path()).replaceAll("x") + "?limit=x", body, outcome),
            new Line(kind, verb, target, withJson("{"), outcome),
            new Line(kind, verb, path(), withJson("{}"), outcome))
        .filter(spoilt -> !spoilt.equals(this))
        .toList();
  }

  private String withJson(String json) {
    if (body.startsWith(FORM)) {
      return FORM + json;
    }
    return body.startsWith("{") ? json : body;
  }

  Reply send(Client caller, Map<String, String> values, UnaryOperator<String> ids) {
    UnaryOperator<String> fill =
        text ->
            ID.matcher(VALUE.matcher(text).replaceAll(name -> values.get(name.group(1))))
                .replaceAll(name -> ids.apply(name.group(1)));
    if (body.startsWith(FORM)) {
      Multipart form =
          new Multipart()
              .data(fill.apply(body.substring(FORM.length())))
              .file("a.txt", "Texto".getBytes(UTF_8));
      return caller.send(verb, fill.apply(target), form);
    }
    byte[] bytes = fill.apply(body).getBytes(UTF_8);
    Client sender =
        kind == Kind.DEFER
            ? caller.with("X-Signature", Carrier.sign(Tenant.PASSWORD, bytes))
            : caller;
    return (body.startsWith("{") ? sender.with("Content-Type", "application/json") : sender)
        .send(verb, fill.apply(target), body.isEmpty() ? null : bytes);
  }

  /** A conflict also shows that the gate let the call in, and that its ids were found. */
  void checkAdmitted(Reply reply) {
    if (!outcome.isEmpty()) {
      int status = Integer.parseInt(outcome.substring(0, 3));
      String code = outcome.substring(4);
      Protocol.of(this)
          .ifPresentOrElse(
              protocol -> protocol.checkRefusal(reply, status, code),
              () -> reply.expectProblem(status, code));
    } else if (reply.status() == 409) {
      assertThat(reply.json().text("code")).as("%s", reply).isNotEqualTo("tenant_omitido");
    } else {
      assertThat(reply.status()).as("%s", reply).isBetween(200, 299);
    }
  }

  @Override
  public String toString() {
    return String.join(" ", kind.name(), verb, target, body);
  }
}
