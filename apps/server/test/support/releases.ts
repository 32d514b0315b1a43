import { fileURLToPath } from 'node:url'

export const RELEASES = fileURLToPath(new URL('../fixtures/releases', import.meta.url))

/** The secret key of every release's backup, which holds nothing but the demo. */
export const RELEASE_KEY = 'the key of the release fixtures'

export const releaseFiles = (version) => ({
  folder: `${RELEASES}/${version}`,
  backup: `${RELEASES}/${version}/demo.backup`,
  openApi: `${RELEASES}/${version}/openapi.json.gz`,
})

export const INSTANCES = fileURLToPath(new URL('../fixtures/instances', import.meta.url))
