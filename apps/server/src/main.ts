#!/usr/bin/env node
import { runCli } from './cli/index.ts'

process.setSourceMapsEnabled(true)
await runCli(process.argv.slice(2))
