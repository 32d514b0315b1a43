// Installs and builds what is out of date, then becomes the `drydock` command.
import { build, install } from './lib/workspace.mjs'

install()
build()
// In this same process, so that Ctrl-C and SIGTERM reach the server directly.
await import('../apps/server/dist/main.js')
