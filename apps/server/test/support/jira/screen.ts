// The create screen of the stand-in's projects, and what Jira demands of each value on it.
import { Refusal } from './refusal.ts'

const CUSTOM = 'com.atlassian.jira.plugin.system.customfieldtypes'
const AGILE = 'com.pyxis.greenhopper.jira'

export const USERS = [
  { name: 'robot', accountId: '5b10-robot', displayName: 'Service Account' },
  { name: 'developer', accountId: '5b10-developer', displayName: 'Shop Developer' },
]
export const SPRINTS = [
  { id: 7, name: 'Sprint 7', state: 'closed' },
  { id: 8, name: 'Sprint 8', state: 'active' },
  { id: 9, name: 'Hardening', state: 'future' },
]
export const ISSUE_TYPES = [
  { id: '10001', name: 'Task', subtask: false },
  { id: '10002', name: 'Sub-task', subtask: true },
  { id: '10003', name: 'Epic', subtask: false },
  { id: '10004', name: 'Bug', subtask: false },
]

const choices = (label, ...names) =>
  names.map((name, index) => ({ id: String(index + 1), [label]: name }))

const field = (fieldId, name, schema, rest = {}) => ({
  fieldId,
  name,
  required: false,
  hasDefaultValue: false,
  operations: ['set'],
  schema: { ...(!schema.custom && { system: fieldId }), ...schema },
  ...rest,
})

/** A Task has a bare screen. A Bug has a field of every kind, and requires Team. */
export function screenOf(isCloud, issueTypeId) {
  const required = { required: true }
  const bare = [
    field('project', 'Project', { type: 'project' }, required),
    field('issuetype', 'Issue Type', { type: 'issuetype' }, required),
    field('summary', 'Summary', { type: 'string' }, required),
    field('description', 'Description', { type: 'string' }),
    ...(isCloud ? [] : [field('reporter', 'Reporter', { type: 'user' }, required)]),
  ]
  if (issueTypeId !== '10004') return bare
  const priorities = choices('name', 'Highest', 'High', 'Medium', 'Low')
  // prettier-ignore
  return [
    ...bare,
    field('priority', 'Priority', { type: 'priority' }, { ...required, hasDefaultValue: true, allowedValues: priorities }),
    field('duedate', 'Due date', { type: 'date' }),
    field('labels', 'Labels', { type: 'array', items: 'string' }),
    field('components', 'Components', { type: 'array', items: 'component' }, { allowedValues: choices('name', 'Checkout', 'Search') }),
    field('assignee', 'Assignee', { type: 'user' }),
    field('timetracking', 'Time tracking', { type: 'timetracking' }),
    field('customfield_1', 'Team', { type: 'option', custom: `${CUSTOM}:select` }, { ...required, allowedValues: choices('value', 'Web', 'Platform') }),
    field('customfield_2', 'Points', { type: 'number', custom: `${CUSTOM}:float` }),
    field('customfield_3', 'Seen at', { type: 'datetime', custom: `${CUSTOM}:datetime` }),
    field('customfield_4', 'Sprint', { type: 'array', items: 'string', custom: `${AGILE}:gh-sprint` }),
    isCloud
      ? field('parent', 'Parent', { type: 'issuelink' })
      : field('customfield_5', 'Epic Link', { type: 'any', custom: `${AGILE}:gh-epic-link` }),
  ]
}

function accepts(site, { fieldId, schema, allowedValues }, value) {
  const isAllowed = (each) => allowedValues.some(({ id }) => id === each?.id)
  const isEpic = (key) => site.tasks.some((task) => task.key === key && task.typeId === '10003')
  if (fieldId === 'project' || fieldId === 'issuetype') return true
  if (fieldId === 'summary') return typeof value === 'string' && /^[^\r\n]{1,255}$/.test(value)
  if (fieldId === 'parent') return isEpic(value.key)
  if (schema.custom?.endsWith('gh-epic-link')) return isEpic(value)
  if (schema.custom?.endsWith('gh-sprint')) return SPRINTS.some(({ id }) => id === value)
  switch (schema.type) {
    case 'string':
      return typeof value === 'string' && value.length <= 32_767
    case 'number':
      return typeof value === 'number'
    case 'date':
      return /^\d{4}-\d\d-\d\d$/.test(value)
    case 'datetime':
      return /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}[+-]\d{4}$/.test(value)
    case 'user':
      return USERS.some((user) =>
        site.isCloud ? user.accountId === (value.id ?? value.accountId) : user.name === value.name,
      )
    case 'array':
      return (
        Array.isArray(value) &&
        value.every(allowedValues ? isAllowed : (label) => /^\S{1,255}$/.test(label))
      )
    default:
      return Boolean(allowedValues) && isAllowed(value)
  }
}

export function checkFields(site, fields) {
  if (!site.projects.some(({ key }) => key === fields.project?.key))
    throw new Refusal(400, '', { project: 'valid project is required' })
  if (!ISSUE_TYPES.some(({ id, subtask }) => id === fields.issuetype?.id && !subtask))
    throw new Refusal(400, '', { issuetype: 'Specify a valid issue type' })

  const screen = screenOf(site.isCloud, fields.issuetype.id)
  const errors = {}
  for (const { fieldId, name, required, hasDefaultValue } of screen)
    if (required && !hasDefaultValue && !fields[fieldId]) errors[fieldId] = `${name} is required.`
  for (const [id, value] of Object.entries(fields)) {
    const known = screen.find(({ fieldId }) => fieldId === id)
    if (!known) errors[id] = `Field '${id}' cannot be set. It is not on the appropriate screen.`
    else if (!accepts(site, known, value)) errors[id] = `The value of ${known.name} is not valid.`
  }
  if (Object.keys(errors).length > 0) throw new Refusal(400, '', errors)
}
