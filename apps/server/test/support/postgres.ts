import { randomUUID } from 'node:crypto'
import pg from 'pg'

/** With this set, the tests run on that PostgreSQL server instead of the embedded database. */
export const SERVER_URL = process.env.TEST_DATABASE_URL

async function administer(statement) {
  const client = new pg.Client({ connectionString: SERVER_URL })
  await client.connect()
  await client.query(statement).finally(() => client.end())
}

export async function createServerDatabase(template = 'template0') {
  const name = `drydock_test_${randomUUID().replaceAll('-', '')}`
  await administer(`CREATE DATABASE ${name} TEMPLATE ${template}`)
  const url = new URL(SERVER_URL)
  url.pathname = name
  return { name, url: url.href, drop: () => administer(`DROP DATABASE ${name} WITH (FORCE)`) }
}

/** As a hosted service gives it: its user owns it, and may do nothing else. */
export async function createOwnedDatabase() {
  const { name, url, drop } = await createServerDatabase()
  await administer(`CREATE ROLE ${name} LOGIN PASSWORD '${name}'`)
  await administer(`ALTER DATABASE ${name} OWNER TO ${name}`)
  return {
    url: Object.assign(new URL(url), { username: name, password: name }).href,
    drop: () => drop().then(() => administer(`DROP ROLE ${name}`)),
  }
}
