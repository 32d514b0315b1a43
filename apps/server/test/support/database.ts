import { openAsBlob } from 'node:fs'
import { inject } from 'vitest'
import { connectToServer } from '../../src/platform/database/connect.ts'
import { openEmbedded } from '../../src/platform/database/embedded.ts'
import { createServerDatabase, SERVER_URL } from './postgres.ts'

/** A fresh, migrated database, which goes when it is closed. */
export async function openTestDatabase(log) {
  if (!SERVER_URL) return openEmbedded({ snapshot: await openAsBlob(inject('template')) })
  const database = await createServerDatabase(inject('template'))
  const connection = await connectToServer(database.url, log)
  return { ...connection, close: () => connection.close().then(database.drop) }
}
