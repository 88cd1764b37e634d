ALTER TABLE accounts ADD named_reader boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN accounts.named_reader IS 'Some reader list names them. It grants nothing, and spares the others part of the access rule';
