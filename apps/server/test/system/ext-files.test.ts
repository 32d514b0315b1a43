import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'

const drydock = useDrydock()
const folder = () => join(drydock.ctx.config.dataDir, 'ext')
const put = (name, content) => writeFile(join(folder(), name), content)
const get = (name) => drydock.anonymous.request('GET', `/ext/${name}`)
const serverInfo = () => drydock.anonymous.ok('getServerInfo')
const languageNames = async () => (await serverInfo()).languages.map(({ name }) => name)

beforeEach(async () => {
  await rm(folder(), { recursive: true, force: true })
  await mkdir(join(folder(), 'languages'), { recursive: true })
})

test('without files there are four languages and the default capabilities', async () => {
  expect((await get('environment.json')).body).toEqual({
    capabilities: {
      users: { registration: 'ON', confirmation: 'ON' },
      hawser: 'ENABLED',
      integrations: { jira: 'ON' },
      rtlSwitcher: 'OFF',
    },
    product: {
      languages: [
        { name: 'en', displayName: 'English', default: true },
        { name: 'es', displayName: 'Español', default: false },
        { name: 'fr', displayName: 'Français', default: false },
        { name: 'pt', displayName: 'Português', default: false },
      ],
    },
  })
  expect((await get('stand-demo-users.json')).body).toEqual([])
  expect((await get('error-reporting.json')).body).toEqual({})
  expect((await get('languages/de.json')).status).toBe(404)
})

test('the environment and the language files add languages', async () => {
  const languages = ['he', { name: 'ar', displayName: 'Arabic' }, 'fr']
  await put(
    'environment.json',
    JSON.stringify({ capabilities: { rtlSwitcher: 'on' }, product: { languages } }),
  )
  await put('languages/de.json', '{"Login":"Benutzername"}')
  await put('languages/notes.txt', '{}')

  const info = await serverInfo()
  expect(await languageNames()).toEqual(['en', 'es', 'fr', 'pt', 'de', 'he', 'ar'])
  expect(info.languages.at(-1).displayName).toBe('Arabic')
  expect(info.capabilities.rtlSwitcher).toBe('ON')
  expect((await get('languages/de.json')).body).toEqual({ Login: 'Benutzername' })
})

test.each([
  ['UTF-8 with a byte-order mark', (text) => `\ufeff${text}\r\n`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a file saved as %s is read', async (_, encode) => {
  await put('languages/de.json', encode('{"Close":"Schließen"}'))
  expect((await get('languages/de.json')).body).toEqual({ Close: 'Schließen' })
})

test.each([
  ['environment.json', '{"product": {"languages": ["de"]}}'],
  ['environment.json', '{"capabilities": '],
  ['stand-demo-users.json', '{"login": "admin"}'],
  ['error-reporting.json', '{"url": "https://collector.example.com/"}'],
  ['error-reporting.json', '{"url": "//collector.example.com/"}'],
  ['languages/fr.json', '["Identifiant"]'],
])('%s is ignored when it holds %s', async (name, content) => {
  const { body: without } = await get(name)
  await put(name, content)
  expect(await get(name)).toMatchObject({ status: 200, body: without })
})

test('a language is compressed, and not sent again while it is unchanged', async () => {
  const { headers } = await get('languages/fr.json')
  expect(headers['content-encoding']).toBe('gzip')
  expect((await get('languages/fr.json').set('if-none-match', headers.etag)).status).toBe(304)

  await put('languages/fr.json', '{"Login":"Matricule"}')
  const changed = await get('languages/fr.json').set('if-none-match', headers.etag)
  expect(changed.body.Login).toBe('Matricule')
})

test.each(['..%2Fprivate.json', 'languages/..%2F..%2Fprivate.json', 'other.json'])(
  '%s is not served',
  async (name) => {
    await put('../private.json', '{}')
    await put('other.json', '{}')
    expect((await get(name)).status).toBe(404)
  },
)
