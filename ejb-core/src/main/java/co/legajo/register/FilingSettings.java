package co.legajo.register;

import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.SettingStore;
import co.legajo.records.store.TipoPeticion;
import co.legajo.register.store.TermRule;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An entity's pattern of numbers, and its terms in business days. What is left out is the default.
 * A term longer than the law's needs the {@code norma} that allows it.
 */
public record FilingSettings(
    @Pattern(
            regexp = NumberPattern.SYNTAX,
            message =
                "debe llevar {anio} y {tipo}, terminar en {consecutivo} o {consecutivo:N}, y no tener cifras ni espacios")
        @Nullable String patron,
    @Nullable Map<TipoPeticion, @NotNull @Min(1) @Max(365) Integer> terminos,
    @Size(max = TermRule.LONGEST) @Nullable String norma)
    implements LegalTerms.Bounded {

  public static FilingSettings read(SettingStore settings) {
    return readLater(settings).get();
  }

  static Later<FilingSettings> readLater(SettingStore settings) {
    return settings
        .readLater(FilingSetup.GROUP, FilingSettings.class)
        .map(stored -> stored.orElse(new FilingSettings(null, null, null)));
  }

  NumberPattern pattern() {
    return new NumberPattern(requireNonNullElse(patron, NumberPattern.DEFAULT));
  }

  public int days(TipoPeticion tipo) {
    return terminos == null ? tipo.legalDays() : terminos.getOrDefault(tipo, tipo.legalDays());
  }

  @Override
  public List<TermRule.Departure> departures() {
    return Stream.of(TipoPeticion.values())
        .filter(tipo -> days(tipo) > tipo.legalDays())
        .map(
            tipo -> new TermRule.Departure("terminos." + tipo.code(), days(tipo), tipo.legalDays()))
        .toList();
  }

  FilingSettings spelledOut() {
    Map<TipoPeticion, Integer> terms = new EnumMap<>(TipoPeticion.class);
    EnumSet.allOf(TipoPeticion.class).forEach(tipo -> terms.put(tipo, days(tipo)));
    return new FilingSettings(pattern().text(), terms, norma);
  }
}
