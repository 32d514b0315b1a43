import { generateKeyPairSync } from 'node:crypto'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { signLicense, storedLicense } from '../../src/access/license-file.ts'
import { readEntitlement } from '../../src/access/license.ts'
import { ensureFirstLicense, signLicenseAgain } from '../../src/modules/system/license/index.ts'
import { createSecrets } from '../../src/platform/secrets.ts'
import {
  about,
  newPerson,
  signInAs,
  statusesOf,
  statusOf,
  useSettings,
} from '../support/accounts.ts'
import { useDrydock } from '../support/drydock.ts'
import { newProject, PROJECT_DATA } from '../support/projects.ts'

const drydock = useDrydock()
const otherIssuer = generateKeyPairSync('ed25519')
let admin

beforeAll(async () => {
  admin = (await signInAs(drydock, 'admin')).caller
})

const upload = (content) => admin.call('uploadLicense', { file: { content } })
const fileOf = (terms) => JSON.stringify(drydock.licenseFile(terms), null, 2)
const times = (count, call) => Array.from({ length: count }, (_, index) => call(index))
const usageOf = async (feature) =>
  (await admin.ok('getLicense')).usage.find((entry) => entry.feature === feature)

test('the first start installs an enterprise licence, which stays deleted until it is issued again', async () => {
  expect(await admin.ok('getLicense')).toMatchObject({
    licenseType: 'enterprise',
    plan: 'corporate',
    endDate: null,
  })
  await admin.ok('deleteLicense')
  await drydock.ctx.transaction(() => ensureFirstLicense(drydock.ctx))
  expect(await admin.ok('getLicense')).toMatchObject({ plan: 'community', isInstalled: false })
  expect((await admin.ok('issueOwnLicense')).plan).toBe('corporate')
})

test.each([
  [
    'community',
    {
      seats: 3,
      projects: 3,
      botUsers: 0,
      mfa: 0,
      issueTemplates: 0,
      ldap: 0,
      checklists: 3,
      issueSchema: 2,
    },
  ],
  [
    'advanced',
    {
      seats: 7,
      projects: null,
      botUsers: 5,
      mfa: null,
      ldap: 0,
      jira: 0,
      crossProjectDashboard: 0,
    },
  ],
  ['OnPrem', { seats: 7, botUsers: null, ldap: null, jira: null, crossProjectDashboard: null }],
])('a licence of type %s has its limits', async (type, limits) => {
  await drydock.usePlan(type, { seats: 7 })
  const { commonParameters, projectParameters } = await admin.ok('getLicenseInformation')
  const parameters = { ...commonParameters, ...projectParameters }
  for (const [feature, limit] of Object.entries(limits))
    expect(parameters[feature], feature).toEqual({
      limit,
      isAvailable: limit !== 0,
      isVisible: true,
    })
  expect(parameters.notes.isVisible).toBe(false)
})

