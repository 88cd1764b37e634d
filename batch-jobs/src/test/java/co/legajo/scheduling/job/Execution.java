package co.legajo.scheduling.job;

import co.legajo.kernel.store.TenantSlug;
import co.legajo.scheduling.RunJournal;
import co.legajo.scheduling.store.Lease;
import co.legajo.scheduling.store.RunId;
import co.legajo.scheduling.store.RunStatus;
import co.legajo.scheduling.store.TenantResult;
import co.legajo.scheduling.store.TenantResult.TenantOutcome;
import co.legajo.tenant.Transactions;
import jakarta.batch.runtime.context.JobContext;
import java.io.Serializable;
import java.lang.reflect.Proxy;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drives readers and processors by the rules of the jobs' XML, over a journal in memory. */
final class Execution extends RunJournal {
  final Run run;
  final List<String> turns = new ArrayList<>();
  final Map<String, TenantResult> saved = new HashMap<>();
  boolean goesOn = true;
  int stops;
  boolean madeDue;
  Set<String> resting = Set.of();

  /** The entities that a run falling due would take up. */
  @Nullable List<String> waiting;

  private final JobContext context;

  Execution(String... slugs) {
    List<TenantResult> entities = Stream.of(slugs).map(Execution::pending).toList();
    Map<TenantSlug, LocalDate> mayRest =
        entities.stream().collect(Collectors.toMap(TenantResult::tenant, one -> LocalDate.EPOCH));
    Lease lease = new Lease(new RunId(UUID.randomUUID()), "job", 1, null, true, Instant.EPOCH);
    Run planned = new Run(this, lease, new Plan(entities, mayRest), () -> stops++);
    run = planned;
    context =
        (JobContext)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {JobContext.class},
                (proxy, method, arguments) -> planned);
  }

  Serializable lastStep(
      @Nullable Serializable checkpoint,
      Function<String, List<String>> pending,
      Consumer<Turn<String>> work) {
    run.beginLastStep();
    return step(checkpoint, pending, work);
  }

  /** Gives the checkpoint that it leaves. */
  Serializable step(
      @Nullable Serializable checkpoint,
      Function<String, List<String>> pending,
      Consumer<Turn<String>> work) {
    JobStep<String> reader =
        new JobStep<String>(
            tenant -> pending.apply(tenant.value()),
            turn -> {
              turns.add(turn.item());
              work.accept(turn);
            }) {};
    reader.job = context;
    reader.transactions = new Transactions();
    reader.open(checkpoint);
    Turn<String> retried = null;
    while (true) {
      Turn<String> turn = retried;
      retried = null;
      try {
        turn = turn == null ? reader.readItem() : turn;
        if (turn == null) {
          return reader.checkpointInfo();
        }
        new TurnProcessor().processItem(turn);
      } catch (TransientFailure e) {
        retried = turn;
      } catch (ItemFailure e) {
        e.skip();
      }
    }
  }

  /** As "outcome done+failed/total error". */
  String resultIn(String slug) {
    TenantResult result = saved.getOrDefault(slug, pending(slug));
    return "%s %d+%d/%d%s"
        .formatted(
            result.resultado().code(),
            result.hechos(),
            result.fallidos(),
            result.total(),
            result.error() == null ? "" : " " + result.error());
  }

  @Override
  public boolean report(Lease lease, List<TenantResult> results) {
    results.forEach(result -> saved.put(result.tenant().value(), result));
    return goesOn;
  }

  @Override
  public Optional<List<TenantResult>> takeOverNextRun(Lease lease) {
    Optional<List<String>> due = Optional.ofNullable(waiting);
    waiting = null;
    return due.map(
        slugs ->
            slugs.stream()
                .map(slug -> saved.getOrDefault(slug, pending(slug)).pendingAgain())
                .toList());
  }

  @Override
  public void end(Lease lease, RunStatus status, Map<TenantSlug, LocalDate> idle, boolean fellDue) {
    resting = idle.keySet().stream().map(TenantSlug::value).collect(Collectors.toSet());
    madeDue = fellDue;
  }

  private static TenantResult pending(String slug) {
    return TenantResult.of(new TenantSlug(slug), TenantOutcome.PENDIENTE);
  }
}
