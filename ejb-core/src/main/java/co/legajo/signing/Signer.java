package co.legajo.signing;

import co.legajo.kernel.store.Bytes;
import eu.europa.esig.dss.alert.SilentOnStatusAlert;
import eu.europa.esig.dss.enumerations.DigestAlgorithm;
import eu.europa.esig.dss.enumerations.SignatureLevel;
import eu.europa.esig.dss.enumerations.SignaturePackaging;
import eu.europa.esig.dss.model.DSSDocument;
import eu.europa.esig.dss.model.InMemoryDocument;
import eu.europa.esig.dss.model.SignatureValue;
import eu.europa.esig.dss.model.ToBeSigned;
import eu.europa.esig.dss.model.x509.CertificateToken;
import eu.europa.esig.dss.model.x509.revocation.crl.CRL;
import eu.europa.esig.dss.pades.PAdESSignatureParameters;
import eu.europa.esig.dss.pades.signature.PAdESService;
import eu.europa.esig.dss.service.crl.OnlineCRLSource;
import eu.europa.esig.dss.service.ocsp.OnlineOCSPSource;
import eu.europa.esig.dss.signature.AbstractSignatureParameters;
import eu.europa.esig.dss.signature.DocumentSignatureService;
import eu.europa.esig.dss.spi.DSSUtils;
import eu.europa.esig.dss.spi.validation.CertificateVerifier;
import eu.europa.esig.dss.spi.validation.CommonCertificateVerifier;
import eu.europa.esig.dss.spi.x509.CommonTrustedCertificateSource;
import eu.europa.esig.dss.spi.x509.revocation.RevocationSource;
import eu.europa.esig.dss.spi.x509.revocation.crl.ExternalResourcesCRLSource;
import eu.europa.esig.dss.xades.XAdESSignatureParameters;
import eu.europa.esig.dss.xades.signature.XAdESService;
import java.security.GeneralSecurityException;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.util.Date;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes or renews one long-term signature. */
final class Signer {
  /** A PDF reserves room for a signature or a time stamp before it is made, chains included. */
  private static final int RESERVED_BYTES = 24_000;

  private final SigningKeys keys;
  private final CheckedTime time;

  Signer(SigningKeys keys) {
    this.keys = keys;
    this.time = keys.time();
  }

  SealedBytes sealXml(Bytes xml) {
    Credential credential = keys.signer();
    XAdESSignatureParameters parameters = xadesLta();
    identify(parameters, credential);
    keys.settings()
        .caveat()
        .ifPresent(caveat -> parameters.bLevel().setClaimedSignerRoles(List.of(caveat)));
    return sign(xades(), xml, parameters, credential);
  }

  SealedBytes sealPdf(Bytes pdf, @Nullable String inNameOf) {
    Credential credential = keys.signer();
    PAdESSignatureParameters parameters = padesLta();
    identify(parameters, credential);
    keys.settings().caveat().ifPresent(parameters::setReason);
    parameters.setSignerName(inNameOf);
    return sign(pades(), pdf, parameters, credential);
  }

  SealedBytes renewXml(Bytes xml) {
    return sealed(xades().extendDocument(new InMemoryDocument(xml.value()), xadesLta()));
  }

  SealedBytes renewPdf(Bytes pdf) {
    return sealed(pades().extendDocument(new InMemoryDocument(pdf.value()), padesLta()));
  }

  private XAdESService xades() {
    XAdESService service = new XAdESService(verifier());
    service.setTspSource(time);
    return service;
  }

  private PAdESService pades() {
    PAdESService service = new PAdESService(verifier());
    service.setTspSource(time);
    return service;
  }

  /**
   * Where DSS finds the evidence that a long-term signature carries. Only the certificates of the
   * operator's authorities cause a request.
   */
  private CertificateVerifier verifier() {
    List<X509Certificate> anchors = keys.anchors();
    CommonTrustedCertificateSource trusted = new CommonTrustedCertificateSource();
    anchors.forEach(anchor -> trusted.addCertificate(new CertificateToken(anchor)));
    BoundedHttp http = new BoundedHttp(keys.settings().timeout(), "application/ocsp-request");
    List<X509Certificate> ownAnchors = keys.own().anchors();
    RevocationSource<CRL> own =
        new ExternalResourcesCRLSource(
            keys.own().revocationLists().stream()
                .map(InMemoryDocument::new)
                .toArray(DSSDocument[]::new));
    RevocationSource<CRL> published = new OnlineCRLSource(http);

    CommonCertificateVerifier verifier = new CommonCertificateVerifier();
    verifier.setTrustedCertSources(trusted);
    verifier.setAIASource(null);
    verifier.setCrlSource(
        (certificate, issuer) ->
            (ownAnchors.contains(issuer.getCertificate()) ? own : published)
                .getRevocationToken(certificate, issuer));
    if (!anchors.equals(ownAnchors)) {
      verifier.setOcspSource(new OnlineOCSPSource(http));
    }
    // A signature is completed at once, so no list can be newer than it.
    verifier.setAlertOnNoRevocationAfterBestSignatureTime(new SilentOnStatusAlert());
    verifier.setAlertOnUncoveredPOE(new SilentOnStatusAlert());
    return verifier;
  }

  private static XAdESSignatureParameters xadesLta() {
    XAdESSignatureParameters parameters = new XAdESSignatureParameters();
    parameters.setSignatureLevel(SignatureLevel.XAdES_BASELINE_LTA);
    parameters.setSignaturePackaging(SignaturePackaging.ENVELOPED);
    return parameters;
  }

  private static PAdESSignatureParameters padesLta() {
    PAdESSignatureParameters parameters = new PAdESSignatureParameters();
    parameters.setSignatureLevel(SignatureLevel.PAdES_BASELINE_LTA);
    parameters.setContentSize(RESERVED_BYTES);
    parameters.getArchiveTimestampParameters().setContentSize(RESERVED_BYTES);
    return parameters;
  }

  private void identify(AbstractSignatureParameters<?> parameters, Credential credential) {
    parameters.setDigestAlgorithm(DigestAlgorithm.SHA256);
    parameters.setSigningCertificate(new CertificateToken(credential.certificate()));
    parameters.setCertificateChain(credential.chain().stream().map(CertificateToken::new).toList());
    parameters.bLevel().setSigningDate(Date.from(keys.clock().instant()));
  }

  private <P extends AbstractSignatureParameters<?>> SealedBytes sign(
      DocumentSignatureService<P, ?> service, Bytes unsigned, P parameters, Credential credential) {
    DSSDocument document = new InMemoryDocument(unsigned.value());
    ToBeSigned data = service.getDataToSign(document, parameters);
    try {
      Signature signature = Signature.getInstance(parameters.getSignatureAlgorithm().getJCEId());
      signature.initSign(credential.key());
      signature.update(data.getBytes());
      SignatureValue value =
          new SignatureValue(parameters.getSignatureAlgorithm(), signature.sign());
      return sealed(service.signDocument(document, parameters, value));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private SealedBytes sealed(DSSDocument signed) {
    return new SealedBytes(
        new Bytes(DSSUtils.toByteArray(signed)), keys.clock().instant(), time.lastExpiry());
  }
}
