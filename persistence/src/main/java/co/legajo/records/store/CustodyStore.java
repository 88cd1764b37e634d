package co.legajo.records.store;

import co.legajo.content.store.RecordId;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;

/** Who holds or has held each record. */
@ApplicationScoped
public class CustodyStore {
  /** Reading this many costs about what finding a hundred of them among all the others does. */
  private static final String FEW =
      "(SELECT (10 * sqrt(coalesce(max(seq), 0)))::bigint FROM radicados)";

  @Inject Sql sql;

  public void give(RecordId record, DependenciaId office) {
    sql.of(
            "INSERT INTO custody (record_id, dependencia_id) VALUES (:record, :office) ON CONFLICT DO NOTHING")
        .bind("record", record)
        .bind("office", office)
        .defer();
  }

  public void showToCommittee(Collection<? extends RecordId> records, Identifier ground) {
    sql.of(
            """
        INSERT INTO committee_access (record_id, ground_id)
        SELECT unnest(:records::uuid[]), :ground
        ON CONFLICT DO NOTHING
        """)
        .bindAll("records", records)
        .bind("ground", ground)
        .update();
  }

  public void withdrawFromCommittee(Identifier ground) {
    sql.of("DELETE FROM committee_access WHERE ground_id = :ground")
        .bind("ground", ground)
        .update();
  }

  /** Gives others to every office that holds or held a record. */
  public void extend(RecordId record, Collection<? extends RecordId> others) {
    sql.of(
            """
            INSERT INTO custody (record_id, dependencia_id)
            SELECT other, dependencia_id
            FROM custody, unnest(:others::uuid[]) AS other
            WHERE record_id = :record
            ON CONFLICT DO NOTHING
            """)
        .bind("record", record)
        .bindAll("others", others)
        .update();
  }

  /**
   * Whether the user's offices hold few of the entity's records. A list should then start from
   * those, or it would test every record of the entity to fill a page.
   */
  public boolean fewHeld(Visibility visibility) {
    if (!visibility.confined()) {
      return false;
    }
    Query beyondFew = sql.of(visibility.heldRecords() + " OFFSET " + FEW + " LIMIT 1");
    return !visibility.bindHolders(beyondFew).any();
  }

  /** Applies the access rule to a list, and starts it from the user's records if they are few. */
  public Query restrictList(Query query, Visibility visibility, String table) {
    visibility.restrict(query, table);
    return fewHeld(visibility)
        ? query.where(table + ".id = ANY (ARRAY(" + visibility.heldRecords() + "))")
        : query;
  }
}
