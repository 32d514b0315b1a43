// A rule whose pattern matches nothing passes silently, so each is shown a bad import.
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

const ROOT = join(import.meta.dirname, '../../../..')

const server = (path) => `apps/server/src/${path}.ts`
const inModule = (path) => server(`modules/${path}`)
const feature = (path) => `apps/web/src/features/${path}.ts`

/** From, to, and the rule that refuses it. */
const IMPORTS = [
  [inModule('issues/chat/a'), inModule('issues/core/index')],
  [inModule('issues/chat/b'), inModule('issues/chat/inner')],
  [feature('issues/chat/a'), feature('issues/core/index')],
  [inModule('issues/chat/c'), inModule('issues/core/inner'), 'modules-meet-at-their-index'],
  [inModule('issues/chat/d'), inModule('projects/core/inner'), 'modules-meet-at-their-index'],
  [inModule('issues/chat/e'), inModule('issues/area'), 'modules-meet-at-their-index'],
  [server('cli/a'), inModule('issues/core/inner'), 'modules-are-entered-at-their-index'],
  [server('cli/b'), inModule('issues/loose'), 'areas-hold-only-modules'],
  [inModule('issues/chat/f'), inModule('jira/core/index'), 'core-modules-know-no-integration'],
  [server('platform/a'), server('access/policy'), 'platform-is-lowest'],
  [server('access/a'), inModule('issues/core/index'), 'access-uses-only-platform'],
  [feature('issues/chat/b'), feature('issues/core/inner'), 'features-meet-at-their-index'],
  [feature('issues/chat/c'), feature('jira/core/index'), 'core-features-know-no-integration'],
]

test('the import rules refuse each bad import, and no good one', () => {
  const folder = mkdtempSync(join(tmpdir(), 'drydock-imports-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  function write(path, code) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), code)
  }
  for (const [from, to] of IMPORTS) {
    write(from, `import './${relative(dirname(from), to)}'`)
    write(to, 'export {}')
  }

  const options = ['--config', join(ROOT, '.dependency-cruiser.cjs'), '--output-type', 'json']
  const { stdout } = spawnSync(join(ROOT, 'node_modules/.bin/depcruise'), [...options, 'apps'], {
    cwd: folder,
    encoding: 'utf8',
  })
  const refused = JSON.parse(stdout).summary.violations.map(
    ({ from, rule }) => `${from} ${rule.name}`,
  )
  const expected = IMPORTS.flatMap(([from, , rule]) => (rule ? `${from} ${rule}` : []))
  expect(refused.toSorted()).toEqual(expected.toSorted())
})
