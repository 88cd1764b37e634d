-- When the run last began to wait for a node. A restart resets it, and keeps created_at.
ALTER TABLE job_runs ADD queued_at timestamptz NOT NULL DEFAULT now();
