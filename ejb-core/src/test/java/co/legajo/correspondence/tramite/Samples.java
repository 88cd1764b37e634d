package co.legajo.correspondence.tramite;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.Draft;
import co.legajo.correspondence.store.EstadoTramite;
import co.legajo.correspondence.store.TramiteRow;
import co.legajo.correspondence.store.Visto;
import co.legajo.flow.store.Request;
import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Reach;
import co.legajo.kernel.store.Role;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RequestId;
import co.legajo.records.store.TipoPeticion;
import co.legajo.records.store.TipoRadicado;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Trámites and users for the tests of correspondence's rules. */
public final class Samples {
  public static final LocalDate TODAY = LocalDate.of(2026, 7, 15);
  public static final OffsetDateTime NOW = TODAY.atTime(9, 0).atOffset(ZoneOffset.ofHours(-5));
  public static final Dependencia OFFICE =
      new Dependencia(
          new DependenciaId(new UUID(1, 1)), "110", "Secretaría", null, null, null, null, null);

  private Samples() {}

  public static Caller user(DependenciaId office, Role role) {
    return new Caller(
        new AccountId(UUID.randomUUID()),
        "ana",
        Set.of(role),
        office,
        NivelAcceso.PUBLICA,
        new Reach(Set.of(office), Set.of(), Set.of()),
        false);
  }

  /** With no {@code due}, it waits for papers. */
  public static Tramite petition(EstadoTramite estado, @Nullable LocalDate due) {
    return tramite(TipoRadicado.ENTRADA, TipoPeticion.PETICION, due, estado, null);
  }

  /** {@code turn} is the user who must approve or sign. */
  public static Tramite tramite(
      TipoRadicado tipo,
      @Nullable TipoPeticion petition,
      @Nullable LocalDate due,
      EstadoTramite estado,
      @Nullable AccountId turn) {
    RadicadoId id = new RadicadoId(UUID.randomUUID());
    RequestId request = new RequestId(UUID.randomUUID());
    return new Tramite(
        new Radicado(
            id,
            "2026-E-1",
            1,
            tipo,
            EstadoRadicado.RADICADO,
            NOW,
            null,
            "código",
            OFFICE.codigo(),
            "Asunto",
            null,
            null,
            null,
            NivelAcceso.PUBLICA,
            null,
            null,
            petition,
            due,
            null,
            List.of(),
            request),
        OFFICE,
        new Request(
            request,
            "correspondencia",
            1,
            estado.code(),
            0,
            false,
            turn,
            id,
            NOW.toInstant(),
            NOW.toInstant()),
        new TramiteRow(id, null, null, null, null, null));
  }

  public static Draft draft(boolean withdrawal, List<Visto> chain) {
    return new Draft("Asunto", "Cuerpo", null, false, withdrawal, List.of(), chain);
  }
}
