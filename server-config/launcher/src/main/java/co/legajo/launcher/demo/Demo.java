package co.legajo.launcher.demo;

import java.time.LocalDate;
import java.time.Year;
import java.util.Map;
import java.util.Objects;

/** The entity being made. Each topic, such as {@link Disposals}, plans its steps on it. */
record Demo(Session platform, Staff staff, Map<String, String> subserieIds, Timeline timeline) {
  LocalDate daysAgo(int days) {
    return timeline.today().minusDays(days);
  }

  Year yearsAgo(int years) {
    return Year.from(timeline.today()).minusYears(years);
  }

  /** The day on which the yearly expedientes are opened. */
  LocalDate february(int yearsAgo) {
    return yearsAgo(yearsAgo).atMonth(2).atDay(10);
  }

  CaseFile open(int daysAgo, Subserie subserie, String name) {
    return CaseFile.open(this, daysAgo(daysAgo), subserie, name);
  }

  /** Its name ends in its year. */
  CaseFile openYearly(int yearsAgo, Subserie subserie, String name) {
    return CaseFile.open(this, february(yearsAgo), subserie, name + " " + yearsAgo(yearsAgo));
  }

  void onDaysAgo(int days, Runnable step) {
    timeline.on(daysAgo(days), step);
  }

  Session as(Account account) {
    return staff.as(account);
  }

  Session archivist() {
    return as(Account.ARCHIVISTA);
  }

  String idOf(Subserie subserie) {
    return Objects.requireNonNull(subserieIds.get(subserie.code), subserie.code);
  }

  Session visitor() {
    return platform.anonymous();
  }
}
