// Enough of JQL to tell a sound query from one that Jira refuses.
import { Refusal } from './refusal.ts'
import { ISSUE_TYPES } from './screen.ts'

const QUOTED = String.raw`"((?:[^"\\]|\\.)*)"`
const rule = (source, test) => [new RegExp(`^${source}$`), test]
const unquoted = (list) => list.split(/,\s*/).map((value) => value.replaceAll('"', ''))

function hasWords({ fields }, text) {
  if (/[[\]?(){}^~!:]/.test(text)) throw new Refusal(400, `Unable to parse the text '${text}'.`)
  const words = fields.summary.toLowerCase().split(/\W+/)
  return text
    .split(' ')
    .every((wanted) =>
      words.some((word) =>
        wanted.endsWith('*') ? `${word}*`.startsWith(wanted.slice(0, -1)) : word === wanted,
      ),
    )
}

const rulesOf = (site) => [
  rule(`project = ${QUOTED}`, (task, key) => task.project === key),
  rule(String.raw`creator = currentUser\(\)`, (task) => task.creator.name === 'robot'),
  rule(
    String.raw`created >= "-(\d+)m"`,
    (task, minutes) => task.created >= site.now() - minutes * 60_000,
  ),
  rule(String.raw`id in \((\d+(?:,\s*\d+)*)\)`, (task, ids) => unquoted(ids).includes(task.id)),
  rule(String.raw`issuetype in \((.+)\)`, (task, types) => {
    const { id, name } = ISSUE_TYPES.find((type) => type.id === task.typeId)
    return unquoted(types).some((type) => type === id || type === name)
  }),
  rule(`summary ~ ${QUOTED}`, hasWords),
]

function compile(site, clause) {
  if (clause.startsWith('(')) {
    const options = clause
      .slice(1, -1)
      .split(' OR ')
      .map((option) => compile(site, option))
    return (task) => options.some((matches) => matches(task))
  }
  const [pattern, test] = rulesOf(site).find(([each]) => each.test(clause)) ?? []
  if (!pattern) throw new Refusal(400, `Error in the JQL Query: ${clause}`)
  const [, value] = pattern.exec(clause)
  if (clause.startsWith('id in')) {
    const unknown = unquoted(value).find((id) => !site.tasks.some((task) => task.id === id))
    if (unknown) throw new Refusal(400, `A value with ID '${unknown}' does not exist for 'id'.`)
  }
  return (task) => test(task, value)
}

export function search(site, jql) {
  const [conditions] = jql.split(/\s*ORDER BY /)
  const tests = conditions.split(' AND ').map((clause) => compile(site, clause))
  return site.tasks.filter((task) => tests.every((matches) => matches(task)))
}
