package co.legajo.launcher;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;

/** One role's way into a database. */
public record Login(String url, String user, String password) {
  /** For each answer of the database. The launcher asks it nothing slow. */
  static final int PATIENCE_SECONDS = 120;

  public Connection connect() throws SQLException {
    var properties = new Properties();
    properties.setProperty("user", user);
    properties.setProperty("password", password);
    properties.setProperty("socketTimeout", String.valueOf(PATIENCE_SECONDS));
    return DriverManager.getConnection(url, properties);
  }

  boolean finds(String query) throws SQLException {
    try (Connection connection = connect();
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(query)) {
      return rows.next();
    }
  }

  @Override
  public String toString() {
    return user;
  }
}
