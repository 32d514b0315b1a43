import { networkReport, type NetworkCheck } from '../network-report.ts'
import type { DemoProject } from '../story.ts'
import { gatewayScans, gatewayTriage } from './shop-gateways.ts'

const HOSTS = {
  'vpn.example.com': '203.0.113.10',
  'mail.example.com': '203.0.113.25',
  'www.example.com': '203.0.113.80',
  'files.example.com': '203.0.113.91',
  'build.example.com': '203.0.113.140',
}

interface Check extends Omit<NetworkCheck, 'pluginId'> {
  hosts: (keyof typeof HOSTS)[]
  /** Gone by the second scan. */
  fixed?: boolean
  /** Not yet there in the first scan. */
  recent?: boolean
}

const CHECKS: Check[] = [
  {
    name: 'VPN gateway runs firmware that is no longer supported',
    severity: 4,
    port: 443,
    hosts: ['vpn.example.com'],
    fixed: true,
    description:
      'The gateway reports a firmware release that has had no security updates for over a year.',
    solution: 'Upgrade to a supported release.',
    output: 'Installed release: 7.0\nOldest supported release: 9.1',
  },
  {
    name: 'Build server can be browsed without signing in',
    severity: 3,
    port: 8080,
    hosts: ['build.example.com'],
    description:
      'Job names, build logs and artefacts are open to anonymous visitors. Build logs often hold credentials.',
    solution: 'Turn off anonymous access, and move the server behind the VPN.',
    output: 'GET /api/jobs answered 200 with 37 jobs.',
  },
  {
    name: 'Database port is open to the internet',
    severity: 3,
    port: 5432,
    hosts: ['files.example.com'],
    recent: true,
    description: 'A PostgreSQL server accepts connections from any address.',
    solution: 'Allow the port only from the application’s hosts.',
    output: 'The server asked for a password.',
  },
  {
    name: 'TLS 1.0 and 1.1 are enabled',
    severity: 2,
    port: 443,
    hosts: ['vpn.example.com', 'mail.example.com', 'files.example.com'],
    description:
      'The service still negotiates protocol versions that have known weaknesses and that no current browser needs.',
    solution: 'Allow TLS 1.2 and 1.3 only.',
    output: 'Accepted: TLSv1.0, TLSv1.1, TLSv1.2',
  },
  {
    name: 'SSH accepts passwords',
    severity: 2,
    port: 22,
    hosts: ['files.example.com', 'build.example.com'],
    description: 'Password sign-in is offered to the whole internet, which invites guessing.',
    solution: 'Allow keys only.',
    output: 'Offered methods: publickey, password',
  },
  {
    name: 'FTP sends passwords in clear text',
    severity: 2,
    port: 21,
    hosts: ['files.example.com'],
    fixed: true,
    description: 'The FTP service does not offer TLS.',
    solution: 'Move its users to SFTP, and close the port.',
    output: 'AUTH TLS was answered with 502.',
  },
  {
    name: 'Strict-Transport-Security header is missing',
    severity: 1,
    port: 443,
    hosts: ['www.example.com', 'files.example.com', 'mail.example.com'],
    description: 'Browsers are not told to insist on HTTPS for this host.',
    solution: 'Send the header with a max-age of at least a year.',
    output: 'The reply to GET / has no such header.',
  },
  {
    name: 'Web server tells its version',
    severity: 0,
    port: 443,
    hosts: ['www.example.com', 'files.example.com'],
    description: 'The Server header names the product and its exact version.',
    solution: 'Leave the version out of the header.',
    output: 'Server: nginx/1.24.0',
  },
]

const reportOf = (checks: Check[]) => (scannedAt: Date) =>
  networkReport(
    Object.entries(HOSTS).map(([name, ip]) => ({
      name,
      ip,
      checks: checks
        .filter((check) => check.hosts.some((host) => host === name))
        .map((check) => ({ ...check, pluginId: 900_001 + CHECKS.indexOf(check) })),
    })),
    scannedAt,
  )

export const perimeter: DemoProject = {
  name: 'Internet perimeter',
  projectType: 'Security Audit',
  description: 'Recurring scan of everything that the company exposes to the internet.',
  scope: '`203.0.113.0/24`, and the gateways of the shops in `198.51.100.0/24`',
  startedDaysAgo: 130,
  lengthInDays: 365,
  team: { tester: 'EDITOR' },
  group: 'Infrastructure',
  findings: [],
  scans: [
    {
      daysAgo: 74,
      fileName: 'perimeter-first.nessus',
      source: 'perimeter',
      content: reportOf(CHECKS.filter((check) => !check.recent)),
    },
    {
      daysAgo: 14,
      fileName: 'perimeter-second.nessus',
      source: 'perimeter',
      content: reportOf(CHECKS.filter((check) => !check.fixed)),
    },
    ...gatewayScans,
  ],
  triage: gatewayTriage,
}
