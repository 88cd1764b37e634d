package co.legajo.it.mail;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import co.legajo.it.support.Mailbox;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class RestoredMailIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Client clerk = tenant.as(Role.RADICADOR);

  /** The database forgets the messages, as one restored from before their arrival would. */
  @Test
  void destroyedMailIsNotFiledAgainAndLostMailIs() throws Exception {
    Mailbox mailbox = Mailbox.of(tenant);
    mailbox.deliver("Subject: Perdido\n\nHola");
    mailbox.deliver("Subject: Antiguo\n\nHola");
    tenant.runJob("mail-intake");
    // The first release noted no digests.
    try (var database = Database.asSuperuser(server())) {
      database.run(
          "SET session_replication_role = replica; DELETE FROM %s.mail_filings", tenant.schema());
    }
    mailbox.deliver("Subject: Eliminado\n\nHola");
    tenant.runJob("mail-intake");
    List<Json> filed = clerk.all("/radicados");
    tenant.destroy(tenant.closed(Rule.ELIMINATE, filed.get(0), filed.get(1)));
    tenant.runJob("sweep");
    assertThat(tenant.audit("storage.copias_derivadas_barridas")).isEmpty();
    try (var database = Database.asSuperuser(server())) {
      database.run(
          """
          SET session_replication_role = replica;
          DELETE FROM %1$s.mail_messages;
          DELETE FROM %1$s.mail_filings;
          DELETE FROM %1$s.ledger_entries WHERE name ~ '^(borrado|lapida)';
          UPDATE %1$s.mailboxes SET last_uid = 0
          """,
          tenant.schema());
    }

    platform().superadmin().post("/tenants/" + tenant.slug() + "/aprovisionamiento").expect(200);
    tenant.as(Role.ADMIN).post("/restauracion/numeracion", Map.of()).expect(200);
    tenant.runJob("mail-intake");

    assertThat(mailbox.inbox().getMessageCount()).isEqualTo(3);
    assertThat(clerk.all("/radicados"))
        .extracting(one -> one.text("asunto"))
        .containsExactly("Perdido", "Perdido");
  }
}
