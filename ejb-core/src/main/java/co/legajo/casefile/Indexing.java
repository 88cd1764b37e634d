package co.legajo.casefile;

import static java.util.Objects.requireNonNullElse;

import co.legajo.aip.PackageOrders;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Uuids;
import co.legajo.print.Markup;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.FiledDocument;
import co.legajo.records.store.Index;
import co.legajo.records.store.IndexId;
import co.legajo.records.store.IndexStore;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.RadicadoStore;
import co.legajo.register.Attachments;
import co.legajo.sealing.SealedIndices;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Makes and seals the electronic index of an expediente that is being closed. */
@ApplicationScoped
public class Indexing {
  private static final Logger LOG = Logger.getLogger(Indexing.class.getName());

  @Inject ExpedienteAccess expedienteAccess;
  @Inject LinkStore links;
  @Inject RadicadoStore radicados;
  @Inject IndexStore indices;
  @Inject Attachments attachments;
  @Inject PackageOrders packages;
  @Inject SealedIndices seals;
  @Inject Transactions transactions;
  @Inject Scope scope;

  /**
   * Counts the pages of its files outside any transaction, so that nothing is locked while they are
   * read. A file that is added afterwards is counted when it is asked for.
   */
  ToIntFunction<StoredFile> countPages(ExpedienteId id) {
    Map<StoredFile, Integer> counted = new HashMap<>();
    List<FiledDocument> documents =
        transactions.get(() -> expedienteAccess.isVisible(id) ? links.documentsOf(id) : List.of());
    documents.stream()
        .map(FiledDocument::file)
        .filter(Objects::nonNull)
        .forEach(file -> counted.put(file, attachments.pages(file)));
    return file -> counted.computeIfAbsent(file, attachments::pages);
  }

  /** Locks the radicados of a locked expediente, and stores the index of its latest closing. */
  Index add(Expediente closed, OffsetDateTime now, ToIntFunction<StoredFile> pages) {
    radicados.lock(links.linkedTo(List.of(closed.id())));
    Index index = write(closed, now, pages);
    indices.add(index, now.toInstant());
    packages.describe(index);
    return index;
  }

  /** A failure does not undo the closing, which has committed: a job seals the index later. */
  boolean trySealing(ExpedienteId id) {
    try {
      transactions.get(() -> indices.find(id, null)).ifPresent(index -> seals.seal(index.id()));
      return transactions.get(() -> Objects.equals(seals.lastIsSealed(id), true));
    } catch (RuntimeException e) {
      LOG.log(Level.WARNING, e, () -> "The index of " + id.value() + " is not sealed yet");
      return false;
    }
  }

  /** Lists its documents in order, with their hashes. */
  private Index write(
      Expediente expediente, OffsetDateTime now, ToIntFunction<StoredFile> pageCount) {
    List<FiledDocument> contents = links.documentsOf(expediente.id());
    Markup root =
        Markup.root("TipoDocumentoFoliado")
            .attribute("Entidad", scope.tenant().nombre())
            .attribute("Expediente", expediente.numero())
            .attribute("Id_Expediente", expediente.id().value())
            .attribute("Version", expediente.closings())
            .attribute("Fecha_Cierre", DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(now));
    int documents = 0;
    int pages = 0;
    for (FiledDocument filed : contents) {
      StoredFile file = filed.file();
      if (file == null) {
        root.open("RadicadoSinArchivos")
            .attribute("Radicado", filed.numero())
            .attribute("Fecha_Incorporacion_Expediente", filed.incorporated());
        continue;
      }
      int firstPage = pages + 1;
      pages = Math.addExact(pages, pageCount.applyAsInt(file));
      documents++;
      root.open("DocumentoIndizado")
          .attribute("Radicado", filed.numero())
          .add("Id", file.id().value())
          .add("Nombre_Documento", file.nombre())
          .add(
              "Tipologia_Documental",
              requireNonNullElse(filed.tipoDocumental(), "Comunicación oficial"))
          .add("Fecha_Creacion_Documento", filed.created())
          .add("Fecha_Incorporacion_Expediente", filed.incorporated())
          .add("Valor_Huella", file.sha256())
          .add("Funcion_Resumen", "SHA-256")
          .add("Orden_Documento_Expediente", documents)
          .add("Pagina_Inicio", firstPage)
          .add("Pagina_Fin", pages)
          .add("Formato", file.formato())
          .add("Tamano", file.tamano())
          .add("Origen", "Electrónico");
    }

    return new Index(
        new IndexId(Uuids.next()),
        expediente.id(),
        expediente.closings(),
        contents.stream().map(FiledDocument::radicado).distinct().toList(),
        documents,
        pages,
        new Bytes(root.toXml()));
  }
}
