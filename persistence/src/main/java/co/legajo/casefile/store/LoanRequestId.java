package co.legajo.casefile.store;

import co.legajo.kernel.store.Identifier;
import java.util.UUID;

/** Identifies a request for a loan. */
public record LoanRequestId(UUID value) implements Identifier {}
