/** Notes every row that is written from now on. Gives the function that takes the tables' names. */
export async function watchWrites(ctx) {
  await ctx.sql.execute`CREATE TABLE written (name text)`
  await ctx.sql.execute`
    CREATE FUNCTION note_write() RETURNS trigger LANGUAGE plpgsql
    AS $$ DECLARE health text[] = '{lastError,lastSuccess,pausedUntil}'; BEGIN
      -- Whether Jira answered is recorded, whatever became of the request.
      IF TG_TABLE_NAME = 'jira_integrations' AND to_jsonb(OLD) - health = to_jsonb(NEW) - health
      THEN RETURN NULL; END IF;
      INSERT INTO written VALUES (TG_TABLE_NAME);
      RETURN NULL;
    END $$`
  await ctx.sql.execute`
    DO $$ DECLARE name text; BEGIN
      FOR name IN SELECT quote_ident(tablename) FROM pg_tables
        WHERE schemaname = 'public' AND tablename <> 'written'
      LOOP EXECUTE format('CREATE TRIGGER noted AFTER INSERT OR UPDATE OR DELETE ON %s
        FOR EACH ROW EXECUTE FUNCTION note_write()', name);
      END LOOP;
    END $$`
  return async () => {
    const rows = await ctx.sql.query`DELETE FROM written RETURNING name`
    return [...new Set(rows.map(({ name }) => name))]
  }
}
