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
import co.legajo.print.Printout;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.Anexo;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.Party;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.TipoRadicado;
import co.legajo.register.Attachments;
import co.legajo.register.EntityUrls;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;

/** Reading a radicado, its files and its history, and printing its receipt and its label. */
@Stateless
@UseCase
public class RadicadoReader {
  @Inject RadicadoStore radicados;
  @Inject RadicadoAccess radicadoAccess;
  @Inject Attachments attachments;
  @Inject History history;
  @Inject Scope scope;
  @Inject EntityUrls portal;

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
  public Radicado get(RadicadoId id) {
    return radicadoAccess.readInRegister(id);
  }

  @Purpose(OPERATE)
  @Allow
  public Download anexo(RadicadoId id, FileId file) {
    return radicadoAccess.read(id).anexos().stream()
        .filter(anexo -> anexo.id().equals(file))
        .findFirst()
        .map(anexo -> attachments.download(anexo.file()))
        .orElseThrow(Problem::notFound);
  }

  @Purpose(OPERATE)
  @Allow
  public Page<HistoryEntry> history(RadicadoId id, PageRequest page) {
    return history.of(radicadoAccess.read(id).id(), page);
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

  /** The receipt and the label are made when asked for, so no copy of them is kept. */
  @Purpose(OPERATE)
  @Allow
  public Download receipt(RadicadoId id) {
    Radicado radicado = radicadoAccess.readInRegister(id);
    Party sender = radicado.remitente();
    Printout receipt =
        stamp(radicado, "Constancia de radicación", Printout.LETTER)
            .field("Tipo", radicado.tipo())
            .field("Remitente", sender == null ? null : sender.nombre())
            .field("Asunto", radicado.asunto())
            .field("Tipo de petición", radicado.tipoPeticion())
            .field("Plazo de respuesta", radicado.vence())
            .field("Código de verificación", radicado.codigoVerificacion())
            .field("Verifíquelo en", portal.verification(radicado));
    if (!radicado.anexos().isEmpty()) {
      receipt
          .heading("Archivos recibidos")
          .table(
              radicado.anexos(),
              List.of(
                  new Printout.Column<>("Nombre", 28, Anexo::nombre),
                  new Printout.Column<>("Bytes", 12, Anexo::tamano),
                  new Printout.Column<>("SHA-256", 60, Anexo::sha256)));
    }
    return Download.of(
        "recibo-" + radicado.numero() + ".pdf", Printout.MEDIA_TYPE, receipt.toPdf());
  }

  @Purpose(OPERATE)
  @Allow
  public Download label(RadicadoId id) {
    Radicado radicado = radicadoAccess.readInRegister(id);
    Printout label =
        stamp(radicado, "Radicado", Printout.LABEL).field("Anexos", radicado.anexos().size());
    return Download.of(
        "etiqueta-" + radicado.numero() + ".pdf", Printout.MEDIA_TYPE, label.toPdf());
  }

  private Printout stamp(Radicado radicado, String kind, String page) {
    return new Printout(kind + " " + radicado.numero(), page)
        .qrCode(portal.verification(radicado))
        .paragraph(scope.tenant().nombre())
        .paragraph(radicado.estado() == EstadoRadicado.ANULADO ? kind + " (ANULADO)" : kind)
        .title(radicado.numero())
        .field("Fecha", radicado.radicadoAt())
        .field("Dependencia", radicado.dependencia());
  }
}
