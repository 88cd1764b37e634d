-- copied says that the file has its second copy. provable_until is, for a signed answer, when the
-- certificate of its last time stamp expires, and null until lta-renewal has read it.
ALTER TABLE anexos
  ADD copied boolean NOT NULL DEFAULT false,
  ADD provable_until timestamptz;

ALTER TABLE public_version_contents
  ADD checked_at timestamptz NOT NULL DEFAULT now(),
  ADD intact boolean,
  ADD disposed boolean NOT NULL DEFAULT false,
  ADD copied boolean NOT NULL DEFAULT false;
CREATE INDEX ON public_version_contents (checked_at, id);

CREATE TABLE answer_renewals (
  id uuid PRIMARY KEY,
  anexo_id uuid NOT NULL REFERENCES anexos,
  radicado_id uuid NOT NULL REFERENCES radicado_contents,
  renewal integer NOT NULL,
  tamano bigint NOT NULL,
  sha256 text NOT NULL,
  checked_at timestamptz NOT NULL DEFAULT now(),
  intact boolean,
  disposed boolean NOT NULL DEFAULT false,
  copied boolean NOT NULL DEFAULT false,
  UNIQUE (anexo_id, renewal)
);
CREATE INDEX ON answer_renewals (radicado_id);
CREATE INDEX ON answer_renewals (checked_at, id);
COMMENT ON TABLE answer_renewals IS 'content: signed answers with later time stamps; the id is also the key of the bytes';
