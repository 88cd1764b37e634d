package co.legajo.orphans;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.aip.ClosingDescription;
import co.legajo.aip.ClosingDescription.ArchivedExpediente;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.FileId;
import co.legajo.content.store.WormObjectId;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Identifier;
import co.legajo.orphans.store.LostClosing;
import co.legajo.orphans.store.Orphan;
import co.legajo.orphans.store.TipoHuerfano;
import co.legajo.worm.store.CopyId;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.mime.MimeTypes;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Learns from an orphan's bytes what it is, and for which expediente it was made. */
final class OrphanReader {
  private OrphanReader() {}

  static Orphan file(FileId id, Supplier<InputStream> bytes) {
    try (InputStream start = new BufferedInputStream(bytes.get())) {
      String format = MimeTypes.getDefaultMimeTypes().detect(start, new Metadata()).toString();
      return measure(id, TipoHuerfano.ARCHIVO, format, null, start);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Empty for an acta or a seal, which no destruction may take. */
  static Optional<Orphan> object(WormObjectId id, String version, Supplier<InputStream> bytes) {
    try (InputStream all = new BufferedInputStream(bytes.get())) {
      all.mark(2);
      String start = new String(all.readNBytes(2), UTF_8);
      all.reset();
      return switch (start) {
        case "PK" -> Optional.of(measure(id, TipoHuerfano.AIP, "application/zip", version, all));
        case "<?" -> Optional.of(measure(id, TipoHuerfano.INDICE, "application/xml", version, all));
        default -> Optional.empty();
      };
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Empty if it is too damaged to say. */
  static Optional<LostClosing> closing(Orphan object, Supplier<InputStream> bytes) {
    try (InputStream all = bytes.get()) {
      return object.tipo() == TipoHuerfano.AIP
          ? ofPackage(new ZipInputStream(all))
          : Optional.of(ofIndex(all));
    } catch (ZipException
        | EOFException
        | SAXException
        | IllegalArgumentException
        | IllegalStateException damaged) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Optional<LostClosing> ofPackage(ZipInputStream zip) throws IOException {
    for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      if (entry.getName().endsWith("/metadata/descriptive/expediente.json")) {
        ClosingDescription closure = ClosingDescription.read(new Bytes(zip.readAllBytes()));
        ArchivedExpediente expediente = closure.expediente();
        List<LostClosing.Document> documents = new ArrayList<>();
        closure
            .filesByRecord()
            .forEach(
                (owner, files) ->
                    files.forEach(
                        file ->
                            documents.add(
                                new LostClosing.Document(file.id(), file.sha256(), owner))));
        for (ClosingDescription.ArchivedDocumento documento : closure.unnumbered()) {
          documento.versiones().stream()
              .map(ClosingDescription.ArchivedVersion::archivo)
              .filter(file -> !file.equals(documento.archivo()))
              .forEach(
                  file -> documents.add(new LostClosing.Document(file.id(), null, documento.id())));
        }
        return Optional.of(
            new LostClosing(
                expediente.id(), expediente.numero(), expediente.subserieId(), documents));
      }
    }
    return Optional.empty();
  }

  private static LostClosing ofIndex(InputStream xml)
      throws IOException, SAXException, ParserConfigurationException {
    DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultInstance();
    parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    Element root = parsers.newDocumentBuilder().parse(xml).getDocumentElement();
    NodeList ids = root.getElementsByTagName("Id");
    NodeList hashes = root.getElementsByTagName("Valor_Huella");
    List<LostClosing.Document> documents = new ArrayList<>();
    for (int i = 0; i < Math.min(ids.getLength(), hashes.getLength()); i++) {
      FileId file = new FileId(UUID.fromString(ids.item(i).getTextContent()));
      documents.add(new LostClosing.Document(file, hashes.item(i).getTextContent(), null));
    }
    return new LostClosing(
        new ExpedienteId(UUID.fromString(root.getAttribute("Id_Expediente"))),
        root.getAttribute("Expediente"),
        null,
        documents);
  }

  private static Orphan measure(
      Identifier id,
      TipoHuerfano tipo,
      String format,
      @Nullable String version,
      InputStream bytes) {
    Sha256.Measure found = Sha256.measure(bytes);
    return new Orphan(new CopyId(id.value()), tipo, format, found.size(), found.sha256(), version);
  }
}
