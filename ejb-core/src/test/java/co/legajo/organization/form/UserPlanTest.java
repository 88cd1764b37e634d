package co.legajo.organization.form;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserPlanTest {
  private final Town town = new Town();

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "RADICADOR;ARCHIVISTA=Radicación, Archivo",
        "radicación y archivo=Radicación, Archivo",
        "Auditora / Comité de archivo=Comité, Auditoría",
        "FLOW_ADMIN EXECUTION_OPERATOR=Diseño de flujos, Operación",
        "Administrador de flujos=Diseño de flujos",
        "Administración|Funcionaria=Administración, Funcionario"
      })
  void rolesAreReadByNameOrCode(String cell, String roles) {
    assertThat(town.users("usuario;roles\nANA;\"" + cell + "\"").rows())
        .containsExactly("ana cambia | Roles: " + roles);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "120=Salud, Educación y Cultura",
        "salud, educacion y cultura=Salud, Educación y Cultura",
        "120 - Salud, Educación=Salud, Educación y Cultura",
        "SG; 120 - Salud, Educación y Cultura=Secretaría General; Salud, Educación y Cultura",
        "110,10=Hacienda; Despacho",
        "110 010=Hacienda; Despacho",
        "110 - Hacienda, 010 - Despacho=Hacienda; Despacho",
        "Hacienda y Despacho=Hacienda; Despacho",
        "Hacienda / hacienda=Hacienda"
      })
  void officesAreSplitOnlyWhereNoNameIsBroken(String cell, String offices) {
    Town.Outcome outcome = town.users("usuario;dependencias\nadmin;\"" + cell + "\"");

    assertThat(outcome.errors()).isEmpty();
    assertThat(outcome.rows()).containsExactly("admin cambia | Dependencia: " + offices);
  }

  @Test
  void blankCellsAndFillersTakeNothingAway() {
    String headings =
        "usuario;nombre;correo;cargo;dependencia;roles;jefe;firma;nivel de acceso;activo\n";

    assertThat(town.users(headings + "ana;;;;;;;;;").rows()).containsExactly("ana sin_cambios");
    assertThat(town.users(headings + "ana;-;N/A;-;-;-;-;-;-;-").rows())
        .containsExactly("ana sin_cambios");
    assertThat(town.users(headings + "ana;;ninguno;Ninguno;Ninguna;;no;no;pública;").rows())
        .containsExactly(
            "ana cambia | Correo: null | Cargo: null | Dependencia: null | Jefe de: null | Firma: No | Nivel de acceso: Pública");
  }

  @Test
  void staffListWithSplitColumnsIsRead() {
    assertThat(
            town.users(
                    """
                    Apellidos;Nombres;Login;E-mail;Cód. dependencia;Dependencia;Perfil;Es jefe;Estado
                    Mora Gil;Luis;LMORA;Luis <luis@alcaldia.example>;10;Despacho;Funcionario;X;Activo
                    Ruiz;Eva;eruiz;;110;Hacienda;Funcionario;;Retirada
                    """)
                .rows())
        .containsExactly(
            "lmora crea | Nombre: Luis Mora Gil | Correo: luis@alcaldia.example | Dependencia: Despacho | Roles: Funcionario | Jefe de: Despacho");
  }

  @Test
  void allErrorsComeAtOnce() {
    town.office("1", "Uno", null).office("2", "Dos", null).office("1.2", "Uno dos", null);

    List<String> errors =
        town.users(
                """
                usuario;nombre;dependencia;roles;jefe;firma;acceso;activo
                admin;;;Auditoría;;;;no
                b;B;110;SUPERADMIN;;;;
                c;C;110;Administrador de archivo;;;;
                d;D;110;;;;;
                D;D;120;Archivo;;;;
                e;E;Obras;Archivo;;quizá;secreta;
                f;F;1,2;Archivo;;;;
                g;G;110 - Hacenda, Despacho;Archivo;;;;
                h;H;120;Archivo;sí;;;
                i;I;110;Archivo;120;;;
                j;J;;Archivo;sí;;;
                k;K;110;Archivo;1;;;
                oidc:l;L;110;Archivo;;;;
                ana;;;;SG;;;no
                """)
            .errors();

    assertThat(errors)
        .zipSatisfy(
            List.of(
                "2 activo: Usted no puede desactivar",
                "2 roles: Usted no puede quitarse",
                "3 roles: El rol SUPERADMIN",
                "4 roles: No se reconoce un rol",
                "5 roles: Falta el rol",
                "6 usuario: El usuario «d» ya está en la fila 5",
                "7 acceso: «secreta» no es",
                "7 dependencia: La dependencia «900 - Obras» está cerrada",
                "7 firma: «quizá» no es Sí ni No",
                "8 dependencia: «1,2» puede ser una dependencia o varias",
                "9 dependencia: No se sabe si",
                "11 jefe: «Salud, Educación y Cultura» ya tiene jefe en la fila 10",
                "12 jefe: No tiene dependencia",
                "13 jefe: «1» puede ser un sí",
                "14 usuario: Una cuenta del proveedor",
                "15 jefe: Un usuario inactivo"),
            (error, start) -> assertThat(error).startsWith(start));
  }

  @Test
  void missingRolesColumnIsOneError() {
    assertThat(town.users("usuario;nombre\na;A\nb;B").errors())
        .singleElement()
        .asString()
        .contains("Falta la columna de los roles");
  }

  @Test
  void chiefWhoMovesOrLeavesIsShownToStopHeading() {
    Town.Outcome moved = town.users("usuario;dependencia\nana;SG");

    assertThat(moved.rows())
        .containsExactly("ana cambia | Dependencia: Secretaría General | Jefe de: null");
    assertThat(moved.warnings()).containsExactly("2 Jefe de: «Hacienda» queda sin jefe.");
    assertThat(town.users("usuario;jefe de;activo\nana;110;no\nadmin;110;").rows())
        .containsExactly(
            "ana cambia | Jefe de: null | Activo: No", "admin cambia | Jefe de: Hacienda");
  }

  @Test
  void likelyMistakesAreWarnedOf() {
    assertThat(
            town.users(
                    "usuario;nombre;correo;roles;jefe\naperez;Ana Perez;ANA@alcaldia.example;Archivo;110")
                .warnings())
        .containsExactly(
            "2 correo: También es el correo de Ana Pérez (ana), que recibirá los enlaces para entrar a esta cuenta.",
            "2 jefe: Reemplaza a Ana Pérez como jefe de «Hacienda».",
            "2 usuario: Ya existe Ana Pérez (ana). Si es la misma persona, escriba ese usuario.");
  }
}
