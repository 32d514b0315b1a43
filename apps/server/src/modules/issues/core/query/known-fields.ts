import { isLongField } from '@drydock/contracts'
import type { Context } from '../../../../platform/context.ts'
import { invalidField } from '../../../../platform/errors.ts'
import { readVisibleCustomFields } from '../../custom-fields/index.ts'

/** A misspelt name is refused, since an empty list would pass for "no such issues". */
export async function requireCustomFields(ctx: Context, names: string[], projectId?: string) {
  if (names.length === 0) return
  const fields = await readVisibleCustomFields(ctx, projectId)
  const known = fields.filter(({ type }) => !isLongField(type)).map(({ name }) => name)
  const name = names.find((wanted) => !known.includes(wanted))
  if (name !== undefined)
    throw invalidField('customFields', 'There is no custom field "{name}" to filter by.', { name })
}
