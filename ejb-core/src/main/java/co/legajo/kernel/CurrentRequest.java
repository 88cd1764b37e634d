package co.legajo.kernel;

import co.legajo.kernel.store.Problem;
import jakarta.enterprise.context.RequestScoped;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the web layer has learnt of the HTTP request that is being served. */
@RequestScoped
public class CurrentRequest {
  private @Nullable Token token;
  private @Nullable String idempotencyKey;
  private @Nullable String confirmation;
  private @Nullable UUID correlation;
  private @Nullable PageView view;
  private String address = "";
  private boolean judged;

  public void identify(Token verified) {
    token = verified;
  }

  public void comesFrom(String clientAddress) {
    address = clientAddress;
  }

  public String address() {
    return address;
  }

  public void repeatableBy(@Nullable String key) {
    idempotencyKey = key;
  }

  /** What the client gives as proof of a recent second factor. It has not been checked. */
  public void confirmedBy(@Nullable String given) {
    confirmation = given;
  }

  public @Nullable String confirmation() {
    return confirmation;
  }

  public void correlate(UUID id) {
    correlation = id;
  }

  public @Nullable UUID correlation() {
    return correlation;
  }

  public void belongsTo(@Nullable PageView pageView) {
    view = pageView;
  }

  public @Nullable PageView view() {
    return view;
  }

  public Token token() {
    if (token == null) {
      throw Problem.unauthenticated();
    }
    return token;
  }

  public Optional<String> idempotencyKey() {
    return Optional.ofNullable(idempotencyKey).filter(key -> !key.isBlank());
  }

  /**
   * Notes that the entity's state has been checked, so that an error reply need not check it again.
   */
  public void markJudged() {
    judged = true;
  }

  public void unlessJudged(Runnable verdict) {
    if (!judged) {
      verdict.run();
    }
  }
}
