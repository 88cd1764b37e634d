package co.legajo.aip;

import co.legajo.aip.store.AipPart;
import co.legajo.content.store.FileId;
import co.legajo.print.Markup;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.regex.Pattern;

/** Writes the manifest of a package, as E-ARK CSIP profiles METS. */
final class Mets {
  /** CSIP admits registered types alone. Any other is given in PREMIS, and here as plain bytes. */
  private static final Pattern REGISTERED =
      Pattern.compile(
          "application/(pdf|xml|json|zip|rtf|msword|vnd\\.ms-(excel|powerpoint)"
              + "|vnd\\.oasis\\.opendocument\\.(text|spreadsheet|presentation)"
              + "|vnd\\.openxmlformats-officedocument\\."
              + "(wordprocessingml\\.document|spreadsheetml\\.sheet|presentationml\\.presentation))"
              + "|text/(plain|csv|html)|image/(jpeg|png|gif|tiff)|audio/mpeg|video/(mp4|mpeg)");

  private final Markup root;
  private final String id;
  private final String created;
  private int files;

  /** A part, at its path inside the package. */
  record Listed(String path, String format, AipPart part) {}

  Mets(String id, ClosingDescription closure, OffsetDateTime now) {
    this.id = id;
    created = DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(now);
    root =
        Markup.root("http://www.loc.gov/METS/", "mets")
            .declare("csip", "https://DILCIS.eu/XML/METS/CSIPExtensionMETS")
            .declare("xlink", "http://www.w3.org/1999/xlink")
            .attribute("OBJID", id)
            .attribute(
                "LABEL",
                "Expediente " + closure.expediente().numero() + ", versión " + closure.version())
            .attribute("TYPE", "Mixed")
            .attribute("csip:CONTENTINFORMATIONTYPE", "MIXED")
            .attribute("PROFILE", "https://earkcsip.dilcis.eu/profile/E-ARK-CSIP.xml");
    Markup header =
        root.open("metsHdr")
            .attribute("CREATEDATE", created)
            .attribute("LASTMODDATE", created)
            .attribute("RECORDSTATUS", "NEW")
            .attribute("csip:OAISPACKAGETYPE", "AIP");
    header
        .open("agent")
        .attribute("ROLE", "CREATOR")
        .attribute("TYPE", "OTHER")
        .attribute("OTHERTYPE", "SOFTWARE")
        .add("name", "Legajo")
        .open("note")
        .attribute("csip:NOTETYPE", "SOFTWARE VERSION")
        .text("0.1");
    header
        .open("agent")
        .attribute("ROLE", "ARCHIVIST")
        .attribute("TYPE", "ORGANIZATION")
        .add("name", closure.entidad());
  }

  byte[] of(Listed dublinCore, Listed description, Listed premis, Listed guide, List<Listed> data) {
    refer(section(root, "dmdSec", "ID-dc"), dublinCore, "DC");
    refer(section(root, "dmdSec", "ID-expediente"), description, "OTHER")
        .attribute("OTHERMDTYPE", "Legajo");
    refer(section(root.open("amdSec"), "digiprovMD", "ID-premis"), premis, "PREMIS");
    Markup fileSection = root.open("fileSec").attribute("ID", "ID-files");
    Markup map =
        root.open("structMap")
            .attribute("ID", "ID-map")
            .attribute("TYPE", "PHYSICAL")
            .attribute("LABEL", "CSIP")
            .open("div")
            .attribute("ID", "ID-package")
            .attribute("LABEL", id);
    map.open("div")
        .attribute("ID", "ID-metadata")
        .attribute("LABEL", "Metadata")
        .attribute("DMDID", "ID-dc ID-expediente")
        .attribute("ADMID", "ID-premis");
    list("Documentation", List.of(guide), fileSection, map);
    list("Representations", data, fileSection, map);
    return root.toXml();
  }

  private void list(String use, List<Listed> group, Markup fileSection, Markup map) {
    String groupId = "ID-" + use;
    Markup element = fileSection.open("fileGrp").attribute("ID", groupId).attribute("USE", use);
    if (use.equals("Representations")) {
      element.attribute("csip:CONTENTINFORMATIONTYPE", "MIXED");
    }
    for (Listed file : group) {
      files++;
      FileId anexo = file.part().file();
      Markup entry =
          element
              .open("file")
              .attribute("ID", anexo == null ? "ID-file-" + files : "ID-" + anexo.value());
      locate(describe(entry, file).open("FLocat"), file);
    }
    map.open("div")
        .attribute("ID", groupId + "-div")
        .attribute("LABEL", use)
        .open("fptr")
        .attribute("FILEID", groupId);
  }

  private Markup section(Markup parent, String name, String sectionId) {
    return parent
        .open(name)
        .attribute("ID", sectionId)
        .attribute("CREATED", created)
        .attribute("STATUS", "CURRENT");
  }

  private Markup refer(Markup section, Listed file, String type) {
    return locate(describe(section.open("mdRef"), file), file).attribute("MDTYPE", type);
  }

  private Markup describe(Markup element, Listed file) {
    return element
        .attribute(
            "MIMETYPE",
            REGISTERED.matcher(file.format()).matches()
                ? file.format()
                : "application/octet-stream")
        .attribute("SIZE", file.part().tamano())
        .attribute("CREATED", created)
        .attribute("CHECKSUM", file.part().sha256())
        .attribute("CHECKSUMTYPE", "SHA-256");
  }

  private static Markup locate(Markup element, Listed file) {
    return element
        .attribute("LOCTYPE", "URL")
        .attribute("xlink:type", "simple")
        .attribute("xlink:href", file.path());
  }
}
