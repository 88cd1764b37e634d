ALTER TABLE accounts ADD cargo text, ADD firma boolean NOT NULL DEFAULT false;
