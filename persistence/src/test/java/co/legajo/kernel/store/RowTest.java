package co.legajo.kernel.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.sql.Array;
import java.sql.ResultSet;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class RowTest {
  private static final UUID ID = UUID.randomUUID();
  private static final ZoneId BOGOTA = ZoneId.of("America/Bogota");

  private record Name(String nombre) {
    Name {
      if (nombre.isEmpty()) {
        throw Problem.notFound();
      }
    }
  }

  private record Scalars(
      AccountId owner,
      DependenciaId officeId,
      NivelAcceso nivelAcceso,
      int folios,
      OffsetDateTime creadoAt) {}

  private record Compound(List<AccountId> ids, List<String> codes, Name first, List<Name> others) {}

  private record Optionals(
      @Nullable AccountId id,
      @Nullable NivelAcceso nivel,
      @Nullable Integer folios,
      @Nullable OffsetDateTime at,
      @Nullable Name first) {}

  @Test
  void componentThatIsLackingIsGivenAfterwardsInItsPlace() {
    Row row = row(Map.of("id", ID, "nivel", "reservada"));

    Optionals whole = row.<Optionals, Integer>lacking(Optionals.class, "folios").apply(7);

    assertThat(whole)
        .isEqualTo(new Optionals(new AccountId(ID), NivelAcceso.RESERVADA, 7, null, null));
  }

  @Test
  void componentComesFromTheColumnOfItsNameInSnakeCase() {
    Row row =
        row(
            Map.of(
                "owner_id",
                ID,
                "office_id",
                ID,
                "nivel_acceso",
                "reservada",
                "folios",
                7L,
                "creado_at",
                OffsetDateTime.parse("2026-01-01T02:00Z")));

    Scalars read = row.as(Scalars.class);

    assertThat(read)
        .isEqualTo(
            new Scalars(
                new AccountId(ID),
                new DependenciaId(ID),
                NivelAcceso.RESERVADA,
                7,
                OffsetDateTime.parse("2025-12-31T21:00-05:00")));
  }

  @Test
  void listsOfValuesAreArraysAndRecordsAreJson() {
    Row row =
        row(
            Map.of(
                "ids",
                array(ID),
                "codes",
                array("1", "2"),
                "first",
                "{\"nombre\": \"a\"}",
                "others",
                "[{\"nombre\": \"b\"}]"));

    assertThat(row.as(Compound.class))
        .isEqualTo(
            new Compound(
                List.of(new AccountId(ID)),
                List.of("1", "2"),
                new Name("a"),
                List.of(new Name("b"))));
  }

  @Test
  void onlyANullableComponentAdmitsNull() {
    Row nulls = row(Map.of());

    assertThat(nulls.as(Optionals.class)).isEqualTo(new Optionals(null, null, null, null, null));
    assertThatThrownBy(() -> nulls.as(Name.class)).hasMessage("nombre");
  }

  @Test
  void refusalOfARecordsConstructorComesOutAsItIs() {
    assertThatThrownBy(() -> row(Map.of("nombre", "")).as(Name.class)).isInstanceOf(Problem.class);
  }

  @Test
  void textOfARecordIsMetered() {
    List<Long> totals = new ArrayList<>();
    try (ReadMeter unused = new ReadMeter(totals::add)) {
      assertThat(row(Map.of("nombre", "Actas")).as(Name.class)).isEqualTo(new Name("Actas"));
    }

    assertThat(totals).containsExactly(5L);
  }

  private static Row row(Map<String, Object> columns) {
    return new Row(
        fake(ResultSet.class, (self, getter, arguments) -> columns.get((String) arguments[0])),
        BOGOTA);
  }

  private static Array array(Object... elements) {
    return fake(Array.class, (self, getter, arguments) -> elements);
  }

  private static <T> T fake(Class<T> type, InvocationHandler answers) {
    return type.cast(
        Proxy.newProxyInstance(RowTest.class.getClassLoader(), new Class<?>[] {type}, answers));
  }
}
