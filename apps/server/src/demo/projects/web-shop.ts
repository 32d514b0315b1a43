import type { DemoProject } from '../story.ts'
import { moderationQueue } from '../pictures.ts'

export const webShop: DemoProject = {
  name: 'Web shop',
  projectType: 'Pentest',
  description:
    'Grey-box test of the storefront, the checkout and the back office before the spring release.',
  scope:
    '- `shop.example.com`\n- `api.shop.example.com`\n- `office.shop.example.com`\n\nThe payment provider is out of scope.',
  startedDaysAgo: 62,
  lengthInDays: 75,
  team: { tester: 'EDITOR', engineer: 'LIMITED', client: 'READONLY' },
  group: 'Customer products',
  checklist: {
    name: 'Web application tests',
    starter: 'web',
    done: 32,
    notes: {
      'Default and test accounts': ['Tried the accounts from the installation guide.', 1],
      'A reset link works once': ['Used one link twice, and again a week later.', 3],
      'Addresses that the server fetches': ['Tried the image import and the webhooks.', 9],
      'Queries take input': ['Search, filters and sorting were tested on all list routes.', 8],
    },
  },
  delivery: { daysAgo: 5, prefix: 'SHOP', label: '1.0', note: 'First delivery' },
  reportTexts: {
    fields: [
      { name: 'Client', value: 'Example Retail Ltd' },
      { name: 'Contact', value: 'security@example.com' },
    ],
    sections: [
      {
        title: 'How findings are rated',
        isAppendix: true,
        text: '| Severity | Meaning | In this report |\n| --- | --- | --: |\n| Critical | Gives away the shop or its customers. Fix it now. | {{statistics.bySeverity.critical}} |\n| High | Does serious harm, with an account or some luck. | {{statistics.bySeverity.high}} |\n| Medium | Does limited harm, or needs another flaw. | {{statistics.bySeverity.medium}} |\n| Low | Helps an attacker a little. | {{statistics.bySeverity.low}} |\n| Info | No risk by itself. | {{statistics.bySeverity.info}} |',
      },
    ],
    executiveSummary:
      'The shop was not ready for the spring release when the test began: an attacker on the internet could reach customer records without an account.\n\nWe recommend three steps, in this order:\n\n1. Fix the open **critical** and **high** findings before the release.\n2. Check on the server, for every request, that the record belongs to the caller.\n3. Add these cases to the automated tests, so that they do not return.',
    methodology:
      'The test was done by hand, with a customer account and a back-office account, following the checklist at the end of this report. Severities follow CVSS 3.1 where a vector is given.',
    limitations:
      'The test ran on the staging system. Denial of service and social engineering were excluded.',
  },
  scans: [],
  findings: [
    {
      daysAgo: 60,
      name: 'Back office accepts the vendor’s default password',
      cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
      assets: ['https://office.shop.example.com/login'],
      tags: ['authentication'],
      assigned: true,
      data: {
        description:
          'The back office is reachable from the internet, and its built-in administrator still has the password from the installation guide.',
        impact: 'Anyone can read customer records, change prices and issue refunds.',
        recommendation: 'Change the password, and put the back office behind single sign-on.',
        cwe: ['CWE-1392'],
      },
      steps: [
        {
          daysAgo: 60,
          by: 'lead',
          rewrites: {
            recommendation:
              'Change the password now, put the back office behind single sign-on, and check the access log for earlier use of the account.',
          },
        },
        {
          daysAgo: 60,
          by: 'lead',
          says: 'This one cannot wait for the report. Can you change it today?',
        },
        {
          daysAgo: 59,
          by: 'engineer',
          status: 'retest_required',
          comment: 'Account disabled. The log shows no use but yours.',
        },
        {
          daysAgo: 58,
          by: 'tester',
          status: 'fix_confirmed',
          comment: 'The account no longer signs in.',
        },
      ],
    },
    {
      daysAgo: 55,
      name: 'Any customer can download any invoice',
      cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:L/A:N',
      assets: ['https://api.shop.example.com/v2/invoices/10482'],
      tags: ['access control'],
      assigned: true,
      data: {
        description:
          'The invoice endpoint checks that the caller is signed in, but not that the invoice is theirs. Invoice numbers are sequential.',
        impact:
          'One customer account is enough to collect the name, address and purchases of every other customer.',
        stepsToReproduce:
          '1. Sign in as any customer, and open one of your invoices.\n2. Lower the number in the address by one.\n3. The reply is another customer’s invoice.',
        recommendation:
          'Load invoices through the signed-in customer, so that a foreign number finds nothing. Credit notes and delivery slips need the same change.',
        cwe: ['CWE-639'],
      },
      steps: [
        { daysAgo: 34, by: 'engineer', status: 'retest_required' },
        {
          daysAgo: 32,
          by: 'tester',
          status: 'fix_unconfirmed',
          comment: 'The JSON route is fixed, but the same address with `.pdf` at the end is not.',
        },
        {
          daysAgo: 31,
          by: 'engineer',
          says: 'The PDF comes from the old billing service. We need a release of that too.',
        },
      ],
    },
    {
      daysAgo: 52,
      name: 'Password reset links never expire',
      totalScore: 3,
      assets: ['https://shop.example.com/account/reset'],
      tags: ['authentication'],
      assigned: true,
      data: {
        description:
          'A reset link keeps working after it has been used, and after a newer one has been sent.',
        impact:
          'Whoever finds an old reset mail, in a forwarded message or a shared mailbox, can take over the account.',
        recommendation:
          'Let a link work once and for an hour at most, and void all earlier links when a new one is sent.',
        cwe: ['CWE-640'],
      },
      steps: [
        { daysAgo: 18, by: 'engineer', status: 'retest_required' },
        {
          daysAgo: 16,
          by: 'tester',
          status: 'fix_confirmed',
          comment: 'Links now work once, for 30 minutes.',
        },
      ],
    },
    {
      daysAgo: 48,
      name: 'Session cookie lacks the Secure flag',
      totalScore: 2,
      assets: ['https://shop.example.com', 'https://office.shop.example.com'],
      tags: ['session'],
      data: {
        description:
          'The `sid` cookie is set without `Secure`, so a browser also sends it over plain HTTP before it is redirected.',
        recommendation:
          'Set `Secure` on the cookie, and send `Strict-Transport-Security` from both hosts.',
        cwe: ['CWE-614'],
      },
    },
    {
      daysAgo: 41,
      name: 'Sign-up form tells which e-mail addresses have an account',
      totalScore: 1,
      assets: ['https://shop.example.com/account/register'],
      data: {
        description:
          'Registering with a known address answers “already in use”, at any rate of requests.',
        recommendation: 'Answer the same in both cases, and tell the address’s owner by mail.',
        cwe: ['CWE-204'],
      },
      steps: [
        {
          daysAgo: 25,
          by: 'lead',
          status: 'accepted_risk',
          comment:
            'The product team keeps the message, and has added a rate limit. To be reviewed at the next test.',
        },
      ],
    },
    {
      daysAgo: 27,
      name: 'Stored cross-site scripting in product reviews',
      picture: moderationQueue,
      cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:H/I:L/A:N',
      assets: [
        'https://shop.example.com/products/reviews',
        'https://office.shop.example.com/moderation',
      ],
      tags: ['injection'],
      assigned: true,
      data: {
        description:
          'A review’s title is written into the moderation queue as HTML. The storefront encodes it; the back office does not.',
        impact: 'A customer can run script in a moderator’s browser, with the moderator’s rights.',
        technicalDetails:
          'The queue builds each row by joining strings:\n\n```js\nrow.innerHTML = `<td>${review.title}</td>`\n```',
        recommendation:
          'Set the title with `textContent`, and give the back office a content security policy that forbids inline script.',
        cwe: ['CWE-79'],
      },
      steps: [
        {
          daysAgo: 2,
          by: 'engineer',
          says: 'The fix is on staging, and the queue now uses the shared table component.',
        },
        {
          daysAgo: 1,
          by: 'engineer',
          status: 'retest_required',
          comment: 'Released this morning.',
        },
      ],
    },
    {
      daysAgo: 20,
      name: 'A gift card can be redeemed twice at the same moment',
      criticalityScore: 3,
      probabilityScore: 1,
      assets: ['https://api.shop.example.com/v2/gift-cards/redeem'],
      tags: ['business logic'],
      data: {
        description:
          'The balance is read and written in separate steps. Of ten requests sent together, three were paid from the same card.',
        recommendation:
          'Lower the balance with one conditional `UPDATE`, and refuse the order if it changes no row.',
        cwe: ['CWE-362'],
      },
    },
    {
      daysAgo: 12,
      name: 'SQL injection in the order search',
      cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:C/C:H/I:H/A:L/CR:H',
      assets: ['https://api.shop.example.com/v2/orders'],
      tags: ['injection'],
      assigned: true,
      data: {
        description:
          'The `sort` parameter of the order search goes into the query’s `ORDER BY` clause unchecked. Any signed-in customer can change the query.',
        impact:
          'The API’s database account can read and write every table, including customers’ addresses and password hashes.',
        stepsToReproduce:
          "1. Sign in as a customer.\n2. Request `/v2/orders?sort=created'`.\n3. The reply is a database error that quotes the query.",
        recommendation:
          "A column name cannot be a bound parameter, so choose it from a fixed list:\n\n```ts {1:16-43}\nconst column = SORT_COLUMNS.get(query.sort) ?? 'created_at'\n```\n\nGive the API a database account that reaches only the tables it needs.",
        cwe: ['CWE-89'],
        requests: [
          {
            request:
              "GET /v2/orders?sort=created' HTTP/1.1\nHost: api.shop.example.com\nAuthorization: Bearer demo-5f2b0c7e9a1d4e83\nAccept: application/json",
            response:
              'HTTP/1.1 500 Internal Server Error\nContent-Type: application/json\n\n{"error":"unterminated quoted string at or near \\"\' LIMIT 20\\""}',
            highlights: ["sort=created'", 'unterminated quoted string'],
          },
        ],
      },
      steps: [
        {
          daysAgo: 11,
          by: 'tester',
          says: 'I stopped at reading the table names. No customer data was fetched.',
          internal: true,
        },
        {
          daysAgo: 8,
          by: 'engineer',
          status: 'retest_required',
          comment: 'Quotes are now stripped from the parameter.',
        },
        {
          daysAgo: 7,
          by: 'tester',
          status: 'fix_unconfirmed',
          comment:
            'An `ORDER BY` clause needs no quotes to be changed. Please use a fixed list of columns.',
        },
        {
          daysAgo: 6,
          by: 'engineer',
          says: 'Understood. The list is in review, and goes out with the next release.',
        },
        {
          daysAgo: 3,
          by: 'engineer',
          asksFor: 'deadline',
          days: 14,
          reason:
            'The next release was put back by two weeks. Until then, sorting is switched off.',
        },
      ],
    },
    {
      daysAgo: 4,
      name: 'Image import fetches internal addresses',
      totalScore: 4,
      assets: ['https://office.shop.example.com/catalog/images/import'],
      tags: ['access control'],
      data: {
        description:
          '“Import from URL” fetches any address and shows the reply, including addresses on the shop’s internal network.',
        impact:
          'A catalogue editor can read internal services that have no sign-in of their own, such as the search cluster.',
        recommendation:
          'Fetch images through an outbound proxy that refuses private addresses, and accept only replies that decode as images.',
        cwe: ['CWE-918'],
      },
    },
    {
      daysAgo: 3,
      name: 'Error pages name the framework and its version',
      totalScore: 0,
      assets: ['https://api.shop.example.com'],
      data: {
        description: 'The default 404 page names the web framework and its exact version.',
        recommendation: 'Serve the shop’s own error page.',
      },
    },
    {
      daysAgo: 1,
      name: 'Checkout trusts the shipping price sent by the browser',
      totalScore: 2,
      draft: true,
      assets: ['https://api.shop.example.com/v2/checkout'],
      data: {
        description:
          'A shipping price of zero is accepted. Still to check: whether a negative one lowers the total.',
      },
      steps: [
        { daysAgo: 1, by: 'tester', review: 'request' },
        {
          daysAgo: 1,
          by: 'lead',
          review: 'request_changes',
          comment: 'Try a negative price before this goes out.',
        },
        {
          daysAgo: 0,
          by: 'tester',
          rewrites: {
            description:
              'A shipping price of zero is accepted, and a negative one lowers the total.',
          },
        },
        { daysAgo: 0, by: 'tester', review: 'request', comment: 'It does lower the total.' },
      ],
    },
  ],
}
