package co.legajo.aip;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import co.legajo.aip.ClosingDescription.ArchivedAnexo;
import co.legajo.aip.ClosingDescription.ArchivedDates;
import co.legajo.aip.ClosingDescription.ArchivedExpediente;
import co.legajo.aip.ClosingDescription.ArchivedRadicado;
import co.legajo.aip.store.AipPart;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.FileId;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.store.Bytes;
import co.legajo.print.Markup;
import co.legajo.records.store.IndexId;
import co.legajo.signing.store.SealedVersion;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Lays out the package of one closing. Its {@code stored} description goes in byte for byte; {@code
 * closure} is what was read from it.
 */
public record PackageLayout(
    Bytes stored,
    ClosingDescription closure,
    IndexId indexId,
    SealedVersion seal,
    Instant sealedAt,
    OffsetDateTime now) {
  private static final String XML = "application/xml";
  private static final String GUIDE =
      """
      Paquete de información archivística (AIP) de un expediente, según E-ARK CSIP.

      METS.xml                                Cada archivo del paquete, con su huella SHA-256
      metadata/descriptive/                   El expediente, sus documentos y sus radicados, tal como se cerraron
      metadata/preservation/premis.xml        Los nombres originales y los eventos de conservación
      representations/indice/data/indice.xml  El índice electrónico firmado (XAdES-LTA)
      representations/original/data/          Los documentos, numerados en el orden del índice
      """;

  /** The entries of the zip, in order, given the CRC-32 of each document. */
  public List<AipPart> parts(Map<FileId, Long> checksums) {
    List<Mets.Listed> documents = new ArrayList<>();
    for (ArchivedAnexo anexo : closure.documents()) {
      String path =
          "representations/original/data/" + EntryNames.of(documents.size() + 1, anexo.nombre());
      long crc = requireNonNull(checksums.get(anexo.id()));
      documents.add(
          new Mets.Listed(
              path,
              anexo.formato(),
              new AipPart(
                  id() + "/" + path, anexo.tamano(), anexo.sha256(), crc, anexo.id(), null)));
    }
    Mets.Listed dublinCore = own("metadata/descriptive/dc.xml", XML, dublinCore());
    Mets.Listed description =
        own("metadata/descriptive/expediente.json", "application/json", stored.value());
    Mets.Listed index = own("representations/indice/data/indice.xml", XML, seal.bytes().value());
    Mets.Listed premis = own("metadata/preservation/premis.xml", XML, premis(index.part()));
    Mets.Listed guide = own("documentation/LEAME.txt", "text/plain", GUIDE.getBytes(UTF_8));
    List<Mets.Listed> data = Stream.concat(Stream.of(index), documents.stream()).toList();
    Mets.Listed mets =
        own(
            "METS.xml",
            XML,
            new Mets(id(), closure, now).of(dublinCore, description, premis, guide, data));
    return Stream.concat(Stream.of(mets, dublinCore, description, premis, guide), data.stream())
        .map(Mets.Listed::part)
        .toList();
  }

  private String id() {
    return "uuid-" + indexId.value();
  }

  private Mets.Listed own(String path, String format, byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return new Mets.Listed(
        path,
        format,
        new AipPart(
            id() + "/" + path,
            bytes.length,
            Sha256.of(bytes),
            crc.getValue(),
            null,
            new Bytes(bytes)));
  }

  private byte[] dublinCore() {
    ArchivedExpediente expediente = closure.expediente();
    ArchivedDates dates = closure.dates();
    return Markup.root("http://www.openarchives.org/OAI/2.0/oai_dc/", "dc")
        .declare("dc", "http://purl.org/dc/elements/1.1/")
        .add("dc:identifier", expediente.numero())
        .add("dc:title", expediente.nombre())
        .add("dc:creator", closure.entidad())
        .add("dc:subject", expediente.serie() + " / " + expediente.subserie())
        .add(
            "dc:date",
            Objects.toString(dates.fechaInicial(), "")
                + "/"
                + Objects.toString(dates.fechaFinal(), ""))
        .add("dc:type", "Collection")
        .add("dc:rights", expediente.nivelAcceso())
        .toXml();
  }

  private byte[] premis(AipPart index) {
    ExpedienteId expediente = closure.expediente().id();
    Premis premis = new Premis();
    premis.entity(expediente, closure.expediente().numero());
    closure.radicados().forEach(radicado -> premis.entity(radicado.id(), radicado.numero()));
    closure.unnumbered().forEach(documento -> premis.entity(documento.id(), documento.nombre()));
    closure.documents().forEach(premis::file);
    premis.file(seal.id(), "indice.xml", XML, index.tamano(), index.sha256());
    for (ArchivedRadicado radicado : closure.radicados()) {
      premis.event(radicado.id(), "ingestion", radicado.radicadoAt(), true, "Radicación");
    }
    for (ClosingDescription.ArchivedDocumento documento : closure.unnumbered()) {
      premis.event(
          documento.id(),
          "ingestion",
          documento.incorporadoAt(),
          true,
          "Incorporación al expediente");
    }
    premis.event(
        seal.id(), "creation", closure.cerradoAt(), true, "Índice del cierre " + closure.version());
    premis.event(
        seal.id(),
        "digital signature generation",
        sealedAt.atOffset(now.getOffset()),
        true,
        "XAdES-LTA");
    premis.event(
        expediente, "fixity check", now, true, "Cada documento coincide con su huella SHA-256");
    premis.event(expediente, "information package creation", now, true, id());
    return premis.toXml();
  }
}
