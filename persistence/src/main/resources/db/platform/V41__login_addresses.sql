-- Unlogged, like throttles: a crash forgets a minute's failures.
CREATE UNLOGGED TABLE login_failures (
    address_digest text NOT NULL,
    pair_digest text NOT NULL,
    failed_at timestamptz NOT NULL
);
CREATE INDEX ON login_failures (address_digest, failed_at);
COMMENT ON TABLE login_failures IS 'configuration: recent wrong passwords, by keyed digests of the address and of the name with it';

CREATE TABLE known_logins (
    pair_digest text PRIMARY KEY,
    ends_at timestamptz NOT NULL
);
CREATE INDEX ON known_logins (ends_at);
COMMENT ON TABLE known_logins IS 'configuration: keyed digests of a name with an address from which it signed in lately';
