package co.legajo.casefile;

import static java.util.Objects.requireNonNull;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.FileId;
import co.legajo.content.store.StoredFile;
import co.legajo.documents.Checklists;
import co.legajo.documents.Foliation;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Download;
import co.legajo.kernel.Scope;
import co.legajo.print.Listing;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.FiledDocument;
import co.legajo.records.store.LinkStore;
import co.legajo.register.Attachments;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads all that an expediente holds, for someone who may see it all. Call it in no transaction.
 */
@ApplicationScoped
public class WholeContents {
  @Inject LinkStore links;
  @Inject Foliation foliation;
  @Inject Checklists checklists;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject DependenciaStore offices;
  @Inject Attachments attachments;
  @Inject Transactions transactions;
  @Inject Scope scope;

  /** {@code files} check their hashes as they are read. */
  record Contents(
      ExpedienteView expediente,
      List<Listing.Fact> heading,
      List<Foliation.Foliated> lines,
      Map<FileId, Download> files) {
    Download download(StoredFile file) {
      return requireNonNull(files.get(file.id()));
    }

    long bytes() {
      return files.values().stream().mapToLong(Download::tamano).sum();
    }
  }

  private record Uncounted(
      ExpedienteView expediente,
      List<Listing.Fact> heading,
      List<FiledDocument> documents,
      Map<FileId, Download> files) {}

  Contents of(ExpedienteId id) {
    Uncounted read = transactions.get(() -> read(id));
    return new Contents(
        read.expediente(),
        read.heading(),
        foliation.counter().number(read.documents()),
        read.files());
  }

  private Uncounted read(ExpedienteId id) {
    ExpedienteView file = expedienteAccess.read(id);
    List<FiledDocument> documents = links.documentsOf(id);
    expedienteAccess.readAll(documents.stream().map(FiledDocument::radicado).distinct().toList());
    List<Listing.Fact> heading =
        new ArrayList<>(
            List.of(
                new Listing.Fact("Entidad", scope.tenant().nombre()),
                new Listing.Fact("Dependencia", offices.withCode(file.dependencia()).nombre()),
                new Listing.Fact(
                    "Serie y subserie",
                    file.codigo() + " " + file.serie() + " / " + file.subserie()),
                new Listing.Fact("Expediente", file.numero()),
                new Listing.Fact("Nombre", file.nombre())));
    Stream.ofNullable(checklists.of(id, file.subserieId()).valuesInWords())
        .forEach(values -> heading.add(new Listing.Fact("Datos", values)));
    return new Uncounted(
        file,
        heading,
        documents,
        documents.stream()
            .map(FiledDocument::file)
            .filter(Objects::nonNull)
            .collect(Collectors.toMap(StoredFile::id, attachments::download)));
  }
}
