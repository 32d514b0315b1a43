// Views and functions are spread over the migrations that last changed them. This gathers them.

const HEADER = `-- Today's views and functions, for reading. \`npm run migration:current\` writes this file.
-- To change one, replace it in a new migration.
`

/** Those of extensions are left out. */
const DEFINITIONS = `
  SELECT relname::text AS name, 'CREATE VIEW ' || relname || E' AS\\n' || pg_get_viewdef(oid, true) AS sql
  FROM pg_class WHERE relkind = 'v' AND relnamespace = 'public'::regnamespace
  UNION ALL
  SELECT proname::text, rtrim(pg_get_functiondef(oid), E'\\n') || ';'
  FROM pg_proc WHERE pronamespace = 'public'::regnamespace
    AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_proc.oid AND deptype = 'e')
  ORDER BY name`

export async function currentSql(pool) {
  const { rows } = await pool.query(DEFINITIONS)
  return `${HEADER}\n${rows.map(({ sql }) => sql).join('\n\n')}\n`
}
