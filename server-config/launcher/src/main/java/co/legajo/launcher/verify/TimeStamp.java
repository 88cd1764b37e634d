package co.legajo.launcher.verify;

import co.legajo.evidence.Stamped;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.tsp.TSPAlgorithms;
import org.bouncycastle.tsp.TSPException;
import org.bouncycastle.tsp.TimeStampToken;
import org.bouncycastle.tsp.TimeStampTokenInfo;

/** A sound RFC 3161 token: when it was issued, by whom, and the certificates that it carries. */
record TimeStamp(Instant time, X509Certificate signer, List<X509Certificate> certificates) {
  /** Refuses, with {@link IllegalArgumentException}, a token that is not over the file's head. */
  static TimeStamp of(Stamped file) {
    try {
      TimeStampToken token = new TimeStampToken(new CMSSignedData(file.token()));
      TimeStampTokenInfo info = token.getTimeStampInfo();
      if (!TSPAlgorithms.SHA256.equals(info.getMessageImprintAlgOID())
          || !Arrays.equals(info.getMessageImprintDigest(), file.imprint())) {
        throw new TSPException("The token is over something else");
      }
      JcaX509CertificateConverter converter = new JcaX509CertificateConverter();
      Collection<X509CertificateHolder> carried = token.getCertificates().getMatches(null);
      X509CertificateHolder signer =
          carried.stream().filter(token.getSID()::match).findFirst().orElseThrow();
      token.validate(new JcaSimpleSignerInfoVerifierBuilder().build(signer));
      List<X509Certificate> certificates = new ArrayList<>();
      for (X509CertificateHolder certificate : carried) {
        certificates.add(converter.getCertificate(certificate));
      }
      return new TimeStamp(
          info.getGenTime().toInstant(), converter.getCertificate(signer), certificates);
    } catch (Exception e) {
      // Bouncy Castle meets damaged ASN.1 with unchecked exceptions of many kinds.
      throw new IllegalArgumentException(e);
    }
  }

  Instant expiry() {
    return signer.getNotAfter().toInstant();
  }

  boolean acceptedBy(Trust trust) {
    return !trust.given() || trust.covers(signer, certificates, time);
  }
}
