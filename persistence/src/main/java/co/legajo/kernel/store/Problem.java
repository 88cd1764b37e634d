package co.legajo.kernel.store;

import jakarta.ejb.ApplicationException;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A refusal that the caller can act on: a status, a stable code and a cause in Spanish. */
@ApplicationException(rollback = true)
public final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int status;
  private final String code;
  private final String detail;
  private final transient Map<String, Object> members = new LinkedHashMap<>();
  private @Nullable Duration retryAfter;
  private boolean lasting;

  /** What is wrong with one field of a request. */
  public record FieldError(String campo, String motivo) {}

  public Problem(int status, String code, String detail) {
    // The detail may quote a user, so it stays out of the message, which logs show.
    super(code, null, false, false);
    this.status = status;
    this.code = code;
    this.detail = detail;
  }

  /** The same answer for what does not exist and for what the caller may not see. */
  public static Problem notFound() {
    return new Problem(404, "not_found", "No encontrado.");
  }

  public static Problem unauthenticated() {
    return new Problem(
        401, "no_autenticado", "Falta el token de acceso, no es válido o ya venció.");
  }

  public static Problem wrongCredentials() {
    return new Problem(401, "credenciales_invalidas", "Entidad, usuario o contraseña incorrectos.");
  }

  public static Problem forbidden(String detail) {
    return new Problem(403, "permiso_denegado", detail);
  }

  public static Problem conflict(String code, String detail) {
    return new Problem(409, code, detail);
  }

  public static Problem destroyed(String detail) {
    return new Problem(410, "eliminado", detail);
  }

  public static Problem storeUnavailable() {
    return unavailable("almacen_no_disponible", "El almacén de documentos");
  }

  public static Problem databaseUnavailable() {
    return unavailable("base_no_disponible", "La base de datos");
  }

  private static Problem unavailable(String code, String what) {
    return new Problem(503, code, what + " no está disponible. Intente más tarde.")
        .retryAfter(Duration.ofSeconds(30));
  }

  /** The node is doing as much of something as it may. The cause states the limit. */
  public static Problem busy(String cause, long limit) {
    return new Problem(503, "servidor_ocupado", cause + ". Intente de nuevo en unos segundos.")
        .with("limite", limit)
        .retryAfter(Duration.ofSeconds(5));
  }

  /** One request needs more than any may have, so repeating it unchanged is unlikely to help. */
  public static Problem tooHeavy(String limit) {
    return new Problem(
        503,
        "consulta_excesiva",
        "La operación superó el límite de "
            + limit
            + " y se canceló. Pida menos a la vez, o acótela con filtros.");
  }

  /** The caller has asked for too much; {@code what} follows the limit in a sentence. */
  public static Problem tooMany(long limit, String what, Duration wait) {
    return new Problem(
            429, "demasiadas_solicitudes", "Se superó el límite de " + limit + " " + what + ".")
        .with("limite", limit)
        .retryAfter(wait);
  }

  public static Problem tooLarge(String what, long limit) {
    return new Problem(
            413, "cuerpo_demasiado_grande", what + " supera el límite de " + limit + " bytes.")
        .with("limite", limit);
  }

  public static Problem invalid(String campo, String motivo) {
    return invalid(List.of(new FieldError(campo, motivo)));
  }

  public static Problem invalid(List<FieldError> errors) {
    String causes =
        errors.stream()
            .limit(5)
            .map(e -> e.campo() + ": " + e.motivo())
            .collect(Collectors.joining("; "));
    return new Problem(422, "validacion", "La solicitud no es válida. " + causes + ".")
        .with("errores", errors);
  }

  /** This refusal, with the names of its invalid fields prefixed by {@code parent}. */
  public Problem within(String parent) {
    if (fieldErrors().isEmpty()) {
      return this;
    }
    return invalid(
        fieldErrors().stream()
            .map(error -> new FieldError(parent + "." + error.campo(), error.motivo()))
            .toList());
  }

  /** Empty unless it refuses a request for its fields. */
  public List<FieldError> fieldErrors() {
    return code.equals("validacion") && members.get("errores") instanceof List<?> errors
        ? errors.stream().map(FieldError.class::cast).toList()
        : List.of();
  }

  /** Adds an RFC 9457 extension member. */
  public Problem with(String name, Object value) {
    members.put(name, value);
    return this;
  }

  public Problem retryAfter(Duration wait) {
    retryAfter = wait;
    return this;
  }

  public Optional<Duration> retryAfter() {
    return Optional.ofNullable(retryAfter);
  }

  /** For a 503 that is no outage: it concerns one thing, and stays until that is mended. */
  public Problem lasting() {
    lasting = true;
    return this;
  }

  public boolean isOutage() {
    return status == 503 && !lasting;
  }

  public int status() {
    return status;
  }

  public String code() {
    return code;
  }

  public String detail() {
    return detail;
  }

  public Map<String, Object> members() {
    return Collections.unmodifiableMap(members);
  }
}
