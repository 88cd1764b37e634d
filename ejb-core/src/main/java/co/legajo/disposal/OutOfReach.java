package co.legajo.disposal;

import java.util.List;

/** The copies that no destruction can take, as the acta names them. */
final class OutOfReach {
  static final List<String> COPIES =
      List.of(
          "Los mensajes que sigan en los buzones de correo de los que se radicaron.",
          "El correo enviado, que queda en el servidor de correo de la entidad y en poder de sus destinatarios.",
          "Las carpetas replaced-* que una restauración deja en el servidor, hasta que quien lo opera las borre.",
          "Los huérfanos de una restauración que no se hayan podido asociar a un expediente, que se listan en Preservación.",
          "Los respaldos, las réplicas del almacén y lo que alguien haya descargado o impreso.");

  private OutOfReach() {}
}
