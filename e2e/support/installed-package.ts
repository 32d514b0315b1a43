// The package as its users get it: installed far from the checkout.
import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { beforeAll, expect, test } from 'vitest'
import { signInAsAdmin } from '../../apps/server/test/support/caller.ts'
import { newProject } from '../../apps/server/test/support/projects.ts'
import { useCommand } from './server.ts'

const ADMIN_PASSWORD = 'correct horse'
const SCAN = resolve('packages/scanners/test/fixtures/network.nessus')

export const npm = (args, cwd) => promisify(execFile)('npm', args, { cwd })

/** `sourceFor(folder)` gives what `npm install` is told to install into that empty folder. */
export function testInstalledPackage(sourceFor) {
  let folder, server, admin
  const command = useCommand(() => [join(folder, 'node_modules', '.bin', 'drydock')])

  const get = (path) => fetch(server.url + path)

  beforeAll(async () => {
    folder = command.newFolder()
    const source = await sourceFor(folder)
    writeFileSync(join(folder, 'package.json'), '{}')
    await npm(['install', '--prefer-offline', '--no-audit', '--no-fund', source], folder)
    server = await command.start({ ADMIN_PASSWORD })
    admin = await signInAsAdmin(server.url, ADMIN_PASSWORD)
  }, 400_000)

  test('it holds no source, test or data', () => {
    const installed = join(folder, 'node_modules', 'drydock')
    const files = readdirSync(installed, { recursive: true, encoding: 'utf8' })
    const unwanted = /\.tsx?$|(^|\/)(src|test|data|secret-key|\.env)$/
    expect(files.filter((file) => !file.startsWith('node_modules') && unwanted.test(file))).toEqual(
      [],
    )
  })

  test('it serves the web app, its languages and the API reference', async () => {
    const page = await (await get('/')).text()
    const assets = [...page.matchAll(/"(\/assets\/[^"]+)"/g)].map(([, path]) => path)
    expect(assets).not.toEqual([])
    for (const path of assets)
      expect((await get(path)).headers.get('content-type')).not.toMatch(/html|json/)

    const french = JSON.parse(readFileSync('languages/fr.json', 'utf8'))
    expect(await (await get('/ext/languages/fr.json')).json()).toMatchObject(french)
    expect(await (await get('/api/docs')).text()).toContain('swagger-ui')
  })

  test('it imports a scan and a checklist, and writes a report, each in its worker', async () => {
    const project = await newProject(admin)
    const { token } = await admin.ok('createBot', { body: { userLogin: 'scanner', role: 'admin' } })
    const args = ['import', SCAN, '--url', server.url, '--project', project.id]
    const run = command.run(args, { DRYDOCK_TOKEN: token })
    expect([await run.exited, run.output]).toEqual([0, expect.stringContaining('3 new')])

    const checklist = { body: { name: 'Web' }, file: { content: '- Sign-in' } }
    const { items } = await admin.ok('importChecklist', { params: project.params, ...checklist })
    expect(items).toHaveLength(1)

    const report = await admin.ok('createWordReport', { params: project.params })
    expect(report.subarray(0, 2).toString()).toBe('PK')
  })
}
