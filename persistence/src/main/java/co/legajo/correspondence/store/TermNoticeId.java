package co.legajo.correspondence.store;

import co.legajo.kernel.store.Identifier;
import java.util.UUID;

/** Identifies the notice of an extension or of a request for papers. */
public record TermNoticeId(UUID value) implements Identifier {}
