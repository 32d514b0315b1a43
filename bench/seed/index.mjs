// Fills an empty database. Projects go through the API, and everything numerous through plain SQL.
import { readFileSync } from 'node:fs'
import { connect } from '../../apps/server/src/platform/database/connect.ts'
import { slaDaysOf, slaKeyOf } from '../../packages/contracts/src/index.ts'
import { createProject } from '../client.mjs'
import { withServer } from '../server.mjs'
import { AREAS, prose, seededRandom, WEAKNESSES } from './vocabulary.mjs'

export const FEWEST_ISSUES = 30_000
const USERS = 500
const ISSUES_A_PROJECT = 5_000
const RULES = 2_000
const TEAM = ['OWNER', 'EDITOR', 'EDITOR', 'LIMITED', 'LIMITED', 'LIMITED', 'LIMITED', 'READONLY']

/** Three projects have the sizes that are measured. The others share the rest, unevenly. */
function projectsFor(issues) {
  const named = [
    { name: 'Largest', size: Math.max(10_000, Math.round(issues / 10)) },
    { name: 'Large', size: 10_000 },
    { name: 'Typical', size: 5_000 },
  ]
  const rest = issues - named.reduce((sum, { size }) => sum + size, 0)
  const count = Math.round(issues / ISSUES_A_PROJECT) - named.length
  const weights = Array.from({ length: count }, (_, index) => 1 / (index + 5))
  const total = weights.reduce((sum, weight) => sum + weight)
  const sizes = weights.map((weight) => Math.floor((rest * weight) / total))
  sizes[0] += rest - sizes.reduce((sum, size) => sum + size)
  return [...named, ...sizes.map((size, index) => ({ name: `Service ${index + 1}`, size }))]
}

function rules() {
  const random = seededRandom(7)
  return Array.from({ length: RULES }, (_, rule) => {
    const [cwe, title] = WEAKNESSES[rule % WEAKNESSES.length]
    const score = random.pick([4, 3, 3, 2, 2, 2, 2, 1, 1, 0])
    return {
      rule,
      title,
      score,
      slaDays: slaDaysOf(slaKeyOf(score), []),
      component: `${random.pick(AREAS)}-lib${rule % 400}`,
      cve: `CVE-${2018 + (rule % 8)}-${10_000 + rule * 37}`,
      cwe: `CWE-${cwe}`,
      description: prose(random, 45),
      recommendation: prose(random, 25),
    }
  })
}

/** Every change in a project passes these. Few issues match, as in a project that has been triaged. */
async function addAutomation(admin, projectId) {
  const tagged = (tag) => [{ type: 'tag', tags: [tag] }]
  const automation = [
    { name: 'Payments', filter: { paths: 'src/payments/*' }, actions: tagged('payments') },
    { name: 'Edge', filter: { hostnames: 'host-7.example.com' }, actions: tagged('edge') },
    { name: 'Exploited', filter: { kev: true }, actions: tagged('exploited') },
  ]
  for (const rule of automation) await admin.post(`/projects/${projectId}/rules/`, rule)
}

async function addUsers(db) {
  await db.query(`
    INSERT INTO users (id, login, "loginKey", role, state, created)
    SELECT gen_random_uuid(), 'user' || n, 'user' || n, 'editor', 'ACTIVE', now() FROM generate_series(0, ${USERS - 1}) n`)
}

async function addTeams(db, projects) {
  const members = projects.flatMap(({ id }, position) =>
    TEAM.map((level, seat) => ({ id, level, login: `user${(position * 7 + seat * 61) % USERS}` })),
  )
  await db.query('DELETE FROM members')
  await db.query(
    `INSERT INTO members ("projectId", "userId", level) SELECT m.id, u.id, m.level
     FROM json_to_recordset($1) m (id uuid, level "Level", login text) JOIN users u USING (login)`,
    [JSON.stringify(members)],
  )
}

/** Indexes and foreign keys are built after the rows are in, which is several times faster. */
async function withoutIndexes(db, work) {
  const tables = `ARRAY['issues', 'issue_contents', 'occurrences', 'issue_changes', 'grants', 'messages']::regclass[]`
  const { rows } = await db.query(`
    SELECT 'DROP INDEX ' || indexrelid::regclass AS drop, pg_get_indexdef(indexrelid) AS add
    FROM pg_index WHERE indrelid = ANY(${tables}) AND NOT indisprimary
    UNION ALL
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
      format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    FROM pg_constraint WHERE conrelid = ANY(${tables}) AND contype = 'f'`)
  for (const { drop } of rows) await db.query(drop)
  await work()
  for (const { add } of rows) await db.query(add)
}

async function addIssues(db, projects) {
  await db.query(
    `CREATE TEMPORARY TABLE seed_projects AS SELECT p.*, m."userId" AS owner
     FROM json_to_recordset($1) p (id uuid, size int, position int)
     JOIN members m ON m."projectId" = p.id AND m.level = 'OWNER'`,
    [JSON.stringify(projects.map((project, position) => ({ ...project, position })))],
  )
  await db.query(
    `CREATE TEMPORARY TABLE seed_rules AS SELECT * FROM json_to_recordset($1) r (rule int, title text,
       score int, "slaDays" int, component text, cve text, cwe text, description text, recommendation text)`,
    [JSON.stringify(rules())],
  )
  await db.query(`
    ANALYZE seed_projects, seed_rules;
    UPDATE projects SET "lastIssueNumber" = size FROM seed_projects seeded WHERE seeded.id = projects.id`)
  await withoutIndexes(db, () =>
    db.query(readFileSync(new URL('issues.sql', import.meta.url), 'utf8')),
  )
  await db.query(`
    SELECT roll_up(array_agg(id), array_agg(id), 1) FROM issues GROUP BY "projectId";
    UPDATE issue_counts SET merged = TRUE;
    UPDATE issue_moves SET merged = TRUE`)
  await db.query('VACUUM FULL issue_counts, issue_moves')
}

/** Lends a connection to either kind of database. The embedded one must not be in use. */
export async function withDatabase(storage, work) {
  const connection = await connect(storage, console)
  const db = await connection.pool.connect()
  try {
    return await work(db)
  } finally {
    db.release()
    await connection.close()
  }
}

export async function seed(storage, issues, addMore) {
  const projects = projectsFor(issues)
  await withServer(storage, async ({ admin }) => {
    await admin.post('/license/issue/')
    for (const project of projects) {
      project.id = await createProject(admin, project.name)
      await addAutomation(admin, project.id)
    }
  })
  await withDatabase(storage, async (db) => {
    const memory = storage.databaseUrl ? '512MB' : '32MB'
    await db.query(
      `SET statement_timeout = 0; SET work_mem = '${memory}'; SET maintenance_work_mem = '${memory}'`,
    )
    await addUsers(db)
    await addTeams(db, projects)
    await addIssues(db, projects)
    await addMore?.(db)
    await db.query('VACUUM ANALYZE')
  })
}
