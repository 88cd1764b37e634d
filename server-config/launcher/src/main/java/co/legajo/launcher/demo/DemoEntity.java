package co.legajo.launcher.demo;

import java.io.PrintStream;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;

/** The fictitious entity of a new demo directory, made over HTTP. See docs/demo.md. */
public final class DemoEntity {
  /** How long before the present the clock starts when the entity is to be made. */
  public static final Duration HISTORY = Duration.ofDays(12 * 366);

  static final String SLUG = "demo";
  static final String NAME = "Alcaldía de Villa Ejemplo (entidad ficticia)";

  private DemoEntity() {}

  /** Makes the entity's history, and leaves the business clock at {@code present}. */
  public static void fill(URI address, String adminPassword, String sharedPassword, Clock present) {
    Session platform = new Session(address, Map.of()).signIn(null, "admin", adminPassword);
    Staff staff = Staff.create(platform, sharedPassword);
    var subseries = Subserie.importAll(staff.as(Account.ARCHIVISTA));
    var timeline = new Timeline(platform, staff.as(Account.ADMIN), present);
    var demo = new Demo(platform, staff, subseries, timeline);
    var yearly = new YearlyFiles(demo);
    var expedientes = new Expedientes(demo, yearly);
    var lotes = new Disposals(demo, yearly);
    expedientes.planPermanent();
    expedientes.planRetained();
    expedientes.planOpen();
    PaperFiles.plan(demo);
    expedientes.planPublished();
    lotes.planPast();
    lotes.planPending();
    lotes.planSelection();
    Petitions.plan(demo);
    Answers.plan(demo);
    PostalDeliveries.plan(demo);
    RecentMail.plan(demo);
    timeline.play();
  }

  /** What a visitor needs to sign in. */
  public static void showAccounts(String sharedPassword, PrintStream out) {
    out.println(NAME + ". Cuentas de la entidad (tenant) " + SLUG + ":");
    for (Account account : Account.values()) {
      out.printf("  %-14s %s%n", account.username, account.role());
    }
    out.println("Contraseña de estas cuentas: " + sharedPassword);
  }
}
