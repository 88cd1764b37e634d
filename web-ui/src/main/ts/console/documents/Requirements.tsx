import { Alert, Badge, Group, List, SimpleGrid, Text } from "@mantine/core";
import type { Chequeo, ExpedienteDetail } from "@schema";
import { Check, CircleDashed } from "lucide-react";
import { api } from "../api";
import { useMayChange } from "../casefile/custody";
import { Facts } from "../parts/Facts";
import { Failure } from "../parts/Failure";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { Section } from "../parts/Page";
import { changedValues, FieldInput, fieldsOf, typedValues, useChecklist, withFormer } from "./fields";
import { valuesByName } from "./labels";

/** The fields and the required types of an expediente's subseries, if it has any. */
export function Requirements({ file }: { file: ExpedienteDetail }) {
  const { data: list, error, refetch } = useChecklist(file.id, !file.solo_numero);
  const editable = useMayChange(file) && file.estado === "abierto";
  if (!list || file.solo_numero) {
    return <Failure error={error} retry={() => void refetch()} />;
  }
  const fields = withFormer(fieldsOf(list, null), list.valores);
  const missing = list.tipos_faltantes.length;
  const required = list.tipos_obligatorios.length;
  if (fields.length + required === 0) {
    return null;
  }
  return (
    <SimpleGrid cols={{ base: 1, md: fields.length > 0 && required > 0 ? 2 : 1 }}>
      {fields.length > 0 && (
        <Section title="Datos de la subserie" actions={editable && <Filling id={file.id} list={list} />}>
          <Facts
            columns={required > 0 ? 2 : 4}
            of={{
              ...Object.fromEntries(
                fields.map(({ nombre, obligatorio }) => [nombre, <Unfilled {...{ obligatorio }} />]),
              ),
              ...valuesByName(list.valores),
            }}
          />
        </Section>
      )}
      {required > 0 && (
        <Section
          title="Lista de chequeo"
          lead={
            missing ? `${missing > 1 ? "Faltan" : "Falta"} ${missing} de ${required}.` : "Tiene todos los obligatorios."
          }
        >
          <Group role="list" gap="xs">
            {list.tipos_obligatorios.map((tipo) => (
              <Item key={tipo} tipo={tipo} lacking={list.tipos_faltantes.includes(tipo)} />
            ))}
          </Group>
        </Section>
      )}
    </SimpleGrid>
  );
}

function Unfilled({ obligatorio }: { obligatorio: boolean }) {
  return (
    <Text span inherit c={obligatorio ? "red" : "dimmed"}>
      {obligatorio ? "Falta" : "Sin dato"}
    </Text>
  );
}

function Item({ tipo, lacking }: { tipo: string; lacking: boolean }) {
  return (
    <Badge
      role="listitem"
      color={lacking ? "yellow" : "green"}
      h="auto"
      styles={{ label: { whiteSpace: "normal", textAlign: "left" } }}
      leftSection={lacking ? <CircleDashed size={14} /> : <Check size={14} />}
    >
      {lacking ? `Falta: ${tipo}` : tipo}
    </Badge>
  );
}

function Filling({ id, list }: { id: string; list: Chequeo }) {
  const fields = withFormer(fieldsOf(list, null), list.valores);
  const before = typedValues(fields, list.valores);
  return (
    <FormButton
      label="Llenar datos"
      submit="Guardar"
      button={IN_ROW}
      initial={{ campos: before }}
      onSubmit={({ campos }) =>
        api.patch("/expedientes/{id}/chequeo", {
          path: { id },
          body: { campos: changedValues(fields, campos, before) },
        })
      }
      done="Datos guardados."
    >
      {(field) =>
        fields.map((campo) => (
          <FieldInput
            key={campo.clave}
            of={campo}
            description={campo.obligatorio && "La subserie lo exige; puede llenarlo cuando lo conozca"}
            {...field(`campos.${campo.clave}`)}
          />
        ))
      }
    </FormButton>
  );
}

/** For the dialog that closes an expediente. */
export function MissingAtClosing({ id }: { id: string }) {
  const { data: list, error } = useChecklist(id);
  const missing = [...(list?.tipos_faltantes ?? []), ...(list?.campos_faltantes ?? []).map((name) => `Dato: ${name}`)];
  return missing.length === 0 ? (
    <Failure error={error} />
  ) : (
    <Alert color="yellow" role="note" title="Le falta lo que su subserie exige">
      <List size="sm" className="written">
        {missing.map((name) => (
          <List.Item key={name}>{name}</List.Item>
        ))}
      </List>
      Si lo cierra así, quedará constancia de ello en su historial y en su paquete de archivo.
    </Alert>
  );
}
