CREATE TABLE calendar_recounts (
  id uuid PRIMARY KEY,
  fecha date NOT NULL,
  actor_id uuid,
  actor text NOT NULL,
  done_through uuid NOT NULL DEFAULT '00000000-0000-0000-0000-000000000000'
);
COMMENT ON TABLE calendar_recounts IS 'configuration: changed days whose terms are still being recounted, in the order of the radicados'' ids';

CREATE INDEX ON tramites (traslado_hasta) WHERE traslado_hasta IS NOT NULL;
