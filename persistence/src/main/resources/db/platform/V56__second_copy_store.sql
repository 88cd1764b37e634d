ALTER TABLE installation ADD copies_marked boolean NOT NULL DEFAULT false;

-- Fixity gives a second copy to every file that lacks one.
UPDATE jobs SET next_run_at = now() WHERE name = 'fixity';
