-- Unlogged: a crash forgets an hour's counts, and no upload waits for a disk.
CREATE UNLOGGED TABLE upload_quotas (
    key_digest text PRIMARY KEY,
    -- When the quota will be whole again. Each byte moves it later, by its share of an hour.
    whole_at timestamptz NOT NULL
);
COMMENT ON TABLE upload_quotas IS 'configuration: what the public has uploaded lately, by keyed digest of an address or an entity';
