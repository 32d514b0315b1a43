// The part of an issue's `data` that its project defines. Pure: nothing here touches the database.
import { isBuiltInData, LIMITS } from '@drydock/contracts'
import { invalidField } from '../../../../platform/errors.ts'
import { checkCustomValue } from '../../custom-fields/index.ts'
import type { ProjectRules } from './project-rules.ts'

type Data = Record<string, unknown>

function checkedValue(name: string, input: unknown, { customFields, statuses }: ProjectRules) {
  const path = `data.${name}`
  const field = customFields.find((known) => known.name === name)
  if (!field) throw invalidField(path, 'This project has no issue field "{name}".', { name })
  if (input === null || input === '') return undefined
  const allowedValues =
    field.type === 'status' ? statuses.map((status) => status.name) : field.allowedValues
  return checkCustomValue({ ...field, allowedValues }, input, path)
}

/** A value that comes back unchanged passes, even if its field has since been removed or narrowed. */
export const checkedData = (stored: Data, given: Data, rules: ProjectRules): Data =>
  Object.fromEntries(
    Object.entries(given).map(([name, value]) => [
      name,
      isBuiltInData(name) || value === stored[name] ? value : checkedValue(name, value, rules),
    ]),
  )

/** The column of an issue that repeats its short custom values, for filters. */
export function customValuesOf(data: Data) {
  const short = Object.entries(data).flatMap(([name, value]) => {
    const isShort =
      typeof value === 'number' ||
      typeof value === 'boolean' ||
      (typeof value === 'string' && value.length <= LIMITS.customText)
    return isShort && !isBuiltInData(name) ? [[name, value] as const] : []
  })
  return Object.fromEntries(short)
}
