import { defineConfig } from 'vitest/config'

const database = 'apps/server/test/support/global-setup.ts'
const patient = { testTimeout: 120_000, hookTimeout: 120_000 }

// Each file has a database of its own, so they can share the loaded code.
const onTheApi = { globalSetup: database, isolate: false, ...patient }

/** These try every operation, many mixes of changes or faults, large input, whole workflows, two instances or a real disk, and are too long for `npm test`. */
const sweeps = [
  'access/matrix',
  'bad-requests/bad-requests',
  'connections/transport',
  'platform/flushing',
  'issues/large-issues',
  'issues/batches',
  'http/input-limits',
  'imports/estate/estate',
  'connections/connected-places',
  'issues/rollups',
  'system/upgraded-scans',
  'projects/trash',
  'system/outbound-hold',
  'system/online-backups',
  'system/upgraded-instances',
  'accounts/ldap-recheck',
  'connections/connected-triage',
  'connections/connections',
  'platform/workers',
  'jira/follow',
  'jira/comments',
  'jira/places',
  'reports/versions',
  'platform/proxies',
  'platform/postgres-setups',
  'reports/pdf',
  'reports/finished-report',
  'issues/acceptances',
  'issues/priorities',
  'connections/connected-findings',
  'jira/export',
  'jira/statuses',
  'imports/import-command',
  'issues/reviews',
  'notifications/mail',
  'notifications/channels',
]
  .map((name) => `apps/server/test/${name}.test.ts`)
  .concat('packages/scanners/test/{files,limits}.test.ts')

const onTheBuild = {
  globalSetup: 'e2e/support/demo-template.ts',
  expect: { poll: { timeout: 15_000 } },
  ...patient,
}

/** It builds in a clone of its own, so it need not wait with the other launch tests. */
const gitInstall = 'e2e/launch/git-install.test.ts'

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        // The web app's build fills this in. Its unit tests call no operation.
        define: { API_ROUTES: '{}' },
        test: {
          name: 'unit',
          include: ['packages/*/test/**/*.test.ts', 'apps/web/test/**/*.test.ts'],
          exclude: sweeps,
          ...patient,
        },
      },
      {
        test: {
          name: 'api',
          include: ['apps/server/test/**/*.test.ts'],
          exclude: sweeps,
          ...onTheApi,
        },
      },
      { test: { name: 'sweeps', include: sweeps, ...onTheApi } },
      {
        test: {
          name: 'samples',
          include: ['e2e/samples/**/*.test.ts'],
          ...onTheApi,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['e2e/{browser,processes}/**/*.test.ts', gitInstall],
          ...onTheBuild,
        },
      },
      {
        test: {
          name: 'as-root',
          include: ['e2e/as-root/**/*.test.ts'],
          ...onTheApi,
        },
      },
      // After the others and in turn, since each rewrites the build that the rest are served from.
      {
        test: {
          name: 'launch',
          include: ['e2e/launch/**/*.test.ts'],
          exclude: [gitInstall],
          sequence: { groupOrder: 1 },
          fileParallelism: false,
          ...patient,
        },
      },
    ],
  },
})
