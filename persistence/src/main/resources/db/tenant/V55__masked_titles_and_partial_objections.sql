ALTER TABLE lote_items
  -- The public never sees the title, whatever its level.
  ADD titulo_oculto boolean NOT NULL DEFAULT false,
  -- The title changed, and no archivist has seen it in the notice since: it is masked too.
  ADD titulo_cambiado boolean NOT NULL DEFAULT false,
  -- Its title or dates were corrected after they were published.
  ADD corregido boolean NOT NULL DEFAULT false;
CREATE INDEX ON lote_items (expediente_id);

-- A title may be corrected because it says too much. Being a trigger, this holds for every way of changing one.
CREATE FUNCTION mask_changed_title() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  UPDATE lote_items i
  SET titulo_cambiado = true, nombre = CASE WHEN l.estado = 'borrador' THEN NEW.nombre ELSE i.nombre END
  FROM lotes l
  WHERE i.expediente_id = NEW.id AND l.id = i.lote_id;
  RETURN NULL;
END
$$;
CREATE TRIGGER mask_changed_title AFTER UPDATE ON expediente_contents FOR EACH ROW
  WHEN (OLD.nombre <> NEW.nombre) EXECUTE FUNCTION mask_changed_title();

-- A destroyed file's last title is in the lote that destroyed it.
UPDATE lote_items i
SET titulo_cambiado = true, nombre = CASE WHEN l.estado = 'borrador' THEN latest.nombre ELSE i.nombre END
FROM lotes l,
  (SELECT id, nombre FROM expediente_contents
   UNION ALL SELECT expediente_id, nombre FROM lote_items WHERE resultado = 'eliminado') latest
WHERE l.id = i.lote_id AND latest.id = i.expediente_id AND latest.nombre <> i.nombre;

-- Lowering a level must not add to a notice a title that nobody saw in it.
UPDATE lote_items i
SET titulo_oculto = true
FROM lotes l, expedientes e
WHERE l.id = i.lote_id AND l.publicado_at IS NOT NULL AND e.id = i.expediente_id
  AND (e.nivel_acceso <> 'publica' OR EXISTS (
    SELECT FROM expediente_links k
    JOIN restrictions USING (radicado_id)
    WHERE k.expediente_id = e.id AND (k.unlinked_at IS NULL OR k.ended_by_disposal) ));

ALTER TABLE objections
  DROP CONSTRAINT objections_estado_check,
  ADD CHECK (estado IN ('abierta', 'aceptada', 'aceptada_en_parte', 'rechazada'));
UPDATE objections o
SET estado = 'aceptada_en_parte'
WHERE estado = 'aceptada' AND EXISTS (
  SELECT FROM lote_items i
  WHERE i.lote_id = o.lote_id AND (o.expedientes = '{}' OR i.expediente_id = ANY (o.expedientes))
    AND i.expediente_id <> ALL (o.retirados));
