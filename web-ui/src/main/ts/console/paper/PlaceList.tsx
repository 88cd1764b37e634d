import { count } from "@/text/format";
import * as most from "@generated/limits";
import { Group, Textarea, TextInput } from "@mantine/core";
import type { Place } from "@schema";
import { Plus } from "lucide-react";
import { api, useAll } from "../api";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { Go } from "../parts/Go";
import { DataTable } from "../parts/Listing";
import { Empty, Loaded } from "../parts/Loaded";
import { Page, Section } from "../parts/Page";
import { useHas } from "../session/me";

export function PlaceList() {
  const archivist = useHas("ARCHIVISTA");
  return (
    <Page
      title="Depósitos y estantes"
      lead="Una caja se ubica en un estante, o directamente en un depósito."
      actions={
        archivist && (
          <FormButton
            label="Nuevo depósito"
            submit="Crear"
            button={{ variant: "filled", leftSection: <Plus size={16} /> }}
            initial={{ nombre: "" }}
            onSubmit={({ nombre }) => api.post("/ubicaciones", { body: { nombres: [nombre] } })}
            done="El depósito está en la lista."
          >
            {(field) => <NameField {...field("nombre")} />}
          </FormButton>
        )
      }
    >
      <Loaded read={useAll("/ubicaciones")}>
        {(places) =>
          places.length === 0 ? (
            <Empty>Aún no hay depósitos.</Empty>
          ) : (
            places
              .filter((place) => !place.deposito_id)
              .map((room) => (
                <Room key={room.id} room={room} shelves={places.filter((place) => place.deposito_id === room.id)} />
              ))
          )
        }
      </Loaded>
    </Page>
  );
}

function Room({ room, shelves }: { room: Place; shelves: Place[] }) {
  const archivist = useHas("ARCHIVISTA");
  return (
    <Section
      title={room.nombre}
      lead={<Go to={`/cajas?ubicacion_id=${room.id}`}>Ver sus cajas</Go>}
      actions={
        archivist && (
          <>
            <Changes place={room} />
            <NewShelves room={room} />
          </>
        )
      }
    >
      <DataTable
        label={`Estantes de ${room.nombre}`}
        of={shelves}
        empty="No tiene estantes."
        columns={{
          Estante: (shelf) => (
            <span className="written">
              <Go to={`/cajas?ubicacion_id=${shelf.id}`}>{shelf.nombre}</Go>
            </span>
          ),
          Acciones: archivist && ((shelf) => <Changes place={shelf} />),
        }}
      />
    </Section>
  );
}

function NewShelves({ room }: { room: Place }) {
  const lines = (text: string) => text.split("\n").filter((line) => line.trim());
  return (
    <FormButton
      label="Agregar estantes"
      title={`Agregar estantes a ${room.nombre}`}
      initial={{ nombres: "" }}
      onSubmit={({ nombres }) => api.post("/ubicaciones", { body: { deposito_id: room.id, nombres: lines(nombres) } })}
      done={({ items }) => `${count(items.length, "estante")} en la lista.`}
    >
      {(field) => (
        <Textarea
          label="Nombres"
          description="Uno por línea. Los que ya existen no se repiten"
          placeholder={"Estante 1, entrepaño A\nEstante 1, entrepaño B"}
          required
          data-autofocus
          {...field("nombres")}
        />
      )}
    </FormButton>
  );
}

function Changes({ place }: { place: Place }) {
  const path = { id: place.id };
  return (
    <Group gap="xs" justify="flex-end">
      <FormButton
        label="Renombrar"
        submit="Guardar"
        button={{ ...IN_ROW, "aria-label": `Renombrar ${place.nombre_completo}` }}
        initial={{ nombre: place.nombre }}
        onSubmit={(body) => api.patch("/ubicaciones/{id}", { path, body })}
        done="Nombre cambiado."
      >
        {(field) => <NameField {...field("nombre")} />}
      </FormButton>
      <FormButton
        label="Borrar"
        title={`Borrar ${place.nombre_completo}`}
        danger
        button={{ ...IN_ROW, "aria-label": `Borrar ${place.nombre_completo}` }}
        explain="Solo se borra si no tiene cajas ni estantes."
        onSubmit={() => api.delete("/ubicaciones/{id}", { path })}
        done="Se borró de la lista."
      />
    </Group>
  );
}

function NameField(field: Parameters<typeof TextInput>[0]) {
  return <TextInput label="Nombre" required maxLength={most.PlaceName.nombre} data-autofocus {...field} />;
}
