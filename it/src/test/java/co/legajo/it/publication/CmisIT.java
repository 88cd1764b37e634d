package co.legajo.it.publication;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.chemistry.opencmis.client.api.CmisObject;
import org.apache.chemistry.opencmis.client.api.Document;
import org.apache.chemistry.opencmis.client.api.Folder;
import org.apache.chemistry.opencmis.client.api.ItemIterable;
import org.apache.chemistry.opencmis.client.api.OperationContext;
import org.apache.chemistry.opencmis.client.api.Session;
import org.apache.chemistry.opencmis.client.runtime.SessionFactoryImpl;
import org.apache.chemistry.opencmis.commons.SessionParameter;
import org.apache.chemistry.opencmis.commons.exceptions.CmisNotSupportedException;
import org.apache.chemistry.opencmis.commons.exceptions.CmisObjectNotFoundException;
import org.apache.chemistry.opencmis.tck.CmisTest;
import org.apache.chemistry.opencmis.tck.CmisTestResult;
import org.apache.chemistry.opencmis.tck.CmisTestResultStatus;
import org.apache.chemistry.opencmis.tck.impl.AbstractSessionTest;
import org.apache.chemistry.opencmis.tck.impl.WrapperCmisTestGroup;
import org.apache.chemistry.opencmis.tck.tests.basics.RepositoryInfoTest;
import org.apache.chemistry.opencmis.tck.tests.basics.RootFolderTest;
import org.apache.chemistry.opencmis.tck.tests.basics.SecurityTest;
import org.apache.chemistry.opencmis.tck.tests.query.ContentChangesSmokeTest;
import org.apache.chemistry.opencmis.tck.tests.query.QueryRootFolderTest;
import org.apache.chemistry.opencmis.tck.tests.query.QuerySmokeTest;
import org.apache.chemistry.opencmis.tck.tests.types.BaseTypesTest;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The repository, judged by the OpenCMIS client and its compatibility kit. */
@Tag("full")
class CmisIT extends FeatureTest {
  private static final List<String> NAMES =
      List.of("Café.txt", "igual.txt", "igual.txt", "100% a+b;c=d?e#f&g.txt", "<b> 😀.txt");

  private static Tenant tenant;
  private static Json expediente;

  /** The kit's checks of a folder and its children, which it applies only to the root. */
  private static final class EveryFolderTest extends AbstractSessionTest {
    @Override
    public void run(Session session) {
      walk(session, session.getRootFolder());
    }

    private void walk(Session session, Folder folder) {
      addResult(checkChildren(session, folder, folder.getPath()));
      for (CmisObject child : folder.getChildren()) {
        if (child instanceof Folder inner) {
          walk(session, inner);
        }
      }
    }
  }

  @BeforeAll
  static void publish() {
    tenant = newTenant();
    var showcase = new Showcase(tenant);
    expediente = tenant.open(Rule.KEEP, "nombre", "Vías 2026/2027 \\ \"norte\"");
    List<String> files =
        NAMES.stream().map(name -> tenant.upload(name, name.getBytes(UTF_8))).toList();
    Json shared = showcase.file("compartido");
    showcase.publish(expediente, tenant.file("archivos", files), shared);
    showcase.publish(tenant.open(Rule.SELECT), shared);
    showcase.publish(tenant.open(Rule.OF_OTHER_OFFICE));
    tenant.open(Rule.KEEP);
  }

