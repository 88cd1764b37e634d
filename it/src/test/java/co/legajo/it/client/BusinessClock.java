package co.legajo.it.client;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Map;

/**
 * The platform's clock, or an entity's. It only moves forward, so a test counts from what it reads.
 */
public record BusinessClock(Client superadmin, String owner) {
  public static final ZoneId BOGOTA = ZoneId.of("America/Bogota");

  public ZonedDateTime now() {
    return inBogota(superadmin.get(path()));
  }

  public LocalDate today() {
    return now().toLocalDate();
  }

  public void moveTo(LocalDateTime inBogota) {
    String instant = inBogota.atZone(BOGOTA).toOffsetDateTime().toString();
    superadmin.post(path(), Map.of("ahora", instant)).expect(200);
  }

  /** To nine in the morning. */
  public void moveTo(LocalDate day) {
    moveTo(day.atTime(9, 0));
  }

  /** To the day after, unless that has come already. Threads may share a clock, and take turns. */
  public void movePast(LocalDate day) {
    synchronized (BusinessClock.class) {
      if (!today().isAfter(day)) {
        moveTo(day.plusDays(1));
      }
    }
  }

  /** So that the date does not change in the middle of a test. */
  void leaveMidnight() {
    Reply reading = superadmin.get(path());
    if (reading.status() != 404 && inBogota(reading).getHour() == 23) {
      movePast(inBogota(reading).toLocalDate());
    }
  }

  private static ZonedDateTime inBogota(Reply reading) {
    return reading.expect(200).time("ahora").atZoneSameInstant(BOGOTA);
  }

  private String path() {
    return "/demo/reloj?tenant=" + owner;
  }
}
