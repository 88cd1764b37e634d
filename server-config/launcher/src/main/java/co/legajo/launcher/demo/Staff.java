package co.legajo.launcher.demo;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** The entity's accounts, each signed in when it first acts. */
final class Staff {
  private final Session platform;
  private final String password;
  private final Map<Account, Session> sessions = new EnumMap<>(Account.class);

  private record FirstAdmin(String username, String password, String nombre) {}

  private record NewTenant(String slug, String nombre, FirstAdmin admin) {}

  private record NewUser(
      String username,
      String nombre,
      String email,
      String cargo,
      List<Account> roles,
      String dependencia,
      String nivelAcceso) {}

  private Staff(Session platform, String password) {
    this.platform = platform;
    this.password = password;
  }

  /** Creates the entity, its offices and its accounts. */
  static Staff create(Session platform, String password) {
    var first = new FirstAdmin(Account.ADMIN.username, password, Account.ADMIN.party().nombre());
    platform.post("/tenants", new NewTenant(DemoEntity.SLUG, DemoEntity.NAME, first));
    var staff = new Staff(platform, password);
    Session admin = staff.as(Account.ADMIN);
    Office top = Office.DESPACHO;
    String despacho =
        admin.create("/dependencias", Map.of("codigo", top.code, "nombre", top.title));
    for (Office office : EnumSet.complementOf(EnumSet.of(top))) {
      admin.post(
          "/dependencias",
          Map.of("codigo", office.code, "nombre", office.title, "padre", top.code));
    }
    for (Account account : EnumSet.complementOf(EnumSet.of(Account.ADMIN))) {
      String id =
          admin.create(
              "/usuarios",
              new NewUser(
                  account.username,
                  account.party().nombre(),
                  account.party().email(),
                  account.cargo,
                  List.of(account.role()),
                  account.office.code,
                  account.clearance.code()));
      staff.choosePassword(id);
    }
    admin.patch(
        "/dependencias/" + despacho,
        Map.of("jefe", staff.as(Account.JEFE).get("/auth/me").required("id").asText()));
    staff.choosePassword(admin.get("/auth/me").required("id").asText());
    staff.sessions.remove(Account.ADMIN);
    return staff;
  }

  /** By a link, since the console would have visitors change one that an administrator typed. */
  private void choosePassword(String id) {
    String link =
        as(Account.ADMIN)
            .post("/credenciales/" + id + "/enlace", Map.of())
            .required("enlace")
            .asText();
    String token = link.substring(link.lastIndexOf('/') + 1);
    platform.anonymous().post("/auth/enlace/uso", Map.of("token", token, "password", password));
  }

  Session as(Account account) {
    return sessions.computeIfAbsent(
        account, first -> platform.signIn(DemoEntity.SLUG, first.username, password));
  }
}
