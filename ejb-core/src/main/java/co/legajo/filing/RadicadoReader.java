package co.legajo.filing;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.Intent.PUBLIC_READ;

import co.legajo.content.History;
import co.legajo.content.store.FileId;
import co.legajo.content.store.HistoryEntry;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.records.AccessRule;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoFilter;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.TipoRadicado;
import co.legajo.register.Attachments;
import co.legajo.search.RadicadoFinder;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;

/** Reading radicados. */
@Stateless
@UseCase
public class RadicadoReader {
  @Inject RadicadoStore radicados;
  @Inject RadicadoAccess reader;
  @Inject RadicadoFinder search;
  @Inject Attachments attachments;
  @Inject ReceiptsAndLabels receipts;
  @Inject History history;
  @Inject AccessRule access;
  @Inject Scope scope;

  /** What anyone with the verification code is shown: nothing about a person. */
  public record Verification(
      String entidad,
      String numero,
      TipoRadicado tipo,
      OffsetDateTime radicadoAt,
      EstadoRadicado estado,
      List<Fingerprint> anexos) {}

  /** The hash of an anexo. */
  public record Fingerprint(String sha256) {}

  @Purpose(OPERATE)
  @Allow
  public Page<Radicado> list(RadicadoFilter filter, PageRequest page) {
    return reader.audited(
        filter.hasText()
            ? search.newest(filter, page)
            : radicados.page(filter, access.toRegister(), page));
  }

  @Purpose(OPERATE)
  @Allow
  public Radicado get(RadicadoId id) {
    return reader.readInRegister(id);
  }

  @Purpose(OPERATE)
  @Allow
  public Download anexo(RadicadoId id, FileId file) {
    return reader.read(id).anexos().stream()
        .filter(anexo -> anexo.id().equals(file))
        .findFirst()
        .map(anexo -> attachments.download(anexo.file()))
        .orElseThrow(Problem::notFound);
  }

  @Purpose(OPERATE)
  @Allow
  public Page<HistoryEntry> history(RadicadoId id, PageRequest page) {
    return history.of(reader.read(id).id(), page);
  }

  @Purpose(OPERATE)
  @Allow
  public Download receipt(RadicadoId id) {
    return receipts.receipt(reader.readInRegister(id));
  }

  @Purpose(OPERATE)
  @Allow
  public Download label(RadicadoId id) {
    return receipts.label(reader.readInRegister(id));
  }

  @Purpose(PUBLIC_READ)
  @Anonymous
  public Verification verify(TenantSlug tenant, String code) {
    Radicado radicado = radicados.verifiedBy(code.strip().toLowerCase(Locale.ROOT));
    return new Verification(
        scope.tenant().nombre(),
        radicado.numero(),
        radicado.tipo(),
        radicado.radicadoAt(),
        radicado.estado(),
        radicado.anexos().stream().map(anexo -> new Fingerprint(anexo.sha256())).toList());
  }
}
