package co.legajo.retention.form;

import static co.legajo.retention.form.Readings.OFFICES;
import static co.legajo.retention.form.Readings.accepted;
import static co.legajo.retention.form.Readings.errors;
import static co.legajo.retention.form.Readings.read;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.retention.store.TrdRow;
import co.legajo.table.RowIssue;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

class AnyWayOfSavingTest {

  @Property(tries = 100, seed = "594", shrinking = ShrinkingMode.OFF)
  void flatTableGivesItsRows(@ForAll @IntRange(max = 1_000_000) int seed, @ForAll Saving saving) {
    Random random = new Random(seed);
    Typist typist = new Typist(random);
    List<TrdRow> rows =
        OFFICES.stream().flatMap(office -> typist.schedule(office).stream()).toList();

    byte[] file = saving.save(List.of(FlatTable.draw(rows, typist)), random);

    assertThat(accepted(read(file, null)).rows()).isEqualTo(rows);
  }

  @Property(tries = 100, seed = "594", shrinking = ShrinkingMode.OFF)
  void officialFormGivesItsRows(
      @ForAll @IntRange(max = 1_000_000) int seed, @ForAll Saving saving) {
    Random random = new Random(seed);
    Typist typist = new Typist(random);
    List<TrdRow> rows = new ArrayList<>();
    List<Drawing> sheets = new ArrayList<>();
    for (Office office : OFFICES.subList(0, 1 + random.nextInt(2))) {
      List<TrdRow> ofOffice = typist.schedule(office);
      rows.addAll(ofOffice);
      sheets.add(OfficialForm.draw(office, ofOffice, typist));
    }

    assertThat(accepted(read(saving.save(sheets, random), null)).rows()).isEqualTo(rows);
  }

  @Property(tries = 100, seed = "594", shrinking = ShrinkingMode.OFF)
  void erasedYearsAreAnErrorInTheirRow(
      @ForAll @IntRange(max = 1_000_000) int seed, @ForAll Saving saving) {
    Random random = new Random(seed);
    Typist typist = new Typist(random);
    Drawing form = OfficialForm.draw(OFFICES.get(0), typist.schedule(OFFICES.get(0)), typist);
    int width = form.rows().get(4).size();
    List<Integer> rules =
        IntStream.range(6, form.rows().size())
            .filter(row -> form.rows().get(row).size() == width)
            .boxed()
            .toList();
    int row = typist.shuffled(rules).get(0);
    List<String> erased = new ArrayList<>(form.rows().get(row));
    erased.set(width - 8, "");
    erased.set(width - 7, "");
    form.rows().set(row, erased);

    List<RowIssue> errors = errors(read(saving.save(List.of(form), random), null));

    assertThat(errors).extracting(RowIssue::fila).containsOnly(row + 1);
    assertThat(errors)
        .extracting(RowIssue::columna)
        .containsExactly("anios_central", "anios_gestion");
  }

  @Property(tries = 1000, seed = "594", shrinking = ShrinkingMode.OFF)
  void shortTableKeepsItsAccents(@ForAll @IntRange(max = 1_000_000) int seed) {
    Random random = new Random(seed);
    Typist typist = new Typist(random);
    Drawing drawing =
        new Drawing("Hoja1")
            .row(
                "serie",
                "subserie",
                typist.any("ag", "Gestión", "AÑOS GESTIÓN"),
                "ac",
                "disposicion");
    List<TrdRow> rows = typist.schedule(OFFICES.get(0));
    rows = rows.subList(0, Math.min(rows.size(), 1 + random.nextInt(3)));
    rows.forEach(
        row ->
            drawing.row(
                row.serie(),
                row.subserie(),
                typist.years(2),
                "3",
                typist.disposition(row.disposicion())));
    Saving saving = typist.perhaps() ? Saving.UTF_8 : Saving.WINDOWS_1252;

    TrdReading reading = read(saving.save(List.of(drawing), random), "100");

    assertThat(accepted(reading).rows())
        .extracting(row -> row.serie() + row.subserie())
        .isEqualTo(rows.stream().map(row -> row.serie() + row.subserie()).toList());
  }
}
