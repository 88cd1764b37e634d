package co.legajo.kernel.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;

/** What travels together. {@code DeferredStatementsIT} tests the commit on a real server. */
class PipelineTest {
  private final SQLException fault = new SQLException("A fault that the test causes");

  private final List<String> trips = new ArrayList<>();
  private int connectionsTaken;
  private int askedToSendBeforeCommit;
  private final Pipeline pipeline = new Pipeline(pool(), () -> askedToSendBeforeCommit++);

  @BeforeEach
  void passTheGate() {
    now("gate");
    trips.clear();
  }

  @Test
  void statementsThatWaitTravelInOrderWithTheNextAndEachGetsItsOwnResult() {
    pipeline.defer(statement("a", 1, 2));
    Later<Integer> second = later("b", 3);
    assertThat(trips).isEmpty();

    assertThat(now("c", 4)).isEqualTo(3);

    assertThat(second.get()).isEqualTo(2);
    assertThat(trips).containsExactly("a;b;c {1=1}{2=2}{3=3}{4=4}");
  }

  @Test
  void askingForAResultSendsAllThatWait() {
    Later<Integer> first = later("a");
    later("b");

    assertThat(first.get()).isEqualTo(1);
    assertThat(trips).containsExactly("a;b");
  }

  @Test
  void whatStillWaitsGoesWithTheCommitOnTheTransactionsOwnConnection() {
    pipeline.defer(statement("a"));
    pipeline.defer(statement("b"));

    pipeline.sendWithCommit();

    assertThat(trips).containsExactly("a;b;COMMIT");
    assertThat(askedToSendBeforeCommit).isOne();
    assertThat(connectionsTaken).isOne();
  }

  @Test
  void resultThatNobodyAskedForCannotFailTheCommit() {
    pipeline.later(
        statement("a"),
        executed -> {
          throw fault;
        });

    pipeline.sendWithCommit();

    assertThat(trips).containsExactly("a;COMMIT");
  }

  @Test
  void commitIsLeftToTheContainerIfSomethingElseMayStillWrite() {
    pipeline.defer(statement("a"));
    pipeline.stopWaiting();
    pipeline.defer(statement("b"));

    pipeline.sendWithCommit();

    assertThat(trips).containsExactly("a", "b");
  }

  @Test
  void transactionsFirstStatementIsNotDeferred() {
    new Pipeline(pool(), () -> {}).defer(statement("a"));

    assertThat(trips).containsExactly("a");
  }

  @Test
  void sixteenAtMostTravelTogether() {
    for (int count = 0; count < 33; count++) {
      pipeline.defer(statement("a"));
    }
    pipeline.send();

    assertThat(trips).extracting(trip -> trip.split(";", -1).length).containsExactly(16, 16, 1);
  }

  @Test
  void statementThatIsFetchedInPartsTravelsAlone() {
    pipeline.defer(statement("a"));

    pipeline.now(new Pipeline.Bound("b", List.of(), 34), executed -> true);

    assertThat(trips).containsExactly("a", "b");
  }

  @Test
  void nothingWaitsOnceSomethingElseWritesOnTheConnection() {
    pipeline.defer(statement("a"));

    pipeline.stopWaiting();
    pipeline.defer(statement("b"));

    assertThat(trips).containsExactly("a", "b");
  }

  @Test
  void failureKeepsItsCauseAndItsStatementsAreNotSentAgain() {
    pipeline.defer(statement("fault"));
    Later<Integer> companion = later("a");

    assertThatThrownBy(pipeline::send).isInstanceOf(StoreFailure.class).hasCause(fault);

    assertThatThrownBy(companion::get).hasMessage("An earlier statement failed");
    assertThat(trips).containsExactly("fault;a");
  }

  private int now(String text, Object... values) {
    return pipeline.now(statement(text, values), PreparedStatement::getUpdateCount);
  }

  private Later<Integer> later(String text, Object... values) {
    return pipeline.later(statement(text, values), PreparedStatement::getUpdateCount);
  }

  private static Pipeline.Bound statement(String text, Object... values) {
    return new Pipeline.Bound(text, new ArrayList<@Nullable Object>(List.of(values)), 0);
  }

  private DataSource pool() {
    BaseConnection connection =
        fake(
            BaseConnection.class,
            (self, method, arguments) ->
                switch (method.getName()) {
                  case "prepareStatement" -> prepared((String) arguments[0]);
                  case "getTransactionState" -> TransactionState.OPEN;
                  default -> self;
                });
    return fake(
        DataSource.class,
        (self, method, arguments) -> {
          connectionsTaken++;
          return connection;
        });
  }

  /** The update count of each statement is its place in the trip. */
  private PreparedStatement prepared(String text) {
    StringBuilder values = new StringBuilder();
    AtomicInteger place = new AtomicInteger(1);
    return fake(
        PreparedStatement.class,
        (self, method, arguments) ->
            switch (method.getName()) {
              case "setObject" -> values.append("{" + arguments[0] + "=" + arguments[1] + "}");
              case "execute" -> {
                trips.add((text.replace("\n", "") + " " + values).strip());
                if (text.startsWith("fault")) {
                  throw fault;
                }
                yield false;
              }
              case "getMoreResults" -> place.incrementAndGet() < 0;
              case "getUpdateCount" -> place.get();
              default -> self;
            });
  }

  private static <T> T fake(Class<T> type, InvocationHandler answers) {
    return type.cast(
        Proxy.newProxyInstance(
            PipelineTest.class.getClassLoader(), new Class<?>[] {type}, answers));
  }
}