describe('an upload', () => {
  test.each([
    ['as it was written', (text) => text],
    ['with a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['as UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('is read %s', async (_, saved) => {
    await drydock.usePlan('community')
    const response = await upload(saved(fileOf({ licenseType: 'pentest', clientName: 'Müller' })))
    expect(response.body).toMatchObject({ plan: 'pentest', clientName: 'Müller' })
  })

  test.each([
    ['altered', () => fileOf({ seats: 5 }).replace('"seats": 5', '"seats": 50'), /signature/],
    [
      'forged',
      () => JSON.stringify(signLicense(drydock.licenseFile().license, otherIssuer.privateKey)),
      /signature/,
    ],
    ['unsigned', () => JSON.stringify({ ...drydock.licenseFile(), signature: '' }), /signature/],
    ['extended', () => fileOf().replace('"seats"', '"bots": 9, "seats"'), /not a licence/],
    ['cut short', () => fileOf().slice(0, 90), /not a licence/],
    ['empty', () => '', /not a licence/],
    ['expired', () => fileOf({ endDate: '2026-02-28' }), /expired on 2026-02-28/],
    ['for later', () => fileOf({ startDate: '2026-03-02' }), /starts on 2026-03-02/],
  ])('that is %s is refused, and the licence stays', async (_, content, cause) => {
    await drydock.usePlan('pentest')
    const { status, body } = await upload(content())
    expect([status, body.detail]).toEqual([400, expect.stringMatching(cause)])
    expect((await admin.ok('getLicense')).licenseType).toBe('pentest')
  })
})

test('with LICENSE_PUBLIC_KEY, only that issuer counts', async () => {
  await drydock.usePlan('enterprise')
  drydock.ctx.config.licensePublicKey = otherIssuer.publicKey
  onTestFinished(() => (drydock.ctx.config.licensePublicKey = undefined))
  expect(await admin.ok('getLicense')).toMatchObject({ plan: 'community', isOwnIssuer: false })
  expect([(await upload(fileOf())).status, (await admin.call('issueOwnLicense')).status]).toEqual([
    400, 409,
  ])
  const genuine = signLicense(drydock.licenseFile().license, otherIssuer.privateKey)
  expect((await upload(JSON.stringify(genuine))).body.plan).toBe('corporate')
})

test('a new secret key keeps the plan', async () => {
  await drydock.usePlan('pentest')
  const ctx = { ...drydock.ctx, secrets: createSecrets('another key') }
  expect((await readEntitlement(ctx)).plan).toBe('community')
  await signLicenseAgain(ctx)
  expect((await readEntitlement(ctx)).plan).toBe('pentest')
})

test.each([
  ['2026-04-01', 'corporate', { isNotExpired: true, expiresSoon: false }],
  ['2026-03-31', 'corporate', { isNotExpired: true, expiresSoon: true }],
  ['2026-03-01', 'corporate', { isNotExpired: true, expiresSoon: true }],
  ['2026-02-28', 'community', { isNotExpired: false, expiresSoon: false }],
])('on 1 March, a licence that ends on %s gives %s', async (endDate, plan, expiry) => {
  await drydock.usePlan('enterprise', { endDate })
  expect(await admin.ok('getLicenseExpiry')).toEqual({ endDate, ...expiry })
  expect((await admin.ok('getLicenseInformation')).plan).toBe(plan)
})

test('ten concurrent requests for the last free project create one', async () => {
  await newProject(admin)
  await newProject(admin)
  await drydock.usePlan('community')
  const create = () => admin.call('createProject', { body: { projectData: PROJECT_DATA } })
  expect(await statusesOf(times(10, create))).toEqual([201, ...Array(9).fill(461)])
  expect(await usageOf('projects')).toMatchObject({ used: 3, limit: 3 })
  expect((await create()).body).toMatchObject({
    detail: "You've reached your limit of projects",
    feature: 'projects',
    countable: true,
  })
})

test('every way of becoming active needs a seat, and concurrent approvals share the last', async () => {
  const register = () => drydock.anonymous.call('createUser', { body: newPerson() })
  const activate = (user) => admin.call('updateUser', about(user, { state: 'ACTIVE' }))
  const blocked = await drydock.user({ state: 'BLOCKED' })
  await drydock.usePlan('pentest', { seats: (await usageOf('seats')).used + 1 })
  const pending = (await Promise.all(times(4, register))).map(({ body }) => body)
  expect(await statusesOf(pending.map(activate))).toEqual([200, 461, 461, 461])

  await useSettings(drydock, admin, { confirmation: false })
  const others = [activate(blocked), register(), admin.call('createUser', { body: newPerson() })]
  expect(await statusesOf(others)).toEqual([461, 461, 461])
})

test('Pentest has five bots', async () => {
  await drydock.usePlan('pentest')
  const create = (index) => admin.call('createBot', { body: { userLogin: `limited${index}` } })
  expect(await statusesOf(times(7, create))).toEqual([...Array(5).fill(201), 461, 461])
})

test('a downgrade refuses new use, and keeps what there is', async () => {
  const [bot, user] = [await drydock.bot(), await drydock.user()]
  const project = await newProject(user)
  await drydock.usePlan('community')
  await storedLicense.clear(drydock.ctx)

  for (const [name, input, feature] of [
    ['createBot', { body: { userLogin: 'another' } }, 'botUsers'],
    ['startMfa', about(admin), 'mfa'],
    ['updateSystemSettings', { body: { mfaRequired: true } }, 'mfa'],
    ['testLdapConfig', {}, 'ldap'],
  ]) {
    const { status, body } = await admin.call(name, input)
    expect({ status, ...body }).toMatchObject({
      status: 461,
      detail: 'This feature is not available in your current plan.',
      feature,
      countable: false,
    })
  }
  expect((await user.call('createBot', { body: { userLogin: 'another' } })).status).toBe(403)
  expect([await statusOf(bot), (await signInAs(drydock, user.login)).status]).toEqual([200, 200])
  expect((await project.write()).name).toBe('An issue')
})
