package co.legajo.it.preservation;

import eu.europa.esig.dss.alert.SilentOnStatusAlert;
import eu.europa.esig.dss.enumerations.DigestAlgorithm;
import eu.europa.esig.dss.enumerations.SignatureLevel;
import eu.europa.esig.dss.model.InMemoryDocument;
import eu.europa.esig.dss.model.x509.CertificateToken;
import eu.europa.esig.dss.spi.DSSUtils;
import eu.europa.esig.dss.spi.validation.CommonCertificateVerifier;
import eu.europa.esig.dss.spi.x509.CommonTrustedCertificateSource;
import eu.europa.esig.dss.spi.x509.tsp.KeyEntityTSPSource;
import eu.europa.esig.dss.xades.XAdESSignatureParameters;
import eu.europa.esig.dss.xades.signature.XAdESService;
import java.math.BigInteger;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.asn1.x509.ExtendedKeyUsage;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyPurposeId;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** A fictitious time-stamping authority, whose certificate lasts as long as a test needs. */
final class FictitiousTimeServer {
  private final KeyPair keys = KeyPairGenerator.getInstance("EC").generateKeyPair();
  private final X509Certificate certificate;

  /** One that outlasts the server's by ten years. */
  FictitiousTimeServer() throws Exception {
    this(Duration.ofDays(20 * 365));
  }

  FictitiousTimeServer(Duration life) throws Exception {
    var name = new X500Principal("CN=tiempo-ficticio");
    Instant start = Instant.now().minus(Duration.ofDays(1));
    certificate =
        new JcaX509CertificateConverter()
            .getCertificate(
                new JcaX509v3CertificateBuilder(
                        name,
                        BigInteger.ONE,
                        Date.from(start),
                        Date.from(start.plus(life)),
                        name,
                        keys.getPublic())
                    .addExtension(
                        Extension.extendedKeyUsage,
                        true,
                        new ExtendedKeyUsage(KeyPurposeId.id_kp_timeStamping))
                    .build(
                        new JcaContentSignerBuilder("SHA256withECDSA").build(keys.getPrivate())));
  }

  String pem() {
    return DSSUtils.convertToPEM(new CertificateToken(certificate)) + "\n";
  }

  /** Adds an archive time stamp to an index that was signed under an anchor. */
  byte[] renew(byte[] index, byte[] anchor) {
    var trusted = new CommonTrustedCertificateSource();
    trusted.addCertificate(DSSUtils.loadCertificate(anchor));
    trusted.addCertificate(new CertificateToken(certificate));
    var verifier = new CommonCertificateVerifier();
    verifier.setAIASource(null);
    verifier.setTrustedCertSources(trusted);
    verifier.setAlertOnNoRevocationAfterBestSignatureTime(new SilentOnStatusAlert());
    verifier.setAlertOnUncoveredPOE(new SilentOnStatusAlert());

    var service = new XAdESService(verifier);
    service.setTspSource(source());
    var parameters = new XAdESSignatureParameters();
    parameters.setSignatureLevel(SignatureLevel.XAdES_BASELINE_LTA);
    return DSSUtils.toByteArray(service.extendDocument(new InMemoryDocument(index), parameters));
  }

  byte[] stamp(byte[] sha256) {
    return source().getTimeStampResponse(DigestAlgorithm.SHA256, sha256).getBytes();
  }

  private KeyEntityTSPSource source() {
    var time = new KeyEntityTSPSource(keys.getPrivate(), certificate, List.of(certificate));
    time.setTsaPolicy("2.999.1");
    return time;
  }
}
