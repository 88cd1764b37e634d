-- A term that was taken away keeps its days, so that setting a type again is judged against them.
ALTER TABLE radicados ADD COLUMN tipo_retirado text;

CREATE TABLE term_corrections (
  audit_id uuid PRIMARY KEY REFERENCES audit_log,
  radicado_id uuid NOT NULL REFERENCES radicados,
  tipo_antes text NOT NULL,
  tipo_despues text,
  vence_antes date,
  vence_despues date
);
CREATE INDEX ON term_corrections (radicado_id);
COMMENT ON TABLE term_corrections IS 'trace: the corrections that lengthened a term or took it away; the reason is a note of the audit entry';

-- One made while the term was stopped moved no date, and is known by the order of the legal terms.
WITH law (tipo, dias) AS (VALUES ('informacion', 10), ('entre_autoridades', 10), ('consulta', 30))
INSERT INTO term_corrections
SELECT a.id, kind.radicado_id, kind.antes, kind.despues, due.antes::date, due.despues::date
FROM audit_log a
JOIN record_notes kind ON kind.audit_id = a.id AND kind.campo = 'tipo_peticion' AND kind.antes IS NOT NULL
LEFT JOIN record_notes due ON due.audit_id = a.id AND due.campo = 'vence'
LEFT JOIN law former ON former.tipo = kind.antes
LEFT JOIN law later ON later.tipo = kind.despues
WHERE a.accion = 'document.radicado_actualizado'
  AND coalesce(due.despues > due.antes, coalesce(later.dias, 15) > coalesce(former.dias, 15));
