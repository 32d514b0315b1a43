import { codeReport } from '../code-report.ts'
import type { DemoProject } from '../story.ts'
import { recentApps } from '../pictures.ts'

const CODE_RULES = [
  {
    id: 'weak-hash',
    title: 'MD5 protects a security-relevant value',
    severity: '5.9',
    cwe: 327,
    help: 'Use SHA-256, or a keyed hash where the value must not be guessed.',
  },
  {
    id: 'sensitive-log',
    title: 'Sensitive value is written to the log',
    severity: '3.3',
    cwe: 532,
    help: 'Log an identifier instead of the value.',
  },
  {
    id: 'webview-file-access',
    title: 'WebView may read local files',
    severity: '7.4',
    cwe: 200,
    help: 'Turn file access off, and serve bundled pages through an asset loader.',
  },
]

const CODE_RESULTS = [
  {
    rule: 'weak-hash',
    path: 'auth/PinStore.kt',
    line: 48,
    code: 'val digest = MessageDigest.getInstance("MD5")',
  },
  {
    rule: 'sensitive-log',
    path: 'net/TokenRefresher.kt',
    line: 73,
    code: 'Log.d(TAG, "refreshed: $accessToken")',
  },
  {
    rule: 'sensitive-log',
    path: 'cards/AddCardViewModel.kt',
    line: 112,
    code: 'Log.i(TAG, "adding ${card.number}")',
  },
  {
    rule: 'webview-file-access',
    path: 'help/HelpActivity.kt',
    line: 31,
    code: 'webView.settings.allowFileAccess = true',
  },
]

const codeScan = codeReport(
  CODE_RULES,
  CODE_RESULTS.map((result) => ({ ...result, path: `app/src/main/${result.path}` })),
)

export const mobileApp: DemoProject = {
  name: 'Wallet app for Android',
  projectType: 'Mobile App Security analysis',
  description: 'Review of the app’s source and of its release build on a test device.',
  scope: 'Version 4.2 of the app, and its calls to `wallet.example.com`.',
  startedDaysAgo: 100,
  lengthInDays: 21,
  group: 'Customer products',
  checklist: {
    name: 'Mobile app tests',
    starter: 'mobile',
    done: 23,
    notes: { 'All traffic uses TLS': ['Checked with a proxy on the test network.', 1] },
  },
  team: { tester: 'EDITOR', engineer: 'LIMITED' },
  scans: [
    { daysAgo: 22, fileName: 'wallet-android.sarif', source: 'wallet-android', content: codeScan },
  ],
  findings: [
    {
      daysAgo: 96,
      name: 'The app accepts any TLS certificate',
      cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:H/A:N',
      assets: ['app/src/main/net/HttpClientFactory.kt:27'],
      assigned: true,
      data: {
        description:
          'A trust manager that was meant for debug builds, and checks nothing, is in the release build too.',
        impact:
          'Anyone on the same network can read and change the app’s traffic, payments included.',
        recommendation:
          'Remove the trust manager, and allow test certificates through the debug build’s network security configuration.',
        cwe: ['CWE-295'],
      },
      steps: [
        { daysAgo: 85, by: 'engineer', status: 'retest_required' },
        {
          daysAgo: 83,
          by: 'tester',
          status: 'fix_confirmed',
          comment: 'Version 4.2.1 refuses the test proxy’s certificate.',
        },
      ],
    },
    {
      daysAgo: 94,
      name: 'Refresh token is stored unencrypted, and backed up',
      totalScore: 2,
      assets: ['app/src/main/auth/SessionStore.kt:19'],
      assigned: true,
      data: {
        description:
          'The refresh token lies in plain shared preferences, which the app includes in device backups.',
        impact: 'A copy of the backup signs in as the customer for up to 90 days.',
        recommendation:
          'Encrypt the token with a key from the Android Keystore, and leave its file out of backups.',
        cwe: ['CWE-312'],
      },
      steps: [
        {
          daysAgo: 30,
          by: 'engineer',
          says: 'Planned for 4.4. Existing sign-ins have to be migrated first.',
        },
        { daysAgo: 2, by: 'tester', says: 'Is 4.4 still due this month? The deadline has passed.' },
      ],
    },
    {
      daysAgo: 90,
      name: 'Balance is visible in the list of recent apps',
      picture: recentApps,
      totalScore: 1,
      assets: ['app/src/main/home/HomeActivity.kt:22'],
      data: {
        description:
          'Android keeps a picture of the home screen, with the balance and the latest payments, when the app goes to the background.',
        recommendation: 'Set `FLAG_SECURE` on screens that show account data.',
        cwe: ['CWE-200'],
      },
    },
    {
      daysAgo: 89,
      name: 'API key in the app’s resources',
      totalScore: 2,
      assets: ['app/src/main/res/values/maps.xml:4'],
      data: { description: 'The package holds a key for the map service.' },
      steps: [
        {
          daysAgo: 84,
          by: 'tester',
          status: 'false_positive',
          comment:
            'The key is meant to be public, and works only with the app’s signing certificate.',
        },
      ],
    },
    {
      daysAgo: 88,
      deletedDaysAgo: 3,
      draft: true,
      name: 'Clipboard keeps the account number',
      totalScore: 1,
      assets: [],
      data: { description: 'Not reproduced on the release build.' },
    },
  ],
}
