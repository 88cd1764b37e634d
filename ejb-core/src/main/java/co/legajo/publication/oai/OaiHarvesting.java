package co.legajo.publication.oai;

import static co.legajo.kernel.Intent.PUBLIC_READ;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.print.Markup;
import co.legajo.publication.store.HarvestFilter;
import co.legajo.publication.store.HarvestStore;
import co.legajo.publication.store.Harvested;
import co.legajo.register.EntityUrls;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** OAI-PMH 2.0 over what is open. Each verb reads and refuses first, and only then writes. */
@Stateless
@UseCase
public class OaiHarvesting {
  private static final int PAGE = 100;
  private static final String PREFIX = "oai_dc";
  private static final String NAMESPACE = "http://www.openarchives.org/OAI/2.0/oai_dc/";
  private static final String SCHEMA = "http://www.openarchives.org/OAI/2.0/oai_dc.xsd";

  @Inject HarvestStore store;
  @Inject EntityUrls addresses;
  @Inject Scope scope;

  @Inject
  @ConfigProperty(name = "legajo.oai.email", defaultValue = "sin-configurar@legajo.invalid")
  String adminEmail;

  /** The XML that answers a query or a form, whether or not it is a valid request. */
  @Purpose(PUBLIC_READ)
  @Anonymous
  public byte[] answer(TenantSlug tenant, String form) {
    OaiDocument document = new OaiDocument(addresses.oai());
    try {
      OaiRequest request = OaiRequest.parse(form);
      document.repeat(request);
      return document.answer(request.verb(), bodyOf(request));
    } catch (OaiError error) {
      return document.refuse(error);
    }
  }

  private Consumer<Markup> bodyOf(OaiRequest request) {
    if (!request.argument("metadataPrefix").orElse(PREFIX).equals(PREFIX)) {
      throw new OaiError("cannotDisseminateFormat", "El único formato es oai_dc.");
    }
    return switch (request.verb()) {
      case IDENTIFY -> this::identify;
      case LIST_METADATA_FORMATS -> formats(request);
      case LIST_SETS -> sets(request);
      case GET_RECORD -> {
        Harvested item = find(request.argument("identifier").orElseThrow());
        yield body -> record(body, item);
      }
      case LIST_IDENTIFIERS -> list(request, this::header);
      case LIST_RECORDS -> list(request, this::record);
    };
  }

  private void identify(Markup body) {
    body.add("repositoryName", scope.tenant().nombre())
        .add("baseURL", addresses.oai())
        .add("protocolVersion", "2.0")
        .add("adminEmail", adminEmail)
        .add("earliestDatestamp", OaiDocument.datestamp(store.earliestChange()))
        .add("deletedRecord", "persistent")
        .add("granularity", "YYYY-MM-DDThh:mm:ssZ");
  }

  private Consumer<Markup> formats(OaiRequest request) {
    request.argument("identifier").ifPresent(this::find);
    return body ->
        body.open("metadataFormat")
            .add("metadataPrefix", PREFIX)
            .add("schema", SCHEMA)
            .add("metadataNamespace", NAMESPACE);
  }

  private Consumer<Markup> sets(OaiRequest request) {
    if (request.argument("resumptionToken").isPresent()) {
      throw OaiError.badToken();
    }
    List<HarvestStore.Serie> series = store.series();
    if (series.isEmpty()) {
      throw new OaiError("noSetHierarchy", "Aún no hay ninguna serie con documentos publicados.");
    }
    return body ->
        series.forEach(
            serie -> body.open("set").add("setSpec", serie.id()).add("setName", serie.nombre()));
  }

  private Consumer<Markup> list(OaiRequest request, BiConsumer<Markup, Harvested> writer) {
    HarvestFilter filter =
        request.argument("resumptionToken").map(ResumptionToken::read).orElse(request.filter());
    List<Harvested> items = store.list(filter, PAGE + 1);
    if (items.isEmpty()) {
      throw new OaiError("noRecordsMatch", "Ningún registro cumple los criterios.");
    }
    return body -> {
      items.stream().limit(PAGE).forEach(item -> writer.accept(body, item));
      if (items.size() > PAGE) {
        body.add("resumptionToken", ResumptionToken.of(filter.following(items.get(PAGE - 1).id())));
      } else if (filter.after() != null) {
        body.open("resumptionToken");
      }
    };
  }

  private Harvested find(String identifier) {
    return namedBy(identifier)
        .flatMap(id -> store.find(id))
        .orElseThrow(
            () -> new OaiError("idDoesNotExist", "No hay un registro con ese identifier."));
  }

  private Optional<RadicadoId> namedBy(String identifier) {
    try {
      UUID id = UUID.fromString(identifier.substring(identifier.lastIndexOf('/') + 1));
      return Optional.of(new RadicadoId(id)).filter(named -> identifier(named).equals(identifier));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private void header(Markup parent, Harvested item) {
    Markup header =
        parent
            .open("header")
            .add("identifier", identifier(item.id()))
            .add("datestamp", OaiDocument.datestamp(item.changedAt()));
    item.series().forEach(serie -> header.add("setSpec", serie));
    if (item.description() == null) {
      header.attribute("status", "deleted");
    }
  }

  /** In unqualified Dublin Core. */
  private void record(Markup parent, Harvested item) {
    Markup record = parent.open("record");
    header(record, item);
    Harvested.Description description = item.description();
    if (description != null) {
      describe(record.open("metadata"), description);
    }
  }

  private void describe(Markup metadata, Harvested.Description document) {
    // Declared again on the element itself, since harvesters cut it out of the answer.
    Markup dc =
        metadata
            .declare(PREFIX, NAMESPACE)
            .open("oai_dc:dc")
            .declare(PREFIX, NAMESPACE)
            .declare("dc", "http://purl.org/dc/elements/1.1/")
            .attribute("xsi:schemaLocation", NAMESPACE + " " + SCHEMA)
            .add("dc:title", document.titulo())
            .add("dc:publisher", scope.tenant().nombre())
            .add("dc:date", document.radicadoAt().toLocalDate());
    Stream.ofNullable(document.numero()).forEach(numero -> dc.add("dc:identifier", numero));
    dc.add("dc:type", document.versionPublica() ? "Versión pública" : "Documento de archivo");
    document.dependencias().forEach(office -> dc.add("dc:contributor", office));
    document.subseries().forEach(subserie -> dc.add("dc:subject", subserie));
    document.expedientes().forEach(expediente -> dc.add("dc:relation", expediente));
    document.formatos().forEach(format -> dc.add("dc:format", format));
    document.nodes().forEach(node -> dc.add("dc:identifier", addresses.content(node)));
  }

  private String identifier(RadicadoId id) {
    return "oai:legajo:" + scope.tenant().slug().value() + "/" + id.value();
  }
}
