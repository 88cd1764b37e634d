package co.legajo.it.upgrade;

import java.util.List;

/** CHANGELOG.md tells users of each intended change. */
class FirstReleaseUpgradeIT extends UpgradeTest {
  private static final String DATE = "\\d{4}-\\d\\d-\\d\\d";
  private static final String LINE_DATES = "/body/expedientes/\\d+/fecha_(inicial|final)";
  private static final String CELL_DATES = "/body/rows/\\d+/Fecha (inicial|final)";
  private static final String NOTES = "/body/rows/\\d+/Notas";
  private static final String LOTE_FUID = "/eliminacion/lotes/%s/fuid?formato=xlsx";
  private static final String TRANSFER_FUID = "/transferencias/%s/fuid?formato=xlsx";
  private static final String PUBLIC_FUID = "/public/demo/eliminacion/%s/fuid?formato=xlsx";
  private static final String SUPPORT = "/body/rows/\\d+/Soporte";
  private static final String IN_WORDS =
      "electronico -> Electrónico|papel -> Papel|hibrido -> Híbrido";
  private static final String FUID_HEADINGS = "/body/heading/Orden";
  private static final String GENERAL_FUID = "/fuid?formato=xlsx";

  @Override
  String commit() {
    return "216dd2b";
  }

  @Override
  List<IntendedChange> intendedChanges() {
    return List.of(
        // Fechas extremas are now the documents' dates: in the three files of the one draft lote,
        new IntendedChange("/eliminacion/lotes/%s", LINE_DATES, DATE + " -> " + DATE, 6),
        new IntendedChange(LOTE_FUID, CELL_DATES, DATE + " -> " + DATE, 6),
        // in the general inventory, where five open files had no final date,
        new IntendedChange(GENERAL_FUID, CELL_DATES, DATE + " -> " + DATE, 70),
        new IntendedChange(GENERAL_FUID, CELL_DATES, "S\\.F\\. -> " + DATE, 5),
        // and in paper files, which have no dated document. Two are in a transfer with no acta yet.
        new IntendedChange(GENERAL_FUID, CELL_DATES, DATE + " -> S\\.F\\.", 18),
        new IntendedChange("/transferencias/%s", LINE_DATES, DATE + " -> null", 4),
        new IntendedChange(TRANSFER_FUID, CELL_DATES, DATE + " -> S\\.F\\.", 4),
        // The staff's inventories give each file's outcome in words.
        new IntendedChange(LOTE_FUID, NOTES, "eliminado -> Eliminado", 6),
        new IntendedChange(LOTE_FUID, NOTES, "cancelado -> NO ELIMINAR: lote cancelado", 1),
        new IntendedChange(TRANSFER_FUID, NOTES, "recibido -> Recibido", 2),
        // So does the public's. Every inventory names the support, and adds the office's name.
        new IntendedChange(PUBLIC_FUID, NOTES, "eliminado -> Eliminado", 6),
        new IntendedChange(GENERAL_FUID, SUPPORT, IN_WORDS, 52),
        new IntendedChange(LOTE_FUID, SUPPORT, IN_WORDS, 15),
        new IntendedChange(PUBLIC_FUID, SUPPORT, IN_WORDS, 11),
        new IntendedChange(TRANSFER_FUID, SUPPORT, IN_WORDS, 4),
        new IntendedChange(GENERAL_FUID, FUID_HEADINGS, " -> ", 1),
        new IntendedChange(LOTE_FUID, FUID_HEADINGS, " -> ", 7),
        new IntendedChange(PUBLIC_FUID, FUID_HEADINGS, " -> ", 5),
        new IntendedChange(TRANSFER_FUID, FUID_HEADINGS, " -> ", 2),
        // The hoja de control adds each line's origin, and names its office.
        new IntendedChange(
            "/expedientes/%s/hoja-de-control?formato=xlsx", "/body/heading/N.º", " -> ", 52),
        new IntendedChange(
            "/expedientes/%s/hoja-de-control?formato=xlsx",
            "/body/heading/Dependencia:/1", "\\d+ -> \\p{L}.*", 52));
  }

  @Override
  String contents() {
    return """
          1 /auditoria
          1 /usuarios
          1 /dependencias
          1 /plantillas
          1 /postal/operadores
          5 /configuracion/%s
          1 /calendario?anio=2026
          1 /restauracion
          1 /trd
          1 /trd/%s/subseries
          1 /radicados
        142 /radicados/%s
        142 /public/demo/verify/%s
        142 /radicados/%s/historial
        137 /radicados/%s/anexos/%s
        137 /radicados/%s/anexos/%s/texto
         91 /radicados/%s/tramite
          9 /radicados/%s/recibo
          2 /envios?radicado_id=%s
          2 /envios/%s
          1 /radicados/%s/versiones-publicas
          1 /radicados/%s/versiones-publicas/%s/archivo
          1 /expedientes
         52 /expedientes/%s
         51 /expedientes/%s/historial
         42 /expedientes/%s/radicados
         52 /expedientes/%s/publicacion
         52 /expedientes/%s/hoja-de-control?formato=xlsx
         47 /expedientes/%s/indice?version=%s
         47 /expedientes/%s/aip?version=%s
          1 /expedientes/%s/prestamos
          1 /eliminacion/lotes
          7 /eliminacion/lotes/%s
          7 /eliminacion/lotes/%s/fuid?formato=xlsx
          1 /eliminacion/lotes/%s/oposiciones
          5 /public/demo/eliminacion/%s
          5 /public/demo/eliminacion/%s/fuid?formato=xlsx
          4 /eliminacion/lotes/%s/acta
          6 /expedientes/%s/lapida
          1 /transferencias
          2 /transferencias/%s
          2 /transferencias/%s/fuid?formato=xlsx
          1 /transferencias/%s/acta
          1 /prestamos
          1 /eliminacion/muestras
          1 /transferencias/prevision
          1 /workflows/inbox?bandeja=todas
          1 /busqueda?q=ficticio
          1 /informes/pqrsd?desde=2026-01-01&hasta=2026-12-31
          1 /informes/radicados?desde=2026-01-01&hasta=2026-12-31
          1 /fuid?formato=xlsx
          1 /public/confianza.pem
          1 /public/demo/ventanilla/entidad
          1 /public/demo/ventanilla/politica
          1 /public/demo/ventanilla/tipos
          1 /public/demo/eliminacion
          1 /public/demo/informacion-clasificada
          1 /public/demo/cmis/root?cmisselector=children&succinct=true
        """;
  }
}
