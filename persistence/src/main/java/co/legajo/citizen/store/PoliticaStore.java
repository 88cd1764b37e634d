package co.legajo.citizen.store;

import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The versions of the data-protection notice, which never change. */
@ApplicationScoped
public class PoliticaStore {
  @Inject Sql sql;

  /** With no version, the latest. */
  public Optional<Politica> find(@Nullable Integer version) {
    return sql.of(
            "SELECT *, since AS vigente_desde FROM privacy_notices WHERE {filters} ORDER BY version DESC LIMIT 1")
        .filter("version = :version", "version", version)
        .first(Politica.class);
  }

  /** Lets one transaction at a time publish a version. */
  public void lockAll() {
    sql.of("SELECT pg_advisory_xact_lock('privacy_notices'::regclass::oid::bigint)").any();
  }

  public void add(Politica politica) {
    sql.of(
            "INSERT INTO privacy_notices (version, texto, since) VALUES (:version, :texto, :vigenteDesde)")
        .bindFields(politica)
        .update();
  }
}
