CREATE TABLE lane_turns (
  role_name text NOT NULL,
  lane text NOT NULL,
  place timestamptz NOT NULL,
  rests_until timestamptz NOT NULL DEFAULT '-infinity',
  PRIMARY KEY (role_name, lane)
);
COMMENT ON TABLE lane_turns IS 'configuration: of the tenants that have events due in a lane and are not resting, the one with the earliest place goes next';
