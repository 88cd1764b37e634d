package co.legajo.kernel.store;

import static java.util.Objects.requireNonNull;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.persistence.PersistenceContext;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Plain SQL on the connection, and so in the tenant scope, of the current transaction. */
@ApplicationScoped
public class Sql {
  @Resource(lookup = "jdbc/legajo")
  DataSource dataSource;

  @PersistenceContext(unitName = "legajo")
  EntityManager entities;

  @Resource(lookup = "java:comp/TransactionSynchronizationRegistry")
  TransactionSynchronizationRegistry transaction;

  /** Parameters are written {@code :name}. Pending changes to entities are flushed first. */
  public Query of(String text) {
    if (transaction.getResource(EntityManager.class) != null) {
      entities.flush();
    }
    return new Query(pipeline(), text, zone());
  }

  /** Notes the business time of the entity that the transaction has entered, in its zone. */
  public void enteredAt(ZonedDateTime now) {
    transaction.putResource(ZonedDateTime.class, now);
  }

  /** False while the transaction works on the platform's own data. */
  public boolean inEntity() {
    return entered() != null;
  }

  /** The business date, for the stores whose rows read differently once a reserve has run out. */
  public LocalDate today() {
    return requireNonNull(entered(), "Not in an entity").toLocalDate();
  }

  /** When a day begins in the entity. */
  public Instant startOf(LocalDate day) {
    return day.atStartOfDay(zone()).toInstant();
  }

  public ZoneId zone() {
    ZonedDateTime now = entered();
    return now == null ? TenantRef.DEFAULT_ZONE : now.getZone();
  }

  public <T> Optional<T> find(Class<T> type, Identifier id) {
    return Optional.ofNullable(inUse().find(type, id.value()));
  }

  /** Locks the entity's row until the transaction ends, and gives the entity as it is then. */
  public <T> Optional<T> lock(Class<T> type, Identifier id) {
    inUse().flush();
    return Optional.ofNullable(entities.find(type, id.value(), LockModeType.PESSIMISTIC_WRITE));
  }

  public void persist(Object entity) {
    inUse().persist(entity);
  }

  /** Rereads an entity that a statement changed. */
  public void refresh(Object entity) {
    entities.refresh(entity);
  }

  /**
   * Writes the loaded entities and lets go of them. Each statement first checks them all for
   * changes, so a transaction that goes through many must call this as it goes.
   */
  public void detachAll() {
    inUse().flush();
    entities.clear();
  }

  private @Nullable ZonedDateTime entered() {
    return (ZonedDateTime) transaction.getResource(ZonedDateTime.class);
  }

  /** Most transactions touch no entity, and are spared a persistence context. */
  private EntityManager inUse() {
    transaction.putResource(EntityManager.class, true);
    pipeline().stopWaiting();
    return entities;
  }

  private Pipeline pipeline() {
    Pipeline pipeline = (Pipeline) transaction.getResource(Pipeline.class);
    if (pipeline == null) {
      pipeline = new Pipeline(dataSource, this::sendRestWithCommit);
      transaction.putResource(Pipeline.class, pipeline);
    }
    return pipeline;
  }

  private void sendRestWithCommit() {
    Pipeline pipeline = pipeline();
    transaction.registerInterposedSynchronization(
        new Synchronization() {
          @Override
          public void beforeCompletion() {
            pipeline.sendWithCommit();
          }

          @Override
          public void afterCompletion(int status) {}
        });
  }
}
