package co.legajo.calendar.store;

import co.legajo.audit.store.Actor;
import co.legajo.content.store.RadicadoId;
import java.time.LocalDate;

/** A day that was closed or reopened, by whom, and how far its terms have been recounted. */
public record Recount(RecountId id, LocalDate day, Actor actor, RadicadoId doneThrough) {}
