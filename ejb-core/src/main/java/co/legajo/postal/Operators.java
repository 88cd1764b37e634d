package co.legajo.postal;

import static co.legajo.audit.store.AuditAction.OPERATOR_CONFIGURED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.kernel.store.Role.AUDITOR;
import static co.legajo.kernel.store.Role.RADICADOR;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.StoredSecrets;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.postal.store.EstadoEnvio;
import co.legajo.postal.store.OperatorStore;
import co.legajo.postal.store.PostalOperator;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The postal operators that an entity works with. */
@Stateless
@UseCase
public class Operators {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,39}");

  @Inject OperatorStore operators;
  @Inject StoredSecrets secrets;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** The secret with which an operator signs, and its names for states. */
  public record OperatorSettings(
      @NotBlank @Size(max = 1000) String secreto,
      @Size(max = 200)
          @Nullable
              Map<@NotBlank @Size(max = CallbackBody.LONGEST_TEXT) String, @NotNull EstadoEnvio>
              estados) {}

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public PostalOperator put(String operador, OperatorSettings settings) {
    if (!NAME.matcher(operador).matches()) {
      throw Problem.invalid(
          "operador",
          "admite hasta 40 letras sin tilde, dígitos y guiones, y no empieza por guion");
    }
    Map<String, EstadoEnvio> estados = requireNonNullElse(settings.estados(), Map.of());
    List<String> changed = changedBy(operador, settings.secreto(), estados);
    if (changed.isEmpty()) {
      return operators.find(operador).orElseThrow();
    }
    operators.put(operador, secrets.seal(operador, settings.secreto()), estados, clock.instant());
    PostalOperator saved = operators.find(operador).orElseThrow();
    audit.record(
        OPERATOR_CONFIGURED, saved.id(), facts().number("estados", estados.size()).fields(changed));
    return saved;
  }

  @Purpose(OPERATE)
  @Allow({ADMIN, RADICADOR, AUDITOR})
  public Page<PostalOperator> list(PageRequest page) {
    return operators.page(page);
  }

  private List<String> changedBy(String operador, String secret, Map<String, EstadoEnvio> estados) {
    List<String> changed = new ArrayList<>();
    if (operators
        .sealedSecret(operador)
        .filter(stored -> secrets.holds(operador, stored, secret))
        .isEmpty()) {
      changed.add("secreto");
    }
    if (!operators.find(operador).map(PostalOperator::estados).orElse(Map.of()).equals(estados)) {
      changed.add("estados");
    }
    return changed;
  }
}
