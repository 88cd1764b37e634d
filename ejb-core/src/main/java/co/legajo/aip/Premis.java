package co.legajo.aip;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.aip.ClosingDescription.ArchivedAnexo;
import co.legajo.kernel.store.Identifier;
import co.legajo.print.Markup;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.UUID;
import javax.xml.XMLConstants;

/** Writes a PREMIS 3 document. Its objects must be added before its events. */
public final class Premis {
  private static final String AGENT = "Legajo";

  private final Markup root =
      Markup.root("http://www.loc.gov/premis/v3", "premis")
          .declare("xsi", XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI)
          .attribute("version", "3.0");

  public void entity(Identifier id, String name) {
    object("intellectualEntity", id).add("originalName", name);
  }

  public void file(Identifier id, String name, String format, long size, String sha256) {
    Markup object = object("file", id);
    Markup traits = object.open("objectCharacteristics");
    traits.open("fixity").add("messageDigestAlgorithm", "SHA-256").add("messageDigest", sha256);
    traits.add("size", size).open("format").open("formatDesignation").add("formatName", format);
    object.add("originalName", name);
  }

  public void file(ArchivedAnexo anexo) {
    file(anexo.id(), anexo.nombre(), anexo.formato(), anexo.tamano(), anexo.sha256());
  }

  /**
   * {@code type} is a term of the PREMIS vocabulary of event types. The same event has the same
   * identifier in every document that tells of it.
   */
  public void event(
      Identifier object, String type, OffsetDateTime at, boolean success, String detail) {
    String time = DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(at);
    String key = String.join(" ", type, time, detail, object.value().toString());
    Markup event = root.open("event");
    identify(event, "event", "UUID", UUID.nameUUIDFromBytes(key.getBytes(UTF_8)));
    event.add("eventType", type).add("eventDateTime", time);
    event.open("eventDetailInformation").add("eventDetail", detail);
    event.open("eventOutcomeInformation").add("eventOutcome", success ? "success" : "fail");
    identify(event, "linkingAgent", "local", AGENT);
    identify(event, "linkingObject", "UUID", object.value());
  }

  /** Ends the document. */
  public byte[] toXml() {
    Markup agent = root.open("agent");
    identify(agent, "agent", "local", AGENT);
    agent.add("agentName", AGENT).add("agentType", "software");
    return root.toXml();
  }

  private Markup object(String type, Identifier id) {
    Markup object = root.open("object").attribute("xsi:type", type);
    identify(object, "object", "UUID", id.value());
    return object;
  }

  private static void identify(Markup parent, String role, String type, Object value) {
    parent
        .open(role + "Identifier")
        .add(role + "IdentifierType", type)
        .add(role + "IdentifierValue", value);
  }
}
