package co.legajo.publication.cmis;

import static co.legajo.kernel.Intent.PUBLIC_READ;

import co.legajo.content.store.StoredFile;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.publication.store.OpenNode;
import co.legajo.publication.store.OpenTreeStore;
import co.legajo.register.Attachments;
import co.legajo.register.EntityUrls;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.Optional;
import org.apache.chemistry.opencmis.commons.enums.CapabilityAcl;
import org.apache.chemistry.opencmis.commons.enums.CapabilityChanges;
import org.apache.chemistry.opencmis.commons.enums.CapabilityContentStreamUpdates;
import org.apache.chemistry.opencmis.commons.enums.CapabilityJoin;
import org.apache.chemistry.opencmis.commons.enums.CapabilityOrderBy;
import org.apache.chemistry.opencmis.commons.enums.CapabilityQuery;
import org.apache.chemistry.opencmis.commons.enums.CapabilityRenditions;
import org.apache.chemistry.opencmis.commons.enums.CmisVersion;
import org.apache.chemistry.opencmis.commons.exceptions.CmisBaseException;
import org.apache.chemistry.opencmis.commons.exceptions.CmisConstraintException;
import org.apache.chemistry.opencmis.commons.exceptions.CmisInvalidArgumentException;
import org.apache.chemistry.opencmis.commons.exceptions.CmisNotSupportedException;
import org.apache.chemistry.opencmis.commons.impl.JSONConverter;
import org.apache.chemistry.opencmis.commons.impl.dataobjects.RepositoryCapabilitiesImpl;
import org.apache.chemistry.opencmis.commons.impl.dataobjects.RepositoryInfoImpl;
import org.apache.chemistry.opencmis.commons.impl.json.JSONArray;
import org.apache.chemistry.opencmis.commons.impl.json.JSONObject;

/** The browser binding of CMIS 1.1, read only, over what is open. */
@Stateless
@UseCase
public class CmisBrowsing {
  private static final int USUAL_PAGE = 100;
  private static final int LARGEST_PAGE = 1000;

  @Inject OpenTreeStore tree;
  @Inject Attachments attachments;
  @Inject EntityUrls addresses;
  @Inject Scope scope;

  @Purpose(PUBLIC_READ)
  @Anonymous
  public CmisReply repository(TenantSlug tenant, String query) {
    try {
      CmisCall call = new CmisCall(query);
      return CmisReply.of(
          switch (call.selector("repositoryInfo")) {
            case "repositoryinfo" -> describeRepository();
            case "typedefinition" -> CmisTypes.definition(call);
            case "typechildren" -> CmisTypes.children(call);
            case "typedescendants" -> CmisTypes.descendants(call);
            default -> throw unsupported();
          });
    } catch (CmisBaseException refusal) {
      return CmisReply.of(refusal);
    }
  }

  /** About the object that {@code objectId} names, or else the one at a path. */
  @Purpose(PUBLIC_READ)
  @Anonymous
  public CmisReply object(TenantSlug tenant, String path, String query) {
    try {
      CmisCall call = new CmisCall(query);
      OpenNode node =
          call.text("objectId")
              .map(tree::find)
              .orElseGet(() -> at(path))
              .orElseThrow(CmisReply::missing);
      return about(node, call);
    } catch (CmisBaseException refusal) {
      return CmisReply.of(refusal);
    }
  }

  @Purpose(PUBLIC_READ)
  @Anonymous
  public CmisReply write(TenantSlug tenant) {
    return CmisReply.of(
        new CmisNotSupportedException("El repositorio es de solo lectura, y no admite consultas."));
  }

