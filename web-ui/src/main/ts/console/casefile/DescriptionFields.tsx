import { options, SOPORTES } from "@/text/labels";
import * as most from "@generated/limits";
import { NativeSelect, NumberInput, SimpleGrid, Textarea, TextInput } from "@mantine/core";
import type { Soporte } from "@schema";
import type { Field } from "../parts/Form";
import { type Secrecy, SecrecyFields } from "../parts/secrecy";

export type Description = Pick<Secrecy, keyof Secrecy> & {
  nombre: string;
  descripcion: string;
  soporte: Soporte;
  caja: string;
  carpeta: string;
  ubicacion: string;
  folios: number | "";
};

interface Props {
  field: (name: keyof Description) => ReturnType<Field<Description>>;
  values: Description;
  /** Only the location and the level of access of a closed expediente can change. */
  closed?: boolean;
  /** Its box gives it its place. */
  shelved?: boolean;
}

export function DescriptionFields({ field, values, closed, shelved }: Props) {
  return (
    <>
      {!closed && (
        <>
          <TextInput label="Nombre" required maxLength={most.NewExpediente.nombre} {...field("nombre")} />
          <Textarea
            label="Descripción"
            minRows={2}
            maxLength={most.NewExpediente.descripcion}
            {...field("descripcion")}
          />
          <NativeSelect label="Soporte" data={options(SOPORTES)} {...field("soporte")} />
        </>
      )}
      {values.soporte !== "electronico" && (
        <>
          <SimpleGrid cols={closed ? 2 : 3}>
            <TextInput label="Caja" maxLength={most.NewExpediente.caja} {...field("caja")} />
            <TextInput label="Carpeta" maxLength={most.NewExpediente.carpeta} {...field("carpeta")} />
            {!closed && <NumberInput label="Folios en papel" max={most.NewExpediente.folios} {...field("folios")} />}
          </SimpleGrid>
          <TextInput
            label="Ubicación"
            placeholder="Depósito, estante, entrepaño"
            description={shelved && "Es la de su caja. Para cambiarla, traslade la caja"}
            disabled={shelved}
            maxLength={most.NewExpediente.ubicacion}
            {...field("ubicacion")}
          />
        </>
      )}
      <SecrecyFields field={field} values={values} />
    </>
  );
}
