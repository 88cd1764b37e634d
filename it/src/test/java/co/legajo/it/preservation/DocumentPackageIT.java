package co.legajo.it.preservation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Documentos;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Xlsx;
import co.legajo.it.signing.Judges;
import co.legajo.it.support.Anchors;
import co.legajo.it.support.Verification;
import co.legajo.it.support.Zipped;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NodeList;

/** One expediente with every kind of piece, as each thing that lists or binds them shows it. */
@Tag("full")
class DocumentPackageIT extends FeatureTest {
  private static Tenant tenant;
  private static Client archivist;
  private static Json file;
  private static Json contract;
  private static Json radicado;
  private static String path;

  @BeforeAll
  static void closeAContract() throws IOException {
    tenant = newTenant();
    archivist = tenant.as(Role.ARCHIVISTA);
    Documentos documents = Documentos.of(tenant).forContracts(tenant.subserie(Rule.KEEP));
    file = tenant.open(Rule.KEEP, "soporte", "hibrido", "folios", 15);
    path = "/expedientes/" + file.id();
    radicado = tenant.filePdf("Oficio del contratista");
    tenant.link(file, radicado);
    documents
        .fill(file, Map.of("contratista", "Obras <Ficticias>", "valor", "1.500.000"))
        .expect(200);
    contract =
        documents.add(
            file,
            "borrador",
            "nombre",
            "=Contrato <1>",
            "tipo_documental",
            "Contrato",
            "fecha_documento",
            "2019-05-06");
    String signed = documents.upload("firmado.pdf", Pdf.of("Clausula primera", "Clausula segunda"));
    contract =
        archivist
            .post(Documentos.pathOf(contract) + "/versiones", Map.of("archivo", signed))
            .expect(201);
    documents.send(file, "nombre", "Planos", "origen", "papel", "folios", 12).expect(201);
    documents
        .send(
            file,
            "nombre",
            "Acta",
            "origen",
            "digitalizado",
            "archivo",
            documents.upload("acta.tif", tiff(3)))
        .expect(201);
    documents.add(file, "Presupuesto");
    documents
        .send(
            file,
            "nombre",
            "Roto",
            "archivo",
            documents.upload("roto.pdf", "%PDF-1.5".getBytes(UTF_8)))
        .expect(201);
    documents
        .exclude(documents.add(file, "Ajeno", "fecha_documento", "1999-01-01"), "De otro")
        .expect(200);
    tenant.close(file);
  }

  @Test
  void indexGivesEachItsOwnDateOriginAndFolios(@TempDir Path scratch) throws Exception {
    byte[] xml = archivist.get(path + "/indice").expectFile();
    String today = tenant.clock().today().toString();

    assertThat(entries(xml))
        .containsExactly(
            "=Contrato <1>|Contrato|2019-05-06|Electrónico|1|2",
            "Planos|Documento|2020-03-04|Físico|3|14",
            "Acta|Documento|2020-03-04|Digitalizado|15|17",
            "Presupuesto|Documento|2020-03-04|Electrónico|18|18",
            "Roto|Documento|2020-03-04|Electrónico|19|19",
            "oficio.pdf|Comunicación oficial|" + today + "|Electrónico|20|20");
    assertThat(new Judges(scratch, Anchors.of(server())).xmlsec(xml).exit()).isZero();
    assertThat(Xlsx.cells(archivist.get("/fuid").expectFile()))
        .contains("2019-05-06", today, "20.0");
  }

