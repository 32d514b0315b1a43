import { openAsBlob } from 'node:fs'
import { inject } from 'vitest'
import { connectToServer } from '../../src/platform/database/connect.ts'
import { openEmbedded } from '../../src/platform/database/embedded.ts'
import { createOwnedDatabase, createServerDatabase, SERVER_URL } from './postgres.ts'

/** A fresh, migrated database, which goes when it is closed. */
export async function openTestDatabase(log) {
  if (!SERVER_URL) return openEmbedded({ snapshot: await openAsBlob(inject('template')) })
  const database = await createServerDatabase(inject('template'))
  const connection = await connectToServer(database.url, log)
  return { ...connection, close: () => connection.close().then(database.drop) }
}

/** A database with no tables. On PostgreSQL its user owns it, and is no superuser. */
export async function openEmptyDatabase(log) {
  if (!SERVER_URL) return openEmbedded({})
  const database = await createOwnedDatabase()
  const connection = await connectToServer(database.url, log)
  return { ...connection, close: () => connection.close().then(database.drop) }
}
