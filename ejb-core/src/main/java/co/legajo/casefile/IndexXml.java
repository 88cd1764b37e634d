package co.legajo.casefile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.StoredFile;
import co.legajo.documents.Foliation;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Uuids;
import co.legajo.print.Markup;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.FiledDocument;
import co.legajo.records.store.Index;
import co.legajo.records.store.IndexId;
import co.legajo.records.store.Origen;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;

/** Writes the electronic index of one closing: its documents in order, with their hashes. */
record IndexXml(String entity, ExpedienteView expediente, int version, OffsetDateTime now) {
  Index of(List<Foliation.Foliated> lines) {
    Markup root =
        Markup.root("TipoDocumentoFoliado")
            .attribute("Entidad", entity)
            .attribute("Expediente", expediente.numero())
            .attribute("Id_Expediente", expediente.id().value())
            .attribute("Version", version)
            .attribute("Fecha_Cierre", DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(now));
    int files = 0;
    int documents = 0;
    for (Foliation.Foliated line : lines) {
      FiledDocument filed = line.filed();
      StoredFile file = filed.file();
      if (file != null) {
        describeFile(entry(root, "DocumentoIndizado", filed), line, file, ++files);
        documents++;
      } else if (filed.numero() == null) {
        describe(entry(root, "DocumentoSinArchivo", filed), filed)
            .add("Pagina_Inicio", line.first())
            .add("Pagina_Fin", line.last())
            .add("Origen", filed.origen().label());
        documents++;
      } else {
        entry(root, "RadicadoSinArchivos", filed)
            .attribute("Fecha_Incorporacion_Expediente", filed.incorporated());
      }
    }
    return new Index(
        new IndexId(Uuids.next()),
        expediente.id(),
        version,
        lines.stream().map(line -> line.filed().radicado()).distinct().toList(),
        documents,
        foliosBeyondThePaper(lines),
        new Bytes(root.toXml()));
  }

  /**
   * Inventories add these to the expediente's folios on paper, which include those of its paper
   * documents and their scans.
   */
  private int foliosBeyondThePaper(List<Foliation.Foliated> lines) {
    int onPaper =
        lines.stream()
            .filter(line -> line.filed().origen() != Origen.ELECTRONICO)
            .mapToInt(Foliation.Foliated::folios)
            .sum();
    int all = lines.stream().mapToInt(Foliation.Foliated::folios).sum();
    return all - Math.min(onPaper, requireNonNullElse(expediente.folios(), 0));
  }

  private static Markup entry(Markup root, String name, FiledDocument filed) {
    String numero = filed.numero();
    return numero == null
        ? root.open(name).attribute("Documento", filed.radicado().value())
        : root.open(name).attribute("Radicado", numero);
  }

  private static void describeFile(
      Markup entry, Foliation.Foliated line, StoredFile file, int place) {
    describe(entry.add("Id", file.id().value()), line.filed())
        .add("Valor_Huella", file.sha256())
        .add("Funcion_Resumen", "SHA-256")
        .add("Orden_Documento_Expediente", place)
        .add("Pagina_Inicio", line.first())
        .add("Pagina_Fin", line.last())
        .add("Formato", file.formato())
        .add("Tamano", file.tamano())
        .add("Origen", line.filed().origen().label());
  }

  private static Markup describe(Markup entry, FiledDocument filed) {
    String untyped = filed.numero() == null ? "Documento" : "Comunicación oficial";
    return entry
        .add("Nombre_Documento", requireNonNull(filed.nombre()))
        .add("Tipologia_Documental", requireNonNullElse(filed.tipoDocumental(), untyped))
        .add("Fecha_Creacion_Documento", filed.created())
        .add("Fecha_Incorporacion_Expediente", filed.incorporated());
  }
}
