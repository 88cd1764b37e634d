package co.legajo.it.signing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Validators that share no code with the product. None uses the network. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Judges(Path scratch, byte[] anchors) {
  private static final Pattern VERDICT = Pattern.compile("Signature Validation: (.*)");

  public Program xmlsec(byte[] xml) throws Exception {
    Files.write(scratch.resolve("anchors.pem"), anchors);
    Files.write(scratch.resolve("index.xml"), xml);
    return Program.run(
        scratch,
        "xmlsec1 --verify --trusted-pem anchors.pem --enabled-key-data x509"
            + " --enabled-reference-uris empty,same-doc --id-attr:Id SignedProperties index.xml");
  }

  /** Its verdict on the signature itself, which comes first. It exits with 0 whatever that is. */
  String pdfsig(byte[] pdf) throws Exception {
    Files.write(scratch.resolve("acta.pdf"), pdf);
    String output = Program.run(scratch, "pdfsig -no-ocsp -nocert acta.pdf").output();
    return VERDICT
        .matcher(output)
        .results()
        .map(found -> found.group(1))
        .findFirst()
        .orElse(output);
  }
}
