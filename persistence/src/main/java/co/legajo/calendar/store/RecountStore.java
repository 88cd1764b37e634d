package co.legajo.calendar.store;

import co.legajo.audit.store.Actor;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** The recounts that have not ended. */
@ApplicationScoped
public class RecountStore {
  private static final String ONE = "SELECT * FROM calendar_recounts WHERE id = :id";

  @Inject Sql sql;

  public RecountId add(LocalDate day, Actor actor) {
    RecountId id = new RecountId(Uuids.next());
    sql.of(
            "INSERT INTO calendar_recounts (id, fecha, actor_id, actor) VALUES (:id, :day, :actorId, :actor)")
        .bind("id", id)
        .bind("day", day)
        .bind("actorId", actor.id())
        .bind("actor", actor.name())
        .update();
    return id;
  }

  /** Oldest first. */
  public List<Recount> all() {
    return sql.of("SELECT * FROM calendar_recounts ORDER BY id").list(RecountStore::recount);
  }

  public boolean has(RecountId id) {
    return sql.of(ONE).bind("id", id).any();
  }

  public Optional<Recount> lock(RecountId id) {
    return sql.of(ONE + " FOR UPDATE").bind("id", id).first(RecountStore::recount);
  }

  public Optional<Recount> lockIfFree(RecountId id) {
    return sql.of(ONE + " FOR UPDATE SKIP LOCKED").bind("id", id).first(RecountStore::recount);
  }

  public void advance(RecountId id, RadicadoId through) {
    sql.of("UPDATE calendar_recounts SET done_through = :through WHERE id = :id")
        .bind("id", id)
        .bind("through", through)
        .update();
  }

  public void delete(RecountId id) {
    sql.of("DELETE FROM calendar_recounts WHERE id = :id").bind("id", id).update();
  }

  private static Recount recount(Row row) {
    return new Recount(
        new RecountId(row.uuid("id")),
        row.date("fecha"),
        new Actor(row.optionalId("actor_id", AccountId::new), row.text("actor")),
        new RadicadoId(row.uuid("done_through")));
  }
}
