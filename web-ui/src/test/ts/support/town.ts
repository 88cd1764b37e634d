/** A fictitious town hall, as its two spreadsheets describe it. */

const SECRETARIATS = {
  "Secretaría General": ["Talento Humano", "Archivo y Correspondencia", "Almacén", "Sistemas"],
  "Secretaría de Gobierno": ["Inspección de Policía", "Comisaría de Familia", "Gestión del Riesgo", "Participación"],
  "Secretaría de Hacienda": ["Tesorería", "Rentas", "Presupuesto", "Contabilidad"],
  "Secretaría de Planeación": ["Sisbén", "Banco de Proyectos", "Urbanismo", "Estratificación"],
  "Secretaría de Salud, Educación y Cultura": ["Salud Pública", "Aseguramiento", "Biblioteca", "Deportes"],
  "Secretaría de Infraestructura": ["Vías", "Alumbrado", "Vivienda", "Servicios Públicos"],
};
const ADVISERS = ["Oficina Jurídica", "Control Interno", "Prensa", "Contratación"];

const NAMES = "Ana Luis Marta Jorge Sofía Andrés Lucía Camilo Inés Óscar Paula Hernán Rocío Iván Elena Tomás".split(
  " ",
);
const SURNAMES = "Peña Mora Ríos Gómez Núñez Vega Díaz Rojas León Cano Muñoz Pardo Suárez Toro Ávila Soto".split(" ");

const top = { codigo: "010", nombre: "Despacho del Alcalde", padre: "" };

/** 35, parents first. */
export const OFFICES = [
  top,
  ...ADVISERS.map((nombre, at) => ({ codigo: `01${at + 1}`, nombre, padre: top.codigo })),
  ...Object.entries(SECRETARIATS).flatMap(([nombre, groups], at) => [
    { codigo: `${at + 1}00`, nombre, padre: top.codigo },
    ...groups.map((group, n) => ({ codigo: `${at + 1}${n + 1}0`, nombre: group, padre: `${at + 1}00` })),
  ]),
];

/** 250, dealt out among the offices. The first of each office heads it. */
export const PEOPLE = Array.from({ length: 250 }, (_, at) => {
  const nombre = `${NAMES[at % NAMES.length]} ${SURNAMES[Math.floor(at / NAMES.length)]}`;
  const usuario = nombre.normalize("NFD").replace(/\p{M}/gu, "").replace(" ", ".").toLowerCase();
  const office = OFFICES[at % OFFICES.length]!;
  return { usuario, nombre, correo: `${usuario}@alcaldia.example`, office, chief: at < OFFICES.length };
});

/** Children before their parents, under a title. The parents' codes have lost their zeros, as in Excel. */
export function officesFile(): string[] {
  return [
    "Alcaldía Ficticia: organigrama",
    "",
    "CÓDIGO;NOMBRE;DEPENDE DE",
    ...OFFICES.toReversed().map(({ codigo, nombre, padre }) => `${codigo};${nombre};${padre && Number(padre)}`),
  ];
}

/** The offices are given in turn by code, by name and by both. */
export function usersFile(): string[] {
  return [
    "Usuario;Nombre;Correo;Cargo;Dependencia;Roles;Jefe",
    ...PEOPLE.map(({ usuario, nombre, correo, office, chief }, at) =>
      [
        usuario.toUpperCase(),
        nombre,
        correo,
        chief ? "Jefe de oficina" : "Profesional universitario",
        [office.codigo, office.nombre, `${office.codigo} - ${office.nombre}`][at % 3],
        office.nombre === "Archivo y Correspondencia" ? "Funcionario, Radicación y Archivo" : "Funcionario",
        chief ? "Sí" : "",
      ].join(";"),
    ),
  ];
}
