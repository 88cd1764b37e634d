CREATE TABLE downtimes (
  -- Business time, like the windows that it bears on. The length is real time.
  until timestamptz NOT NULL,
  lasted interval NOT NULL
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON downtimes
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
COMMENT ON TABLE downtimes IS 'trace: each time that no node of the installation had a pulse';

-- A node serves for some seconds before its first pulse. The silence that the pulse will record is
-- already here, with no end.
CREATE VIEW own_downtimes AS
SELECT until, lasted FROM downtimes
UNION ALL
SELECT NULL, clock_timestamp() - pulse_at FROM installation WHERE pulse_at < clock_timestamp() - interval '15 seconds';
