// A trigger on every table notes each row that is written. A rollback takes the note back too.
// Only pgboss.version is left out: the queue stamps it on a timer, whatever is requested.
const INSTALL = `
  DO $$
  DECLARE watched regclass;
  BEGIN
    CREATE SCHEMA watch;
    CREATE UNLOGGED TABLE watch.writes (name text);
    CREATE FUNCTION watch.note() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN INSERT INTO watch.writes VALUES (TG_RELID::regclass::text); RETURN NULL; END';
    FOR watched IN
      SELECT oid FROM pg_class JOIN pg_stat_user_tables ON relid = oid
      WHERE relkind = 'r' AND schemaname <> 'watch' AND oid <> 'pgboss.version'::regclass
    LOOP
      EXECUTE format(
        'CREATE TRIGGER note AFTER INSERT OR UPDATE OR DELETE ON %s FOR EACH ROW EXECUTE FUNCTION watch.note()',
        watched);
    END LOOP;
  END $$`

const TAKE = `
  WITH taken AS (DELETE FROM watch.writes RETURNING name) SELECT DISTINCT name FROM taken ORDER BY name`

/** Gives a function that names the tables written since it was last called. */
export async function watchWrites({ sql }) {
  await sql.queryText(INSTALL, [])
  return async () => (await sql.queryText(TAKE, [])).map(({ name }) => name)
}
