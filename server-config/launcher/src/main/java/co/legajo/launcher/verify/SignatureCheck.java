package co.legajo.launcher.verify;

import eu.europa.esig.dss.diagnostic.DiagnosticData;
import eu.europa.esig.dss.diagnostic.SignatureWrapper;
import eu.europa.esig.dss.diagnostic.TimestampWrapper;
import eu.europa.esig.dss.enumerations.Indication;
import eu.europa.esig.dss.model.x509.CertificateToken;
import eu.europa.esig.dss.simplereport.SimpleReport;
import eu.europa.esig.dss.spi.validation.CommonCertificateVerifier;
import eu.europa.esig.dss.spi.x509.CommonTrustedCertificateSource;
import eu.europa.esig.dss.validation.SignedDocumentValidator;
import eu.europa.esig.dss.validation.reports.Reports;
import java.time.Instant;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Checks a document's one signature with EU DSS, from the validation data that it carries. */
record SignatureCheck(String document, Trust trust, Report report) {
  /** Gives the signature if it is intact, trusted or not. */
  Optional<SignatureWrapper> run(SignedDocumentValidator validator) {
    validator.setCertificateVerifier(offlineVerifier());
    validator.setValidationTime(Date.from(trust.now()));
    Reports reports = validator.validateDocument();
    DiagnosticData found = reports.getDiagnosticData();
    if (found.getSignatures().size() != 1) {
      report.fail(
          document
              + (found.getSignatures().isEmpty()
                  ? " no tiene firma."
                  : " tiene más de una firma."));
      return Optional.empty();
    }
    SignatureWrapper signature = found.getSignatures().get(0);
    if (!signature.isSignatureValid()) {
      report.fail(document + " no coincide con su firma: hubo cambios después de firmar.");
      return Optional.empty();
    }
    CertificateToken signer =
        validator.getSignatureById(signature.getId()).getSigningCertificateToken();
    report.fact(
        "Firma %s de %s."
            .formatted(signature.getSignatureFormat(), Trust.describe(signer.getCertificate())));
    checkTimeStamps(found.getTimestampList());
    if (signature.getALevelTimestamps().isEmpty()) {
      report.fail(document + " no tiene sello de tiempo de archivo: su firma no es de nivel LTA.");
    }
    if (trust.given()) {
      checkIdentity(validator, signature, reports.getSimpleReport());
    }
    return Optional.of(signature);
  }

  private void checkTimeStamps(List<TimestampWrapper> stamps) {
    if (stamps.isEmpty()) {
      report.fail(document + " no tiene sello de tiempo.");
    }
    for (TimestampWrapper stamp : stamps) {
      String name = "sello de tiempo del " + stamp.getProductionTime().toInstant();
      if (!stamp.isMessageImprintDataIntact() || !stamp.isSignatureValid()) {
        report.fail(document + " no coincide con su " + name + ".");
      } else if (trust.given() && !stamp.isTrustedChain()) {
        report.fail("el " + name + " no procede de un certificado de confianza.");
      } else {
        report.fact("Tiene un " + name + ".");
      }
    }
  }

  private void checkIdentity(
      SignedDocumentValidator validator, SignatureWrapper signature, SimpleReport verdicts) {
    if (!signature.isTrustedChain()) {
      report.fail("la firma no procede de un certificado de confianza.");
    } else if (verdicts.getIndication(signature.getId()) != Indication.TOTAL_PASSED) {
      Optional<Instant> expiry = passedUntilExpiry(validator, signature);
      if (expiry.isPresent()) {
        report.warn(
            "%s no muestra cambios, pero el certificado de su último sello de tiempo venció el %s. Descargue su renovación; la del índice de un AIP se indica con --indice."
                .formatted(document, expiry.get()));
        report.doubt("la firma venció");
      } else {
        report.fail(
            "la firma no supera la validación de ETSI EN 319 102-1: "
                + verdicts.getSubIndication(signature.getId())
                + ".");
      }
    }
  }

  /** When the last archive time stamp expired, if nothing else is wrong with the signature. */
  private Optional<Instant> passedUntilExpiry(
      SignedDocumentValidator validator, SignatureWrapper signature) {
    return signature.getALevelTimestamps().stream()
        .map(TimestampWrapper::getSigningCertificate)
        .filter(Objects::nonNull)
        .map(certificate -> certificate.getNotAfter().toInstant())
        .max(Comparator.naturalOrder())
        .filter(trust.now()::isAfter)
        .filter(
            expiry -> {
              validator.setValidationTime(Date.from(expiry.minusSeconds(1)));
              return validator.validateDocument().getSimpleReport().getIndication(signature.getId())
                  == Indication.TOTAL_PASSED;
            });
  }

  /**
   * The constructor's {@code true} leaves out the online sources of certificates and revocation
   * data.
   */
  private CommonCertificateVerifier offlineVerifier() {
    CommonTrustedCertificateSource anchors = new CommonTrustedCertificateSource();
    trust.anchors().forEach(anchor -> anchors.addCertificate(new CertificateToken(anchor)));
    CommonCertificateVerifier verifier = new CommonCertificateVerifier(true);
    verifier.setAIASource(null);
    verifier.setTrustedCertSources(anchors);
    return verifier;
  }
}
