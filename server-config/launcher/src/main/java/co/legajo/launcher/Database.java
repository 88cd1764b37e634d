package co.legajo.launcher;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.postgresql.Driver;

/** The application's database: the owner migrates it, and requests use the other login. */
public record Database(Login owner, Login app) {
  /** The database that LEGAJO_DB_URL names, with both logins tried. */
  static Optional<Database> outside(Map<String, String> environment) {
    String url = environment.getOrDefault("LEGAJO_DB_URL", "");
    if (url.isEmpty()) {
      return Optional.empty();
    }
    if (!url.startsWith("jdbc:postgresql:")) {
      throw new Refusal(
          "LEGAJO_DB_URL debe tener la forma jdbc:postgresql://servidor:5432/legajo.");
    }
    if (url.matches(".*[?&](user|password)=.*")) {
      throw new Refusal(
          "LEGAJO_DB_URL no debe llevar usuario ni contraseña; van en LEGAJO_DB_USER y LEGAJO_DB_PASSWORD.");
    }
    return Optional.of(
        new Database(
            login(url, "LEGAJO_DB_", environment), login(url, "LEGAJO_DB_APP_", environment)));
  }

  boolean hasAdmin() throws SQLException {
    return owner.finds("SELECT 1 WHERE to_regclass('public.accounts') IS NOT NULL")
        && owner.finds("SELECT 1 FROM public.accounts WHERE username = 'admin'");
  }

  /** The one that the operator gave in the URL, or else a new one. */
  String sessionName() {
    return Optional.ofNullable(Driver.parseURL(owner.url(), null))
        .map(properties -> properties.getProperty("ApplicationName"))
        .orElseGet(() -> "legajo-" + UUID.randomUUID());
  }

  /** The settings that setup/pools.xml refers to. The node's sessions get the given name. */
  Map<String, String> settings(String sessionName) {
    String url =
        owner.url()
            + (owner.url().contains("?") ? "&" : "?")
            + "ApplicationName="
            + URLEncoder.encode(sessionName, StandardCharsets.UTF_8);
    return Map.of(
        "legajo.db.url", url,
        "legajo.db.user", owner.user(),
        "legajo.db.password", owner.password(),
        "legajo.db.app.user", app.user(),
        "legajo.db.app.password", app.password());
  }

  private static Login login(String url, String prefix, Map<String, String> environment) {
    var login =
        new Login(
            url,
            required(prefix + "USER", environment),
            required(prefix + "PASSWORD", environment));
    try {
      login.connect().close();
      return login;
    } catch (SQLException e) {
      throw new Refusal(
          "no se pudo entrar a LEGAJO_DB_URL con " + prefix + "USER: " + e.getMessage(), e);
    }
  }

  private static String required(String name, Map<String, String> environment) {
    String value = environment.getOrDefault(name, "");
    if (value.isEmpty()) {
      throw new Refusal("con LEGAJO_DB_URL hay que definir también " + name + ".");
    }
    return value;
  }
}
