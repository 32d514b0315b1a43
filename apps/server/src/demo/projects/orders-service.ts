// A repository that is scanned every week, which gives the trends something to show.
import { codeReport } from '../code-report.ts'
import type { DemoProject } from '../story.ts'
import { dependencyScan } from './orders-dependencies.ts'

const WEEKS = 14

/** `weeks` is how long the team usually takes over such a finding. */
const RULES = [
  {
    id: 'query-concatenation',
    title: 'Query is built from request data',
    severity: '9.1',
    cwe: 89,
    weeks: 1,
    code: 'db.query(`SELECT * FROM orders WHERE ref = ${ref}`)',
    help: 'Pass the value as a bound parameter.',
  },
  {
    id: 'path-from-request',
    title: 'File path is built from request data',
    severity: '7.5',
    cwe: 22,
    weeks: 3,
    code: 'readFile(join(EXPORTS, request.query.name))',
    help: 'Look the file up by its id.',
  },
  {
    id: 'unbounded-regex',
    title: 'Regular expression can backtrack without limit',
    severity: '5.3',
    cwe: 1333,
    weeks: 6,
    code: 'const WORDS = /^(\\w+\\s?)+$/',
    help: 'Remove the nested repetition, and limit the length of the input.',
  },
  {
    id: 'predictable-token',
    title: 'Token comes from a predictable generator',
    severity: '6.5',
    cwe: 338,
    weeks: 4,
    code: 'const token = Math.random().toString(36)',
    help: 'Use `crypto.randomBytes`.',
  },
  {
    id: 'log-injection',
    title: 'Request data is logged unescaped',
    severity: '3.1',
    cwe: 117,
    weeks: 9,
    code: "log.info('search for ' + request.query.q)",
    help: 'Pass the value as a field of a structured entry.',
  },
]

const MODULES = [
  'cart',
  'checkout',
  'coupons',
  'exports',
  'invoices',
  'payments',
  'refunds',
  'returns',
  'search',
  'shipping',
  'stock',
  'webhooks',
]

// The arithmetic only scatters the findings over the weeks; a third are there from the first scan.
const RESULTS = MODULES.flatMap((module, moduleIndex) =>
  RULES.flatMap(({ id, code, weeks }, ruleIndex) => {
    const scatter = (moduleIndex + 3) * (ruleIndex * 5 + 7) + moduleIndex ** 2
    if ((moduleIndex + ruleIndex) % (RULES.length + 1 - ruleIndex) > 1) return []
    const firstWeek = scatter % 3 === 0 ? 0 : scatter % WEEKS
    return {
      rule: id,
      code,
      path: `src/${module}/routes.ts`,
      line: 12 + (scatter % 180),
      firstWeek,
      fixedWeek: firstWeek + weeks + (weeks > 1 ? scatter % 4 : 0),
    }
  }),
)

export const ordersService: DemoProject = {
  name: 'Orders service',
  projectType: 'Security Audit',
  description: 'Weekly code scan of the service behind the checkout.',
  scope: 'The main branch of the repository.',
  group: 'Customer products',
  exposure: 'internet',
  startedDaysAgo: 140,
  lengthInDays: 365,
  team: { tester: 'EDITOR' },
  findings: [],
  scans: [
    ...Array.from({ length: WEEKS }, (_, week) => ({
      daysAgo: (WEEKS - week) * 7 - 5,
      fileName: `orders-week-${week + 1}.sarif`,
      source: 'orders-service',
      content: codeReport(
        RULES,
        RESULTS.filter(({ firstWeek, fixedWeek }) => firstWeek <= week && week < fixedWeek),
      ),
    })),
    dependencyScan,
  ],
  rules: [
    {
      name: 'Tag the code of payments',
      filter: 'paths=src/payments/*',
      actions: [{ type: 'tag', tags: ['payments'] }],
    },
  ],
  sources: [
    {
      name: 'orders-service',
      expectedDays: 7,
      repository: {
        type: 'gitlab',
        url: 'https://gitlab.example.com/shop/orders',
        branch: 'main',
        root: '',
      },
    },
  ],
}
