package co.legajo.disposal;

import static co.legajo.audit.store.AuditAction.LOTE_PUBLISHED;
import static co.legajo.audit.store.AuditAction.TITLES_MASKED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.calendar.Calendars;
import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.store.Lote;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteStore;
import co.legajo.disposal.store.PublicTitleStore;
import co.legajo.disposal.store.PublicTitleStore.PublicTitle;
import co.legajo.disposal.store.Publication;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.SettingStore;
import co.legajo.kernel.store.StoredFormat;
import co.legajo.worm.EntityLedger;
import co.legajo.worm.store.LedgerKind;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Putting a lote's notice up, with only the titles that an archivist lets the public see. */
@Stateless
@UseCase
public class NoticePublishing {
  @Inject LoteStore lotes;
  @Inject PublicTitleStore titles;
  @Inject SettingStore settings;
  @Inject Calendars calendars;
  @Inject LotePresenter views;
  @Inject EntityLedger ledger;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** The exact titles of a notice. The {@code huella} changes with any of them. */
  public record NoticePreview(String huella, List<PublicTitle> expedientes) {}

  /** The titles to mask, and the {@code huella} of the preview that the archivist saw. */
  public record PublicationOrder(
      @Size(max = 5000) @Nullable List<@NotNull ExpedienteId> ocultar,
      @Size(max = 64) @Nullable String huella) {}

  /** The titles to mask. */
  public record Masking(@NotEmpty @Size(max = 5000) List<@NotNull ExpedienteId> ocultar) {}

  /** The ledger's entry for masked titles, from which they are masked again after a restore. */
  @StoredFormat
  public record MaskedTitles(List<ExpedienteId> expedientes) {}

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public NoticePreview preview(LoteId id) {
    return previewOf(lotes.summary(id).id());
  }

  /** A title that is masked now stays masked even if its level is lowered: nobody reviewed it. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public LoteView publish(LoteId id, PublicationOrder order) {
    Lote lote = lotes.lock(id);
    titles.lock(id);
    NoticePreview notice = previewOf(id);
    OffsetDateTime now = clock.now();
    DisposalSetup.DisposalSettings window = DisposalSetup.DisposalSettings.read(settings);
    int days = window.diasOposicion();
    LocalDate until = calendars.current().due(now.toLocalDate(), days);
    lote.publish(new Publication(now.toInstant(), days, until), window.norma());
    if (order.huella() != null) {
      if (!notice.huella().equals(order.huella())) {
        throw Problem.conflict(
            "aviso_desactualizado",
            "Un nombre o un nivel de acceso cambió después de la vista previa. Revise el aviso de nuevo.");
      }
      titles.confirm(id);
    }
    titles.mask(
        notice.expedientes().stream().filter(PublicTitle::oculto).map(PublicTitle::id).toList());
    mask(id, notice, requireNonNullElse(order.ocultar(), List.of()));
    audit.record(
        LOTE_PUBLISHED, id, facts().number("dias_oposicion", days).date("publicado_hasta", until));
    return views.forCaller(id);
  }

  /** At any time, also once the notice is up. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public LoteView mask(LoteId id, Masking masking) {
    mask(lotes.lock(id).id(), previewOf(id), masking.ocultar());
    return views.forCaller(id);
  }

  private void mask(LoteId id, NoticePreview notice, List<ExpedienteId> chosen) {
    if (chosen.isEmpty()) {
      return;
    }
    if (!notice.expedientes().stream()
        .map(PublicTitle::id)
        .collect(Collectors.toSet())
        .containsAll(chosen)) {
      throw Problem.invalid("ocultar", "deben estar en el inventario del lote");
    }
    titles.mask(chosen);
    ledger.writeAhead(LedgerKind.OCULTOS, new MaskedTitles(chosen));
    audit.record(TITLES_MASKED, id, facts().ids("expedientes", chosen));
  }

  private NoticePreview previewOf(LoteId id) {
    List<PublicTitle> lines = titles.of(id);
    return new NoticePreview(Sha256.of(Json.write(lines).getBytes(UTF_8)), lines);
  }
}
