import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** This code runs from the source tree and from the bundle, which lie at different depths. */
function findRoot(folder: string): string {
  if (existsSync(join(folder, 'prisma', 'migrations'))) return folder
  if (dirname(folder) === folder)
    throw new Error('The installation has no prisma/migrations folder')
  return findRoot(dirname(folder))
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)))

export const paths = {
  languages: join(root, 'languages'),
  manifest: join(root, 'package.json'),
  migrations: join(root, 'prisma', 'migrations'),
  webApp: join(root, 'apps', 'web', 'dist'),
}