  private CmisReply about(OpenNode node, CmisCall call) {
    CmisObjects objects = new CmisObjects(call, scope.tenant().nombre());
    return switch (call.selector(node.file() == null ? "children" : "content")) {
      case "object" -> CmisReply.of(objects.object(node));
      case "properties" -> CmisReply.of(objects.properties(node));
      case "allowableactions" -> CmisReply.of(objects.actions(node));
      case "children" -> CmisReply.of(children(node, call, objects));
      case "parents" -> CmisReply.of(objects.parents(node, parentOf(node)));
      case "parent" ->
          CmisReply.of(
              objects.object(
                  parentOf(node)
                      .orElseThrow(
                          () -> new CmisInvalidArgumentException("La raíz no tiene padre."))));
      case "content" -> content(node, call);
      case "renditions", "policies" -> CmisReply.of(new JSONArray());
      default -> throw unsupported();
    };
  }

  private JSONObject children(OpenNode node, CmisCall call, CmisObjects objects) {
    if (node.file() != null) {
      throw new CmisInvalidArgumentException("El objeto no es una carpeta.");
    }
    int limit = call.number("maxItems", USUAL_PAGE, 0, LARGEST_PAGE);
    OpenTreeStore.Children found = tree.children(node, call.skipCount(), limit + 1);
    return objects.children(
        found.nodes().stream().limit(limit).toList(), found.nodes().size() > limit, found.total());
  }

  private CmisReply content(OpenNode node, CmisCall call) {
    StoredFile file = node.file();
    if (file == null || call.text("streamId").isPresent()) {
      throw new CmisConstraintException("El objeto no tiene ese contenido.");
    }
    return new CmisReply.Content(attachments.download(file));
  }

  private Optional<OpenNode> parentOf(OpenNode node) {
    return Optional.ofNullable(node.parentId())
        .map(id -> tree.find(id).orElseThrow(CmisReply::missing));
  }

  private Optional<OpenNode> at(String path) {
    Optional<OpenNode> node = Optional.of(OpenNode.ROOT);
    for (String name : path.split("/", -1)) {
      if (!name.isEmpty()) {
        node = node.flatMap(parent -> tree.child(parent, name));
      }
    }
    return node;
  }

  private static CmisNotSupportedException unsupported() {
    return new CmisNotSupportedException("El repositorio no admite ese cmisselector.");
  }

  private JSONObject describeRepository() {
    RepositoryInfoImpl info = new RepositoryInfoImpl();
    info.setId(scope.tenant().slug().value());
    info.setName(scope.tenant().nombre());
    info.setDescription("Expedientes publicados");
    info.setVendorName("Legajo");
    info.setProductName("Legajo");
    info.setProductVersion("v1");
    info.setCmisVersion(CmisVersion.CMIS_1_1);
    info.setRootFolder(OpenNode.ROOT.id());
    info.setPrincipalAnonymous("anonymous");
    info.setPrincipalAnyone("anyone");
    info.setChangesIncomplete(true);
    info.setCapabilities(capabilities());
    JSONObject repositories = new JSONObject();
    repositories.put(
        info.getId(), JSONConverter.convert(info, addresses.cmis(), addresses.cmisRoot(), false));
    return repositories;
  }

  private static RepositoryCapabilitiesImpl capabilities() {
    RepositoryCapabilitiesImpl can = new RepositoryCapabilitiesImpl();
    can.setCapabilityAcl(CapabilityAcl.NONE);
    can.setCapabilityChanges(CapabilityChanges.NONE);
    can.setCapabilityContentStreamUpdates(CapabilityContentStreamUpdates.NONE);
    can.setCapabilityJoin(CapabilityJoin.NONE);
    can.setCapabilityOrderBy(CapabilityOrderBy.NONE);
    can.setCapabilityQuery(CapabilityQuery.NONE);
    can.setCapabilityRendition(CapabilityRenditions.NONE);
    can.setAllVersionsSearchable(false);
    can.setIsPwcSearchable(false);
    can.setIsPwcUpdatable(false);
    can.setSupportsGetDescendants(false);
    can.setSupportsGetFolderTree(false);
    can.setSupportsMultifiling(false);
    can.setSupportsUnfiling(false);
    can.setSupportsVersionSpecificFiling(false);
    return can;
  }
}