  @Test
  void clientBrowsesPagesAndDownloads() throws IOException {
    for (boolean succinct : List.of(true, false)) {
      Session session = SessionFactoryImpl.newInstance().createSession(parameters(succinct));
      OperationContext inPairs = session.createOperationContext();
      inPairs.setMaxItemsPerPage(2);
      assertThat(session.getRootFolder().getChildren())
          .extracting(CmisObject::getName)
          .containsExactly("SERIE");
      assertThat(((Folder) session.getObjectByPath("/SERIE")).getChildren(inPairs)).hasSize(3);
      Folder folder = (Folder) session.getObject(expediente.id());
      assertThat(folder.getDescription()).isEqualTo(expediente.text("nombre"));

      ItemIterable<CmisObject> last = folder.getChildren(inPairs).skipTo(4).getPage();
      assertThat(last.getTotalNumItems()).isEqualTo(6);
      assertThat(last.getHasMoreItems()).isFalse();
      List<String> contents = new ArrayList<>();
      for (CmisObject child : folder.getChildren(inPairs)) {
        session.clear();
        Document document =
            (Document) session.getObjectByPath(((Document) child).getPaths().get(0));
        try (InputStream bytes = document.getContentStream().getStream()) {
          contents.add(new String(bytes.readAllBytes(), UTF_8));
        }
      }
      assertThat(contents)
          .startsWith("compartido")
          .endsWith(NAMES.toArray(String[]::new))
          .hasSize(6);
    }
  }

  @Test
  void writesAndQueriesAreNotSupportedAndBadCallsAreNamed() {
    Session session = SessionFactoryImpl.newInstance().createSession(parameters(true));
    Folder folder = (Folder) session.getObject(expediente.id());
    Map<String, String> child = Map.of("cmis:objectTypeId", "cmis:folder", "cmis:name", "Nueva");

    assertThatThrownBy(() -> folder.createFolder(child))
        .isInstanceOf(CmisNotSupportedException.class);
    assertThatThrownBy(folder::delete).isInstanceOf(CmisNotSupportedException.class);
    assertThatThrownBy(() -> session.query("SELECT * FROM cmis:folder", false).getTotalNumItems())
        .isInstanceOf(CmisNotSupportedException.class);
    assertThatThrownBy(() -> session.getObjectByPath("/SERIE/nada"))
        .isInstanceOf(CmisObjectNotFoundException.class);
    for (String call :
        List.of(
            "/root?maxItems=-1",
            "/root?skipCount=x",
            "/root?succinct=tal",
            "/root?objectId=%00",
            "/root?cmisselector=parent",
            "?cmisselector=typeDescendants&depth=0")) {
      assertThat(tenant.visit("/cmis" + call).expect(400).text("exception"))
          .isEqualTo("invalidArgument");
    }
    assertThat(
            tenant.visit("/cmis/root?skipCount=99999999999999999999").expect(200).list("objects"))
        .isEmpty();
  }

  @Test
  void readOnlyTestsOfTheCompatibilityKitHaveNoFailure() throws Exception {
    List<CmisTestResult> results = new ArrayList<>();
    for (CmisTest test :
        List.of(
            new SecurityTest(),
            new RepositoryInfoTest(),
            new RootFolderTest(),
            new BaseTypesTest(),
            new QuerySmokeTest(),
            new QueryRootFolderTest(),
            new ContentChangesSmokeTest(),
            new EveryFolderTest())) {
      var group = new WrapperCmisTestGroup(test);
      group.init(parameters(true));
      group.run();
      test.getResults().forEach(result -> collect(result, results));
    }

    assertThat(results)
        .anyMatch(result -> "Checked 2 type definitions.".equals(result.getMessage()));
    assertThat(results)
        .filteredOn(
            result -> result.getStatus().getLevel() >= CmisTestResultStatus.FAILURE.getLevel())
        .extracting(result -> result.getMessage() + " " + result.getException())
        .isEmpty();
  }

  private static void collect(CmisTestResult result, List<CmisTestResult> all) {
    all.add(result);
    result.getChildren().forEach(child -> collect(child, all));
  }

  private static Map<String, String> parameters(boolean succinct) {
    return new HashMap<>(
        Map.of(
            SessionParameter.BINDING_TYPE,
            "browser",
            SessionParameter.BROWSER_URL,
            server().address().resolve("/api/v1/public/" + tenant.slug() + "/cmis").toString(),
            SessionParameter.BROWSER_SUCCINCT,
            Boolean.toString(succinct),
            SessionParameter.REPOSITORY_ID,
            tenant.slug()));
  }
}
