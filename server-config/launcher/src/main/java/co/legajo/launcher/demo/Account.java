package co.legajo.launcher.demo;

/** One account for each role of an entity, named as the role is, and the chief, who signs. */
enum Account {
  ADMIN("administrador", "Adriana Ejemplo", "Técnica de sistemas", Office.GENERAL, Secrecy.PUBLICA),
  RADICADOR(
      "radicador", "Ramiro Muestra", "Auxiliar de ventanilla", Office.GENERAL, Secrecy.RESERVADA),
  FUNCIONARIO(
      "funcionario",
      "Fabiola Modelo",
      "Profesional universitaria",
      Office.GENERAL,
      Secrecy.CLASIFICADA),
  JEFE("jefe", "Jimena Patrón", "Alcaldesa", Office.DESPACHO, Secrecy.RESERVADA),
  ARCHIVISTA(
      "archivista", "Arturo Ensayo", "Técnico de archivo", Office.GENERAL, Secrecy.RESERVADA),
  COMITE("comite", "Consuelo Prueba", "Asesora", Office.DESPACHO, Secrecy.CLASIFICADA),
  AUDITOR(
      "auditor",
      "Aurelio Supuesto",
      "Asesor de control interno",
      Office.DESPACHO,
      Secrecy.RESERVADA),
  FLOW_ADMIN(
      "flujos", "Flor Simulacro", "Profesional de calidad", Office.PLANEACION, Secrecy.PUBLICA),
  EXECUTION_OPERATOR(
      "operador", "Octavio Boceto", "Técnico operativo", Office.PLANEACION, Secrecy.PUBLICA);

  final String username;
  private final String person;
  final String cargo;
  final Office office;
  final Secrecy clearance;

  Account(String username, String person, String cargo, Office office, Secrecy clearance) {
    this.username = username;
    this.person = person;
    this.cargo = cargo;
    this.office = office;
    this.clearance = clearance;
  }

  Account role() {
    return this == JEFE ? FUNCIONARIO : this;
  }

  Party party() {
    return Party.person(person, username);
  }
}
