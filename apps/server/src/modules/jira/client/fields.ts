// Converts between Jira's many field types and the few that Drydock offers.
import { DayInput, type JiraField, type JiraFieldValue } from '@drydock/contracts'
import { invalidField } from '../../../platform/errors.ts'
import type { RemoteField } from './replies.ts'

/** These come from the integration or the issue. */
const OWN_FIELDS = ['project', 'issuetype', 'summary', 'description', 'attachment']
const NO_PLAIN_CHOICE = ['option-with-child', 'issuerestriction']
const LISTS_OF_CHOICES = ['option', 'component', 'version']

export const isEditable = ({ fieldId }: RemoteField) => !OWN_FIELDS.includes(fieldId)

function typeOf({ schema, allowedValues }: RemoteField): JiraField['type'] {
  const { type = '', items = '', system, custom = '' } = schema
  if (custom.endsWith(':gh-sprint')) return 'SEARCH_SPRINT'
  if (custom.endsWith(':gh-epic-link') || system === 'parent') return 'SEARCH_EPIC'
  if (type === 'user') return 'SEARCH_USER'
  if (type === 'date' || type === 'datetime') return 'DATE'
  if (type === 'array')
    return items === 'string' || LISTS_OF_CHOICES.includes(items) ? 'ARRAY' : 'UNSUPPORTED'
  if (allowedValues && !NO_PLAIN_CHOICE.includes(type)) return 'ENUM'
  return type === 'string' || type === 'number' ? 'STRING' : 'UNSUPPORTED'
}

export function describeField(field: RemoteField): JiraField {
  const type = typeOf(field)
  const choices = (field.allowedValues ?? []).flatMap(({ id, name, value }) =>
    id ? { id, name: name ?? value ?? id } : [],
  )
  const hasChoices = type === 'ENUM' || (type === 'ARRAY' && field.schema.items !== 'string')
  return {
    id: field.fieldId,
    name: field.name,
    type,
    required: field.required && !field.hasDefaultValue,
    allowedValues: hasChoices ? choices : null,
  }
}

function textsOf(value: JiraFieldValue): string[] {
  const parts = Array.isArray(value) ? value : [typeof value === 'object' ? value.id : value]
  return parts.map((part) => String(part).trim()).filter(Boolean)
}

/** A value in the shape that Jira wants for this field; undefined for an empty one. */
export function writeValue(field: RemoteField, value: JiraFieldValue, isCloud: boolean): unknown {
  const { id, name, type, allowedValues } = describeField(field)
  const path = `fields.${id}`
  const texts = textsOf(value)
  const [text] = texts
  if (text === undefined) return undefined
  if (type !== 'ARRAY' && texts.length > 1)
    throw invalidField(path, '{name} takes one value.', { name })

  function choice(given: string) {
    const found =
      allowedValues?.find((allowed) => allowed.id === given) ??
      allowedValues?.find((allowed) => allowed.name === given)
    if (found) return { id: found.id }
    throw invalidField(path, '{name} has no value "{given}" in Jira.', { name, given })
  }

  function number() {
    if (Number.isFinite(Number(text))) return Number(text)
    throw invalidField(path, '{name} takes a number.', { name })
  }

  switch (type) {
    case 'STRING':
      return field.schema.type === 'number' ? number() : text
    case 'ENUM':
      return choice(text)
    case 'ARRAY':
      // A label can have no spaces.
      return allowedValues ? texts.map(choice) : texts.map((label) => label.replace(/\s+/g, '-'))
    case 'DATE':
      if (!DayInput.safeParse(text).success)
        throw invalidField(path, '{name} takes a date in the form YYYY-MM-DD.', { name })
      // Noon is the same day in nearly every time zone.
      return field.schema.type === 'date' ? text : `${text}T12:00:00.000+0000`
    case 'SEARCH_USER':
      return isCloud ? { id: text } : { name: text }
    case 'SEARCH_EPIC':
      return field.schema.system === 'parent' ? { key: text } : text
    case 'SEARCH_SPRINT':
      return number()
    case 'UNSUPPORTED':
      throw invalidField(path, '{name} is a kind of field that Drydock cannot fill in.', { name })
  }
}
