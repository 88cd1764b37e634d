ALTER TABLE accounts ADD password_provisional boolean NOT NULL DEFAULT false;

CREATE TABLE second_factors (
  account_id uuid PRIMARY KEY REFERENCES accounts,
  -- New at each enrolment, so that confirmations given under an earlier one end.
  id uuid NOT NULL,
  secret bytea NOT NULL,
  -- False until a first code has shown that the user's app holds the secret.
  active boolean NOT NULL DEFAULT false,
  last_step bigint NOT NULL DEFAULT 0,
  recovery_digests text[] NOT NULL DEFAULT '{}',
  failures integer NOT NULL DEFAULT 0,
  failed_at timestamptz
);
COMMENT ON TABLE second_factors IS 'configuration: encrypted TOTP secrets, and keyed digests of recovery codes';

CREATE TABLE sign_in_failures (
  account_id uuid UNIQUE NULLS NOT DISTINCT,
  day date NOT NULL,
  hits integer NOT NULL
);
COMMENT ON TABLE sign_in_failures IS 'configuration: the failed sign-ins of a day for each account, and for all unknown names together';
