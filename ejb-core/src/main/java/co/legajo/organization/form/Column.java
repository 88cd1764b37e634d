package co.legajo.organization.form;

import co.legajo.table.Words;
import java.util.regex.Pattern;

/** What a column holds, and the headings that say so, written as {@link Words#label} gives them. */
public enum Column {
  CODE("Código", "CODE(OFFICE)?|OFFICECODE"),
  OFFICE_NAME("Nombre", "NAME(OFFICE)?|OFFICE(NAME)?"),
  PARENT("Depende de", "(NAME)?PARENT(NAME)?"),
  PARENT_CODE("Código del padre", "CODEPARENT|PARENTCODE"),
  CHIEF("Jefe", "(nombre|usuario)?(jef[ea]a?|responsable|titular)(OFFICE)?"),

  USERNAME("Usuario", "(nombre|cuenta|id)?usuari[oa]a?(red|acceso|sistema)?|user(name)?|login"),
  NAME("Nombre", "nombres?(completos?|apellidos?|PERSON)?|apellidosnombres?|PERSON|primernombre"),
  MIDDLE_NAME("Segundo nombre", "segundonombre|otrosnombres"),
  SURNAME("Apellidos", "apellidos?|primerapellido"),
  SECOND_SURNAME("Segundo apellido", "segundoapellido"),
  EMAIL("Correo", "(direccion)?(correo(electronico|e)?|e?mail)(institucional|corporativo)?"),
  CARGO("Cargo", "(NAME)?(cargo|empleo|puesto)"),
  OFFICES("Dependencia", "(NAME)?OFFICEs?(NAME)?"),
  OFFICE_CODES("Código de la dependencia", "CODEOFFICEs?|OFFICECODE"),
  ROLES("Roles", "(rol|perfil)(es)?(usuario|sistema|legajo)?|role|permisos"),
  HEADS("Jefe de", "(es)?jef[ea]a?(OFFICEs?)?|jefaturas?|dirige"),
  SIGNS("Firma", "firma|firmante|puedefirmar"),
  CLEARANCE("Nivel de acceso", "(nivel)?acceso|puedeleer(informacion)?hasta"),
  ENABLED("Activo", "activ[oa]a?|estado|habilitad[oa]");

  private final String heading;
  private final Pattern labels;

  Column(String heading, String labels) {
    this.heading = heading;
    this.labels =
        Pattern.compile(
            labels
                .replace(
                    "PARENT",
                    "((OFFICE)?(padre|madre|superior(jerarquic[oa]|inmediat[oa])?)(OFFICE)?|(OFFICE(que|cual))?depende|(pertenece|reporta|adscrit[oa])a)")
                .replace(
                    "OFFICE", "(dependencia|oficina|area|unidad(administrativa)?)(productora)?")
                .replace("PERSON", "(funcionari[oa]|emplead[oa]|servidor(publico)?)")
                .replace("CODE", "(codigos?|cod)")
                .replace("NAME", "(nombre|denominacion)"));
  }

  /** As the template writes it. */
  public String heading() {
    return heading;
  }

  boolean answersTo(String label) {
    return labels.matcher(label).matches();
  }
}
