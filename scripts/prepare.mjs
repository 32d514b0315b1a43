// npm runs this before it packs Drydock, and when it installs it from a git address.
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { build, install, root } from './lib/workspace.mjs'

const remove = (path) => rmSync(join(root, path), { recursive: true, force: true })

// pnpm runs it too, at the end of the very install that it starts.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  // In a git clone npm has just installed the root's dependencies, in a layout that is not pnpm's.
  if (!existsSync(join(root, 'node_modules', '.modules.yaml'))) remove('node_modules')
  install()
  // A cached build is unpacked over the last one, whose files would be packed with it.
  remove('apps/server/dist')
  remove('apps/web/dist')
  build()
}
