package co.legajo.records.store;

import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Problem;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A record's level of access, with its legal ground and, if it is reserved, its last day. */
public record Secrecy(
    NivelAcceso nivel, @Nullable String fundamento, @Nullable LocalDate reservaHasta) {
  public static final Secrecy NONE = new Secrecy(NivelAcceso.PUBLICA, null, null);

  /** Ley 1712 de 2014, art. 22. */
  private static final int LONGEST_RESERVE_YEARS = 15;

  /** This, with whichever parts are given, for a record that dates from {@code origin}. */
  public Secrecy with(
      @Nullable NivelAcceso newLevel,
      @Nullable String newGround,
      @Nullable LocalDate newEnd,
      LocalDate origin,
      LocalDate today) {
    NivelAcceso level = requireNonNullElse(newLevel, nivel);
    String ground = newGround == null && level == nivel ? fundamento : newGround;
    if (level != NivelAcceso.PUBLICA && (ground == null || ground.isBlank())) {
      throw Problem.invalid("fundamento", "es obligatorio para la información " + level.code());
    }
    if (level != NivelAcceso.RESERVADA) {
      if (newEnd != null) {
        throw Problem.invalid("reserva_hasta", "solo se admite con nivel_acceso reservada");
      }
      return new Secrecy(level, ground, null);
    }
    if (newEnd == null && reservaHasta != null) {
      return new Secrecy(level, ground, reservaHasta);
    }
    LocalDate latest = origin.plusYears(LONGEST_RESERVE_YEARS);
    LocalDate end = requireNonNullElse(newEnd, latest);
    if (end.isAfter(latest) || end.isBefore(today)) {
      throw Problem.invalid(
          "reserva_hasta",
          "no puede ser anterior a hoy ni pasar del "
              + latest
              + ", a los "
              + LONGEST_RESERVE_YEARS
              + " años del documento");
    }
    return new Secrecy(level, ground, end);
  }

  /** For a record whose date has been corrected to {@code origin}. */
  public void requireLawfulFrom(LocalDate origin) {
    if (reservaHasta != null && reservaHasta.isAfter(origin.plusYears(LONGEST_RESERVE_YEARS))) {
      throw Problem.invalid(
          "fecha_documento",
          "con esa fecha la reserva pasaría de "
              + LONGEST_RESERVE_YEARS
              + " años: acórtela primero");
    }
  }

  /**
   * The secrecy in force on a day. A reserve that has run out becomes clasificada, because the
   * protection of privacy has no end (Ley 1712 de 2014, art. 18).
   */
  public Secrecy on(LocalDate day) {
    return reservaHasta != null && reservaHasta.isBefore(day)
        ? new Secrecy(NivelAcceso.CLASIFICADA, fundamento, null)
        : this;
  }

  /**
   * Whether this is at least as strict: the other has neither a higher level nor a longer reserve.
   */
  public boolean covers(Secrecy other) {
    boolean shorter =
        reservaHasta != null
            && other.reservaHasta != null
            && reservaHasta.isBefore(other.reservaHasta);
    return nivel.reaches(other.nivel) && !shorter;
  }

  public Secrecy atLeast(Secrecy other) {
    return covers(other) ? this : other;
  }
}