  @Test
  void outsideJudgesAcceptThePackageWhichHasTheLastVersionsAndTheFields(@TempDir Path scratch)
      throws Exception {
    byte[] aip = tenant.aip(file, 1);
    Json report = PackageJudges.commonsIp(aip, scratch);

    assertThat(PackageJudges.brokenMusts(report)).isEmpty();
    assertThat(report.text("summary/result")).isEqualTo("VALID");
    Verification.of(aip, Anchors.of(server())).expectPass();
    Zipped zip = Zipped.of(aip);
    assertThat(
            zip.files().keySet().stream()
                .filter(name -> name.contains("/original/data/"))
                .map(name -> name.replaceAll(".*/", "")))
        .containsExactly(
            "00001-firmado.pdf",
            "00002-acta.tif",
            "00003-Presupuesto.txt",
            "00004-roto.pdf",
            "00005-oficio.pdf");
    String root = zip.files().keySet().iterator().next().replaceAll("/.*", "/");
    Json described =
        new Json(
            new ObjectMapper().readTree(zip.text(root + "metadata/descriptive/expediente.json")));
    assertThat(described.each("campos", "valor")).containsExactly("Obras <Ficticias>", "1500000");
    assertThat(described.texts("faltantes")).containsExactly("Póliza");
    assertThat(described.each("documentos/0/versiones", "archivo/nombre"))
        .containsExactly("borrador.txt", "firmado.pdf");
    assertThat(described.toString()).doesNotContain("Ajeno");
    PackageJudges.requireSchemaValid(zip.text(root + "METS.xml"));
    PackageJudges.requireSchemaValid(zip.text(root + "metadata/preservation/premis.xml"));
  }

  @Test
  void foliatedPdfHasTheFoliosOfTheIndexAndASheetForWhatCannotBeDrawn() throws IOException {
    String text = Pdf.textOf(archivist.get(path + "/descarga?formato=pdf").expectFile());

    assertThat(text)
        .containsSubsequence(
            "Clausula primera",
            file.text("numero") + " · Folio 1",
            "Clausula segunda",
            "Folio 2",
            "solo en papel",
            "Planos",
            "Folios 3 a 14",
            "Folio 15",
            "Folio 16",
            "Folio 17",
            "Presupuesto.txt",
            "Folio 18",
            "roto.pdf",
            "Folio 19",
            "Oficio del contratista",
            "Folio 20")
        .doesNotContain("Ajeno", "acta.tif");
  }

  @Test
  void zipHasTheControlSheetAndEachFileUnderItsLine() throws IOException {
    Zipped zip = Zipped.of(archivist.get(path + "/descarga").expectFile());
    String sheet = "hoja-de-control-" + file.text("numero") + ".xlsx";

    assertThat(zip.files().keySet())
        .containsExactly(
            sheet,
            "00001-_Contrato_1_.pdf",
            "00003-Acta.tif",
            "00004-Presupuesto.txt",
            "00005-Roto.pdf",
            "00006-" + radicado.text("numero") + "_oficio.pdf");
    assertThat(zip.text("00004-Presupuesto.txt")).isEqualTo("Presupuesto");
    assertThat(Xlsx.cells(zip.files().get(sheet)))
        .contains(
            "=Contrato <1>",
            "2019-05-06",
            "3 a 14",
            "Físico",
            "Contratista: Obras <Ficticias>; Valor: $ 1.500.000");
  }

  @Test
  void fixityRepairsTheLastVersionFromThePackageAndAnEarlierOneFromItsSecondCopy()
      throws Exception {
    tenant.aip(file, 1);
    new Events(server(), tenant).awaitDelivered();
    Disk disk = new Disk(server(), tenant);
    for (String version : contract.each("versiones", "archivo/id")) {
      byte[] sound = Files.readAllBytes(disk.file(version));
      Disk.Harm.FLIP.to(disk.file(version));

      tenant.runJob("fixity");

      assertThat(disk.file(version)).hasBinaryContent(sound);
    }
  }

  private static List<String> entries(byte[] xml) throws Exception {
    NodeList found =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(xml))
            .getElementsByTagName("Nombre_Documento");
    List<String> entries = new ArrayList<>();
    for (int i = 0; i < found.getLength(); i++) {
      entries.add(
          XPathFactory.newDefaultInstance()
              .newXPath()
              .evaluate(
                  "concat(., '|', ../Tipologia_Documental, '|', ../Fecha_Creacion_Documento, '|', ../Origen, '|', ../Pagina_Inicio, '|', ../Pagina_Fin)",
                  found.item(i)));
    }
    return entries;
  }

  private static byte[] tiff(int pages) throws IOException {
    var bytes = new ByteArrayOutputStream();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
    try (var out = ImageIO.createImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      for (int page = 0; page < pages; page++) {
        writer.writeToSequence(
            new IIOImage(new BufferedImage(85, 110, BufferedImage.TYPE_BYTE_BINARY), null, null),
            null);
      }
      writer.endWriteSequence();
    }
    return bytes.toByteArray();
  }
}
