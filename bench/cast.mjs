// The seeded projects and people that the measurements use.
import { hashToken, randomToken } from '../apps/server/src/platform/secrets.ts'

const SAMPLED_ISSUES = 300

async function signIn(db, userId) {
  const token = randomToken()
  await db.query(
    `INSERT INTO sessions (id, "tokenHash", "userId", created, "lastSeen") VALUES (gen_random_uuid(), $1, $2, now(), now())`,
    [hashToken(token), userId],
  )
  return token
}

/** A signed-in member of a project, with some open issues that they may change. */
async function memberOf(db, projectId, level) {
  const { rows } = await db.query(
    `SELECT m."userId" AS id, ARRAY(
       SELECT i.id FROM issues i WHERE i."projectId" = $1 AND i.resolution IS NULL
         AND (m.level <> 'LIMITED' OR EXISTS (SELECT FROM grants WHERE "issueId" = i.id AND "userId" = m."userId"))
       ORDER BY md5(i.id::text) LIMIT ${SAMPLED_ISSUES}
     )::text[] AS "issueIds"
     FROM members m WHERE m."projectId" = $1 AND m.level = $2 ORDER BY 1 LIMIT 1`,
    [projectId, level],
  )
  return { ...rows[0], projectId, token: await signIn(db, rows[0].id) }
}

export async function readCast(db, crowdSize) {
  const { rows: projects } = await db.query(
    'SELECT id, name, "lastIssueNumber" AS size FROM projects ORDER BY id',
  )
  const [largest, large, typical] = ['Largest', 'Large', 'Typical'].map((wanted) =>
    projects.find(({ name }) => name === wanted),
  )
  const crowd = []
  for (let seat = 0; seat < crowdSize; seat++) {
    const { id } = projects[Math.floor((seat * projects.length) / crowdSize)]
    crowd.push(await memberOf(db, id, seat % 2 === 0 ? 'EDITOR' : 'LIMITED'))
  }
  return {
    issues: projects.reduce((sum, { size }) => sum + size, 0),
    largest,
    large,
    typical,
    editor: await memberOf(db, typical.id, 'EDITOR'),
    assignee: await memberOf(db, typical.id, 'LIMITED'),
    crowd,
  }
}
