package co.legajo.it.preservation;

import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.evidence.Digests;
import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Anchors;
import co.legajo.it.support.Verification;
import co.legajo.it.support.Zipped;
import co.legajo.launcher.verify.Verifier;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDPage;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class VerifySignedIT extends FeatureTest {
  private static final String INDEX = "representations/indice/data/indice.xml";
  private static final String FIRST = "representations/original/data/00001-uno.txt";
  private static final String SECOND = "representations/original/data/00002-dos.txt";

  private final Tenant tenant = newTenant();

  @Test
  void packagePassesAndEachTamperingIsNamed() throws Exception {
    List<String> files =
        List.of(
            tenant.upload("uno.txt", "uno".getBytes(UTF_8)),
            tenant.upload("dos.txt", "dos".getBytes(UTF_8)));
    Json file = tenant.closed(Rule.KEEP, tenant.file("archivos", files), tenant.file());
    byte[] bytes = tenant.aip(file, 1);
    Zipped aip = Zipped.of(bytes);
    String in = aip.files().keySet().iterator().next().replaceAll("/.*", "/");
    String mets = in + "METS.xml";

    assertThat(Verification.byTheScript(bytes, Anchors.of(server())).expectPass())
        .contains("XAdES-BASELINE-LTA", file.text("numero"), "Documentos: 2.")
        .endsWith("Resultado: VÁLIDO.");
    assertThat(Verification.of(bytes, Anchors.impersonating(server())).expectFailures())
        .contains("la firma no procede de un certificado de confianza.");
    Verification.of(Arrays.copyOf(bytes, bytes.length / 2)).expectOneLine("incompleto");
    assertThat(
            failuresOf(
                aip.with(in + "metadata/descriptive/dc.xml", "<a/>")
                    .with(in + "otro.txt", "x")
                    .without(in + SECOND)))
        .containsExactly(
            "metadata/descriptive/dc.xml no tiene la huella que declara el METS.",
            "falta el archivo " + SECOND + ".",
            "sobra el archivo " + in + "otro.txt.",
            "falta el documento 2 del índice firmado, «dos.txt».");

    Zipped forged = aip.with(in + FIRST, "mil").replacing(mets, hashOf("uno"), hashOf("mil"));
    assertThat(failuresOf(forged))
        .containsExactly(FIRST + " no es el documento del índice firmado.");

    // The signature still matches from inside a document, and what it holds is not signed.
    String index = aip.text(in + INDEX);
    String signature =
        index.substring(index.indexOf("<ds:Signature "), index.indexOf("</ds:Signature>"));
    String carrier =
        signature.replaceAll("(?s)<xades141:ArchiveTimeStamp.*</xades141:ArchiveTimeStamp>", "")
            + "<ds:Object><Valor_Huella>"
            + hashOf("mil")
            + "</Valor_Huella></ds:Object></ds:Signature>";
    String smuggled =
        index
            .replace(signature + "</ds:Signature>", "")
            .replaceFirst("<Valor_Huella>", Matcher.quoteReplacement(carrier) + "$0");
    assertThat(
            failuresOf(
                forged.with(in + INDEX, smuggled).replacing(mets, hashOf(index), hashOf(smuggled))))
        .containsExactly(
            "el índice tiene una firma fuera de su lugar: hubo cambios después de firmar.",
            "el índice no tiene sello de tiempo de archivo: su firma no es de nivel LTA.",
            FIRST + " no es el documento del índice firmado.");

    forged = forged.replacing(in + INDEX, hashOf("uno"), hashOf("mil"));
    forged = forged.replacing(mets, hashOf(aip.text(in + INDEX)), hashOf(forged.text(in + INDEX)));
    assertThat(failuresOf(forged))
        .singleElement()
        .asString()
        .startsWith("el índice no coincide con su firma");
  }

  @Test
  void expiredPackageIsNotCalledForgedAndPassesWithItsRenewedIndex(@TempDir Path folder)
      throws Exception {
    Json file =
        tenant.closed(
            Rule.KEEP,
            tenant.file("archivos", List.of(tenant.upload("uno.txt", "uno".getBytes(UTF_8)))));
    Path aip = Files.write(folder.resolve("aip.zip"), tenant.aip(file, 1));
    new Disk(server(), tenant).ageSeals(file);
    tenant.runJob("lta-renewal");
    Path renewed = Files.write(folder.resolve("renovado.xml"), indexOf(file));
    Path other = Files.write(folder.resolve("otro.xml"), indexOf(tenant.closed(Rule.KEEP)));
    var successor = new FictitiousTimeServer();
    Path pem =
        Files.writeString(
            folder.resolve("confianza.pem"),
            new String(Anchors.of(server()), UTF_8) + successor.pem());

    assertThat(
            Verification.run(
                    aip.toString(), "--indice", renewed.toString(), "--trust", pem.toString())
                .expectPass())
        .contains("Índice renovado")
        .endsWith("Resultado: VÁLIDO.");
    assertThat(Verification.run(renewed.toString()).expectPass()).contains(file.text("numero"));
    Verification.run(renewed.toString(), "--indice", renewed.toString())
        .expectOneLine("solo se usa con un AIP");

    assertThat(inElevenYears(aip, null, pem))
        .anyMatch(line -> line.contains("--indice"))
        .endsWith("Resultado: NO CONCLUYENTE: la firma venció.");
    Files.write(renewed, successor.renew(indexOf(file), Anchors.of(server())));
    assertThat(inElevenYears(aip, renewed, pem)).endsWith("Resultado: VÁLIDO.");
    assertThat(inElevenYears(aip, other, pem))
        .anyMatch(line -> line.contains("no es el de este paquete"))
        .endsWith("Resultado: NO VÁLIDO.");

    Zipped good = Zipped.of(Files.readAllBytes(aip));
    String in = good.files().keySet().iterator().next().replaceAll("/.*", "/");
    Files.write(
        aip,
        good.with(in + FIRST, "mil")
            .replacing(in + "METS.xml", hashOf("uno"), hashOf("mil"))
            .bytes());
    for (Path index : Arrays.asList(null, renewed)) {
      assertThat(inElevenYears(aip, index, pem))
          .endsWith(
              "Fallo: " + FIRST + " no es el documento del índice firmado.",
              "Resultado: NO VÁLIDO.");
    }
  }

  @Test
  void actaPassesAndFailsOnceChangedOrAddedTo() throws Exception {
    Json lote = tenant.destroy(tenant.closed(Rule.ELIMINATE, tenant.filePdf("oficio")));
    Client auditor = tenant.as(Role.AUDITOR).with("Accept", "application/pdf");
    byte[] acta =
        await()
            .until(() -> auditor.get(Tenant.pathOf(lote) + "/acta"), reply -> reply.status() == 200)
            .bytes();
    byte[] changed = acta.clone();
    changed[7] = (byte) (acta[7] ^ 1);

    assertThat(Verification.byTheScript(acta, Anchors.of(server())).expectPass())
        .contains("PAdES-BASELINE-LTA")
        .endsWith("Resultado: VÁLIDO.");
    assertThat(Verification.of(acta).expectPass())
        .contains("no se comprobó la identidad")
        .containsPattern("huella SHA-256 [0-9a-f]{64}");
    assertThat(Verification.of(acta, Anchors.impersonating(server())).expectFailures())
        .contains("la firma no procede de un certificado de confianza.");
    assertThat(Verification.of(changed).expectFailures())
        .singleElement()
        .asString()
        .startsWith("el PDF no coincide con su firma");
    assertThat(Verification.of(withAnotherPage(acta)).expectFailures())
        .singleElement()
        .asString()
        .contains("se le añadió");
    assertThat(Verification.of(Pdf.of("acta")).expectFailures())
        .containsExactly("el PDF no tiene firma.");
    Verification.of(Arrays.copyOf(acta, acta.length - 20_000)).expectOneLine("incompleto");
  }

  private byte[] indexOf(Json file) {
    return tenant.as(Role.AUDITOR).get("/expedientes/" + file.id() + "/indice").expectFile();
  }

  /** By then the server's time-stamping certificate has expired. */
  private static List<String> inElevenYears(Path aip, @Nullable Path index, Path pem) {
    var lines = new ArrayList<String>();
    Verifier.verify(aip, index, pem, Instant.now().plus(Duration.ofDays(11 * 366)), lines::add);
    return lines;
  }

  /** An incremental update, which leaves the signed bytes as they were. */
  private static byte[] withAnotherPage(byte[] pdf) throws IOException {
    var updated = new ByteArrayOutputStream();
    try (var document = Loader.loadPDF(pdf)) {
      document.addPage(new PDPage());
      document.saveIncremental(updated);
    }
    return updated.toByteArray();
  }

  private static String hashOf(String text) {
    return Digests.hex(text.getBytes(UTF_8));
  }

  private static List<String> failuresOf(Zipped aip) throws Exception {
    return Verification.of(aip.bytes()).expectFailures();
  }
}
