package co.legajo.documents;

import co.legajo.content.store.ExpedienteId;
import co.legajo.documents.store.PiezaStore;
import co.legajo.records.store.ExpedienteFieldStore;
import co.legajo.records.store.ValorCampo;
import co.legajo.retention.store.Campo;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieId;
import co.legajo.retention.store.SubserieStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;

/** Compares an expediente with its subseries. A record counts even if the caller may not see it. */
@ApplicationScoped
public class Checklists {
  @Inject SubserieStore subseries;
  @Inject PiezaStore piezas;
  @Inject ExpedienteFieldStore fields;

  public Chequeo of(ExpedienteId id, SubserieId subserie) {
    Subserie rule = subseries.get(subserie);
    List<Campo> own = ownFields(rule);
    List<ValorCampo> values = FieldValues.edited(own, fields.of(id), Map.of());
    return new Chequeo(
        rule.tiposDocumentales(),
        rule.tiposObligatorios(),
        rule.tiposObligatorios().isEmpty()
            ? List.of()
            : piezas.lacking(id, rule.tiposObligatorios()),
        rule.campos(),
        values,
        FieldValues.missing(own, values).stream().map(Campo::nombre).toList());
  }

  static List<Campo> ownFields(Subserie rule) {
    return rule.campos().stream().filter(field -> field.tipoDocumental() == null).toList();
  }
}
